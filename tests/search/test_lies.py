"""Lies: what they leave, and the searches against a liar."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegwise
import plain
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.position import GameState


def despite_lies(game, clues):
    def lies(code):
        wrong = [clue for clue in clues if game.answer(code, clue.guess) != clue]
        return 99 if any(clue.won or clue.guess == code for clue in wrong) else len(wrong)

    return [code for code in plain.codes(game, game.secrets) if lies(code) <= game.lies]


@given(st.sampled_from(["3x4/lies=1", "3x3/lies=2", "3x3/rule=common/lies=1"]), st.randoms())
def test_lies_keep_the_codes_that_contradict_few_enough_clues(name, rng):
    game, limits = parse_game(name), Limits()
    position = GameState(game)
    position.candidates(limits)
    for _ in range(rng.randrange(6)):
        position = position.after(game.answer(game.secrets.sample(rng), game.guesses.sample(rng)))
    expected = despite_lies(game, position.clues)
    assert GameState(game, position.clues).filter(99, limits).first == expected
    assert list(map(tuple, position.candidates(limits).T.tolist())) == expected
    assert [c for c in plain.codes(game, game.secrets) if position.allows(c)] == expected
    guess = game.guesses.sample(rng)
    for reply in position.replies(guess, limits):
        assert reply.count(limits) == len(despite_lies(game, reply.clues)) > 0


def test_solve_and_next_name_the_lie(ask, run):
    clues = "713=1,0 702=0,1 357=1,1 891=0,0 915=0,1 520=2,0 253=1,2 623=2,0 524=2,0".split()  # noqa: SIM905
    assert ask("solve", *clues, status=1)["count"] == 0
    found = ask("solve", *clues, "--lies", 1)
    assert (found["solutions"], found["lies"]) == (["523"], [[{"clue": 3, "feedback": [0, 2]}]])
    assert ask("next", *clues, "--lies", 1)["lies"] == [3]
    assert (
        "clue 3 was a lie (truly 0 exact, 2 misplaced)" in run("next", *clues, "--lies", 1).stdout
    )


@pytest.mark.parametrize("name", ["2x3/lies=1", "3x2/lies=1", "2x4n/lies=1", "2x3/lies=2"])
def test_the_search_with_lies_finds_the_least_worst_case(name):
    found = pegwise.optimal(name)
    assert (found.worst, found.proven) == (plain.least_worst(parse_game(name)), True)


def test_a_static_list_against_a_liar_leaves_one_code_whatever_he_says():
    game = parse_game("2x3/lies=1")
    guesses = [game.read_guess(guess) for guess in pegwise.static("2x3/lies=1").guesses]
    for secret, (at,) in product(
        plain.codes(game, game.secrets), combinations(range(len(guesses)), 1)
    ):
        for told in game.replies if guesses[at] != secret else []:
            clues = [game.answer(secret, guess) for guess in guesses]
            clues[at] = game.clue(guesses[at], told)
            assert despite_lies(game, clues) == [secret]
    assert not pegwise.static("2x3/lies=1", pegwise.static("2x3").guesses).identifies
