"""A plain function as a rule."""

import json
from functools import cache

import pytest

import pegwise
from pegwise import Game
from pegwise.strategies.catalogue import STRATEGIES


def higher_or_lower(secret, guess):
    return sum(s == g for s, g in zip(secret, guess, strict=True)), secret > guess


@pytest.mark.parametrize("strategy", [name for name, each in STRATEGIES.items() if each.lists])
def test_a_plain_function_is_a_rule_for_every_listing_strategy(strategy):
    game = pegwise.Game.parse("3x4").with_rule(higher_or_lower)
    assert pegwise.evaluate(game, strategy, seed=1).games == 64


def test_a_plain_function_plays_as_the_rule_that_it_copies():
    classic = pegwise.Game.parse("3x5")
    copy = classic.with_rule(cache(classic.score))
    assert pegwise.optimal(copy).total == 451
    assert pegwise.evaluate(copy, "knuth").histogram == pegwise.evaluate(classic, "knuth").histogram
    assert (
        pegwise.solve(["123=1,1"], copy).solutions == pegwise.solve(["123=1,1"], classic).solutions
    )


@pytest.mark.parametrize("result", ["high", -1, 0.5, None, ()])
def test_a_function_that_returns_no_count_is_refused(result):
    with pytest.raises(pegwise.BadInput, match="whole number"):
        pegwise.evaluate(pegwise.Game.parse("2x2").with_rule(lambda secret, guess: result))


def higher(secret, guess):
    return sum(s == g for s, g in zip(secret, guess, strict=True)), int(secret > guess)


@pytest.mark.parametrize(
    "name", ["3x3", "2x4n/blanks", "grand/pegs=2/symbols=rg/shapes=2", "grid/grid=2x2/symbols=12"]
)
def test_a_tree_carries_its_rule(name, tmp_path, ask):
    game, path = Game.parse(name).with_rule(higher), tmp_path / "tree.json"
    best = pegwise.optimal(game)
    best.save_tree(path)
    assert game.size == Game.parse(name).size
    assert pegwise.verify(path).total == ask("verify", path)["total"] == best.total
    assert pegwise.evaluate(game, path).total == best.total
    assert ask("evaluate", "--strategy", path)["total"] == best.total


def test_a_tree_or_a_checkpoint_of_another_function_is_not_taken_for_this_one(tmp_path):
    game, tree, checkpoint = Game.parse("3x3"), tmp_path / "tree.json", tmp_path / "checkpoint"
    pegwise.optimal(game.with_rule(higher), checkpoint=checkpoint).save_tree(tree)
    other = game.with_rule(lambda secret, guess: higher(guess, secret))
    assert not pegwise.verify(pegwise.load_tree(tree, other)).valid
    with pytest.raises(pegwise.BadInput, match="another rule"):
        pegwise.optimal(other, checkpoint=checkpoint)


def test_a_tree_without_its_rule_opens_with_the_function(tmp_path):
    """That is how the first release saved one."""
    game, path = Game.parse("3x3").with_rule(higher), tmp_path / "tree.json"
    pegwise.optimal(game).save_tree(path)
    saved = json.loads(path.read_text())
    path.write_text(json.dumps({"format": 1, "game": saved["game"], "tree": saved["tree"]}))
    with pytest.raises(pegwise.BadInput, match="function in Python"):
        pegwise.verify(path)
    assert pegwise.verify(pegwise.load_tree(path, game)).valid
