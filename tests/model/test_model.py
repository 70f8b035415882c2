from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from pegwise import BadInput, Game
from pegwise.games.building import parse_game
from pegwise.games.registry import GAMES, RULES
from pegwise.limits import Limits
from pegwise.model import space
from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import as_codes, each_code
from pegwise.model.counting import Counting
from pegwise.model.position import GameState
from pegwise.model.rules import AdditiveRule

every_small_game = pytest.mark.parametrize("game", [*map(parse_game, plain.SMALL_GAMES)], ids=str)


@pytest.mark.parametrize(
    ("game", "secret", "guess", "feedback"),
    [
        ("classic", "1234", "1122", (1, 1)),
        ("classic", "red green blue yellow", "rrgg", (1, 1)),
        ("super", "WCRGB", "cyan, white, red, red, red", (1, 2)),
        ("lock", "007", "700", (1, 2)),
        ("digitmind/rule=difference", "3812", "1038", (18,)),
        ("5x10/rule=exact", "39542", "90342", (2,)),
        ("4x12", "10,3,0,7", "3 10 0 11", (1, 2)),
        ("2x3/symbols=red,Paris blue,blue", "paris BLUE red", "red, Paris blue", (0, 2)),
    ],
)
def test_scores(game, secret, guess, feedback):
    assert Game.parse(game).score(secret, guess) == feedback


@every_small_game
@pytest.mark.parametrize("block_bytes", [1, 40, space.BLOCK_BYTES])
def test_a_space_lists_and_numbers_its_codes_in_order(game, block_bytes, monkeypatch):
    monkeypatch.setattr(space, "BLOCK_BYTES", block_bytes)
    for each in (game.secrets, game.guesses):
        codes = plain.codes(game, each)
        assert each_code(each.listed()) == codes
        assert [each.code_at(index) for index in range(each.size)] == codes
        assert [each.index_of(code) for code in codes] == list(range(each.size))


@pytest.mark.parametrize("name", ["100x64", "20x15", "25x25n", "30x40n/no-leading-zero"])
@given(seed=st.integers())
def test_a_huge_space_is_numbered_without_being_listed(name, seed):
    game = Game.parse(name)
    index = Random(seed).randrange(game.size)
    assert game.index_of(game.code_at(index)) == index


@pytest.mark.parametrize("rule", [r for r in RULES.values() if issubclass(r, AdditiveRule)])
@given(pegs=st.sampled_from([1, 2, 5, 14, 15, 16, 100, 300]), symbols=st.integers(1, 255))
def test_numpy_scores_as_the_definition_does(rule, pegs, symbols):
    rule, rng = rule(pegs, symbols), Random(pegs * symbols)
    codes = [tuple(rng.choices(range(symbols), k=pegs)) for _ in range(4)]
    codes += [(0,) * pegs, (symbols - 1,) * pegs]
    array = as_codes(codes, pegs)
    keys = rule.keys(array[:, :, None], array[:, None, :]).tolist()
    expected = [[rule.score(secret, guess) for guess in codes] for secret in codes]
    assert [[rule.feedback(key) for key in row] for row in keys] == expected


@pytest.mark.parametrize("game", plain.ADDITIVE_GAMES, ids=str)
def test_features_and_weights_add_up_to_the_key(game):
    secrets, guesses = game.secrets.listed(), game.guesses.listed()
    added = game.rule.coefficients(guesses)[game.rule.features(secrets)].sum(0)
    assert np.array_equal(added, game.rule.keys(secrets[:, :, None], guesses[:, None, :]))


@every_small_game
def test_no_feedback_that_occurs_is_refused(game):
    secrets, guesses = plain.codes(game, game.secrets), plain.codes(game, game.guesses)
    occurring = {game.rule.score(secret, guess) for secret in secrets for guess in guesses}
    assert occurring <= set(game.feedbacks)
    assert not any(map(game.objection, occurring))


@pytest.mark.parametrize("name", ["classic", "4x6n", "3x5"])
def test_every_feedback_that_is_allowed_occurs(name):
    game = parse_game(name)
    codes = game.secrets.listed()
    keys = np.unique(game.outcomes(codes[:, :, None], codes[:, None, :]))
    assert keys.tolist() == game.all_outcomes


@given(plain.positions())
def test_candidates_are_the_codes_that_fit(position):
    game, clues, limits = position.game, position.clues, Limits()
    stepwise = GameState(game)
    stepwise.candidates(limits)
    for clue in clues:
        stepwise = stepwise.after(clue)
    fitting = plain.candidates(game, clues)
    assert (
        each_code(position.candidates(limits)) == each_code(stepwise.candidates(limits)) == fitting
    )
    counts = tuple(len(plain.candidates(game, clues[: n + 1])) for n in range(len(clues)))
    assert position.filter(3, limits).remaining == counts
    assert position.filter(3, limits).first == fitting[:3]


@pytest.mark.parametrize(
    "name",
    [
        *GAMES,
        *plain.SMALL_GAMES,
        "bulls/pegs=6",
        "digitmind/level=2/rule=difference",
        "4x3/symbols=red,green,Paris blue",
        "4x6/symbols=RGBYOP",
        "3x2/symbols=a-f",
        "2x2/symbols=0-9a-f",
        "2x2/symbols=aA",
        "2x2/symbols=solo,",
        "3x3/symbols=🔴🟢🔵",
        "3x3/symbols=10-20",
    ],
)
def test_a_game_and_its_codes_read_back(name):
    game = parse_game(name)
    assert parse_game(str(game)) == game
    for index in range(0, game.guesses.size, max(game.guesses.size // 50, 1)):
        code = game.guesses.code_at(index)
        assert game.read_guess(game.write(code)) == code


@pytest.mark.parametrize(
    "text", ["0682", "0 6 8 2", "(0,6,8,2)", "0-6-8-2", "[0][6][8][2]", "０６８２", " 06 82 "]
)
def test_ways_to_write_a_code(text):
    assert Alphabet.numbered(10).read(text, 4) == (0, 6, 8, 2)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("chess", "no game"),
        ("7x6n", "cannot all differ"),
        ("0x6", "1 to 1,000 pegs"),
        ("1001x6", "1 to 1,000 pegs"),
        ("4x256", "1 to 255 symbols"),
        ("classic/rule=nope", "no rule"),
        ("classic/level=2", "Only digitmind"),
        ("digitmind/level=8", "1 to 7"),
        ("classic/symbols=aab", "twice"),
        ("classic/symbols=f-a", "backwards"),
        ("classic/symbols=RGB/rule=difference", "range"),
        ("classic/symbols=RGB/sum=3", "digits"),
        ("classic/size=3", "not a change"),
    ],
)
def test_a_game_that_cannot_be_is_refused(name, reason):
    with pytest.raises(BadInput, match=reason):
        parse_game(name)


def test_a_prefix_that_fits_two_names_is_refused():
    with pytest.raises(BadInput, match="could be blue or black"):
        Alphabet.parse("red,blue,black").read("red bl")


@pytest.mark.parametrize("counting", Counting)
def test_each_way_of_counting_reads_back(counting):
    game = parse_game("classic")
    for feedback in game.feedbacks:
        assert counting.read(counting.write(feedback, game.rule), game.rule) == feedback
