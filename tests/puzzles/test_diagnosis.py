import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from pegwise import solve
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model import space
from pegwise.model.position import GameState
from pegwise.puzzles.diagnosis.conflicts import smallest_conflicts
from pegwise.puzzles.diagnosis.diagnose import _EveryGuessedCopy, _EverySecretCopy
from pegwise.puzzles.diagnosis.repairs import smallest_repairs
from pegwise.puzzles.diagnosis.unneeded import unneeded_clues


@st.composite
def contradictions(draw):
    game = parse_game(draw(st.sampled_from(plain.SMALL_GAMES)))
    rng, clues = Random(draw(st.integers())), ()
    while plain.candidates(game, clues) or rng.random() < 0.4:
        clues += (game.clue(game.guesses.sample(rng), rng.choice(game.feedbacks)),)
    return game, clues


@given(contradictions(), st.sampled_from([30, space.BLOCK_BYTES]))
def test_repairs_are_all_the_smallest_ones(contradiction, block_bytes):
    game, clues = contradiction
    implied = Counter(
        tuple((n, true) for n, c in enumerate(clues, 1) if (true := game.answer(s, c.guess)) != c)
        for s in plain.codes(game, game.secrets)
    )
    least = min(map(len, implied))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(space, "BLOCK_BYTES", block_bytes)
        repairs = smallest_repairs(game, clues, Limits(threads=2))
    found = {tuple(repair.changes.items()): repair.count for repair in repairs}
    assert found == {changes: count for changes, count in implied.items() if len(changes) == least}
    mended = [repairs[0].changes.get(n, clue) for n, clue in enumerate(clues, 1)]
    assert repairs[0].codes == plain.candidates(game, mended)[:10]


@given(contradictions())
def test_conflicts_are_all_the_smallest_ones(contradiction):
    game, clues = contradiction
    for size in range(1, len(clues) + 1):
        sets = combinations(range(1, len(clues) + 1), size)
        if expected := [s for s in sets if not plain.candidates(game, [clues[n - 1] for n in s])]:
            break
    conflicts = smallest_conflicts(game, clues)
    assert (conflicts.sets, conflicts.smallest) == (expected, True)


@given(plain.positions(most_clues=6))
def test_what_is_not_called_unneeded_is_enough_and_has_none_to_spare(position):
    game, limits = position.game, Limits()
    unneeded = unneeded_clues(position, position.filter(8, limits), limits)
    kept = [clue for number, clue in enumerate(position.clues, 1) if number not in unneeded]
    answers = plain.candidates(game, position.clues)
    assert plain.candidates(game, kept) == answers
    assert all(plain.candidates(game, [c for c in kept if c != clue]) != answers for clue in kept)


def test_the_likeliest_repair_comes_first(run):
    result = run("solve", stdin="BYGPR ○○○○○\nPRBGY ●")
    assert "Clue 2 is the likely slip: as 1 exact, 4 misplaced it leaves 18 codes" in result.stdout


def test_counting_every_copy_is_recognised():
    clues = ["1111=1,3", "2222=1,3", "3333=1,3", "4321=0,4", "1243=2,2"]
    found = solve(clues, "classic").reinterpretations
    assert [each.solutions for each in found if "in the guess" in each.description] == [
        ["1234", "2143"]
    ]


@pytest.mark.parametrize(
    ("order", "write"),
    [
        ("misplaced,exact", lambda e, m: (m, e)),
        ("exact,total", lambda e, m: (e, e + m)),
        ("total,exact", lambda e, m: (e + m, e)),
    ],
)
def test_another_order_of_the_numbers_is_recognised(run, order, write):
    game, secret = parse_game("classic"), (2, 5, 2, 1)
    clues = [
        "{}={},{}".format(guess, *write(*game.rule.score(secret, game.read_guess(guess))))
        for guess in ["1122", "1344", "3526", "1462", "3333"]
    ]
    result = run("solve", "--game", "classic", *clues, "--json")
    found = json.loads(result.stdout)["reinterpretations"]
    assert [each["solutions"] for each in found if each["option"] == f"--feedback {order}"] == [
        ["3632"]
    ]


def test_a_repeat_in_the_secret_is_recognised():
    found = solve(["0123=1,0", "4567=0,0", "8945=0,0"], "bulls").reinterpretations
    assert [(each.option, each.solutions) for each in found] == [
        ("--repeats", ["0000", "1111", "2222", "3333"])
    ]


@pytest.mark.parametrize("rule", [_EveryGuessedCopy(3, 3), _EverySecretCopy(3, 3)])
def test_the_mistaken_rules_agree_with_their_definitions(rule):
    game = parse_game("3x3")
    listed, codes = game.secrets.listed(), plain.codes(game, game.secrets)
    keys = rule.keys(listed[:, :, None], listed[:, None, :]).tolist()
    assert keys == [[rule.key(rule.score(secret, guess)) for guess in codes] for secret in codes]


def test_the_secret_points_at_the_wrong_rows(run, ask):
    clues = ("solve", "713=1,0", "702=0,1", "357=1,1")
    assert ask(*clues, "--secret", "523", status=1)["secret"]["changes"] == [
        {"clue": 3, "feedback": [0, 2]}
    ]
    assert "every clue was scored right" in run(*clues[:3], "--secret", "523").stdout


def test_why_not(run):
    said = run("solve", "-", "--why-not", "553", stdin="713 1 0\n357 0 2\nNo repeats").stdout
    assert "Clue 2 (357) rules out 553: it would have scored 1 exact, 1 misplaced" in said
    assert "it repeats 5" in said


def test_both_answers_are_given_when_repeats_matter():
    clues = ["47291=0,1", "94687=0,1", "31872=1,1", "15739=2,0"]
    assert (solve(clues).count, solve(clues).without_repeats.solutions) == (19, ["65032"])
    assert solve(clues, "5x10").without_repeats is None


def test_conditions_that_no_code_meets_blame_no_clue():
    assert GameState(parse_game("3x3/sum=99")).count(Limits()) == 0
    assert solve("123 1 0\nThe digits add up to 99").conflicts == []
