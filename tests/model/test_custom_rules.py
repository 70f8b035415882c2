"""A plain function as a rule."""

from functools import cache

import pytest

import pegwise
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
