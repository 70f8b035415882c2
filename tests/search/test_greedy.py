"""The one-step search and its compiled tree, against their plain twins."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from pegwise import evaluate
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.position import GameState
from pegwise.search.backend import dispatch
from pegwise.search.greedy import one_step
from pegwise.search.greedy.whole_tree import grow
from pegwise.search.trees.tree import unfold
from pegwise.strategies.catalogue import Player

LIMITS = Limits(threads=2)
ONE_STEP = ["simple", *plain.COSTS]


GAMES = [*map(parse_game, plain.SMALL_GAMES)]


def chooser(strategy, limits=LIMITS):
    return lambda position: strategy.choose(position, Random(0), limits).guess


def grown(game, strategy, limits=LIMITS):
    return grow(GameState(game), chooser(strategy), strategy._scan(), game.secrets.size, limits)


@given(plain.positions(), st.sampled_from(ONE_STEP), st.booleans())
def test_the_best_guess_is_the_same_with_symmetry(position, name, consistent):
    game = position.game
    secrets = plain.candidates(game, position.clues)
    guesses = secrets if consistent else plain.codes(game, game.guesses)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(one_step, "_WORTH_REDUCING", 0)
        found = chooser(Player(name, consistent=consistent).for_game(game))(position)
    assert found == plain.best_guess(game, secrets, name, guesses)


@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("name", ONE_STEP)
@pytest.mark.parametrize("consistent", [False, True])
def test_the_compiled_tree_is_the_plain_one(game, name, consistent):
    strategy = Player(name, consistent=consistent).for_game(game)
    expected = plain.tree(game, plain.codes(game, game.secrets), name, consistent)
    growth = grown(game, strategy)
    assert plain.nested(growth.tree().root) == expected
    assert growth.histogram() == growth.tree().histogram() == plain.lengths(game, expected)


@pytest.mark.parametrize(
    ("game", "player"),
    [
        ("classic", Player("entropy", first="6543")),
        ("classic", Player("knuth", first="2222")),
        ("classic", Player("expected", scan=20)),
        ("classic", Player("parts", scan=3, consistent=True)),
        ("5x4", Player("parts", scan=70)),
        ("4x8n", Player("entropy")),
        ("3x12", Player("knuth")),
        ("9x2", Player("expected")),
        ("2x70", Player("parts", first="0,1")),
        ("4x6/rule=exact", Player("entropy")),
    ],
)
def test_the_compiled_tree_is_the_one_that_next_plays(game, player):
    game = parse_game(game)
    strategy = player.for_game(game)
    expected = unfold(GameState(game), chooser(strategy), LIMITS)
    assert grown(game, strategy).tree() == expected


def test_positions_too_large_for_the_time_limit_are_sampled_in_both_paths():
    game, limits = parse_game("5x5"), Limits(seconds=0.0026)
    strategy = Player("entropy").for_game(game)
    assert "sample" in strategy.choose(GameState(game), Random(0), limits).method
    expected = unfold(GameState(game), chooser(strategy, limits), limits)
    assert strategy.plan(GameState(game), Random(0), limits).tree() == expected


def test_threads_change_neither_the_tree_nor_the_work():
    game = parse_game("5x6")
    strategy = Player("entropy").for_game(game)
    growths = [grown(game, strategy, Limits(threads=threads)) for threads in (1, 2, 7)]
    assert growths[0].tree() == growths[1].tree() == growths[2].tree()
    assert growths[0].scores == growths[1].scores == growths[2].scores > 0


def test_a_rule_with_too_many_feedbacks_for_the_kernels_still_plays():
    game = parse_game("2x140/symbols=0-139/rule=difference")
    assert not dispatch.is_additive(game)
    assert evaluate(str(game), "knuth", scan=10, sample=3, seed=1).games == 3
