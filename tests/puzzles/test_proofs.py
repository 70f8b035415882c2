"""Every step of every proof is checked against the codes themselves."""

from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given

import plain
from pegwise import Game
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.settings import Settings
from pegwise.puzzles.parsing.reader import read_text
from pegwise.puzzles.proofs.explanation import in_words
from pegwise.puzzles.proofs.facts import affirmations
from pegwise.puzzles.proofs.reasoning import Reasoner
from pegwise.puzzles.puzzle import make_puzzle

PUZZLES = Path(__file__).parent / "samples"


def holds(fact, code):
    if fact.place is None:
        return (code.count(fact.symbol) >= fact.copies) == fact.true
    return (code[fact.place] == fact.symbol) == fact.true


def check(steps, known, fitting):
    """Each step must follow from what it cites alone, and cite only what came before it."""
    known = set(known)
    for step in steps:
        if step.case:
            assert not step.case[-1].so
            check(step.case, known | {~step.so[0]}, fitting)
        else:
            assert known >= set(step.because)
            left = [c for c in fitting(step.clues) if all(holds(f, c) for f in step.because)]
            assert all(holds(fact, code) for fact in step.so for code in left)
            assert step.so or not left
        known |= set(step.so)
    return known


def check_proof(game, clues):
    secrets = plain.codes(game, game.secrets)
    fits = [set(plain.candidates(game, [clue])) for clue in clues]

    def fitting(indices):
        return set(secrets).intersection(*(fits[at] for at in indices))

    steps = Reasoner(game, Limits()).prove(clues)
    known, answers = check(steps, (), fitting), fitting(range(len(clues)))
    assert all(holds(fact, code) for fact in known for code in answers)
    if len(answers) == 1:
        assert {fact.place for fact in known if fact.true} >= set(range(game.pegs))
    assert answers or not steps[-1].so
    assert all(line.text.endswith(".") for line in in_words(game, clues, steps))
    return steps, fitting


@given(plain.positions(most_clues=5))
def test_proofs_of_random_positions(position):
    check_proof(position.game, position.clues)


@pytest.mark.parametrize(
    "name",
    ["lock-prose", "lock-french", "lock-chinese", "lock-two-lines", "bulls-words", "colours-slip"],
)
def test_proofs_of_posted_puzzles_are_true_and_short(name):
    text = (PUZZLES / f"{name}.txt").read_text("utf-8")
    puzzle = make_puzzle(read_text(text, Settings()), Settings(), None)
    assert len(check_proof(puzzle.game, puzzle.clues)[0]) <= 15


def test_cases_are_split_only_where_no_direct_step_exists():
    game = parse_game("4x5/rule=exact")
    secret, guesses = (
        game.read_secret("2514"),
        ["1234", "2345", "3512", "5414", "2211", "4533", "1554", "2424"],
    )
    for count in range(3, len(guesses) + 1):
        clues = [game.answer(secret, game.read_guess(guess)) for guess in guesses[:count]]
        steps, fitting = check_proof(game, clues)
        if splits := [step for step in steps if step.case]:
            break
    # Take every direct step there is, by brute force: the first split's fact is not among them.
    left, facts = fitting(()), [f for fact in affirmations(game) for f in (fact, ~fact)]
    before = None
    while left != before:
        before = left
        for group in [*combinations(range(count), 1), *combinations(range(count), 2)]:
            usable = [f for f in facts if f.is_plain or len(group) == 1]
            drawn = [f for f in usable if all(holds(f, code) for code in left & fitting(group))]
            left = {code for code in left if all(holds(fact, code) for fact in drawn)}
    assert not all(holds(splits[0].so[0], code) for code in left)


def test_the_words():
    position = Game.parse("lock").start().after("738", (0, 0)).after("780", (0, 1))
    assert position.explain() == [
        "Clue 1 (738: 0 exact, 0 misplaced) rules out 3, 7 and 8.",
        "Since 7 and 8 are out, clue 2 (780: 0 exact, 1 misplaced) shows that 0 is in the code.",
    ]
