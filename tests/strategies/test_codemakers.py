"""Codemakers who change the code."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegwise
import plain
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.position import GameState
from pegwise.strategies.catalogue import STRATEGIES
from pegwise.strategies.codemakers import Shifting


def despite_lies(game, clues):
    def lies(code):
        wrong = [clue for clue in clues if game.answer(code, clue.guess) != clue]
        return 99 if any(clue.won or clue.guess == code for clue in wrong) else len(wrong)

    return [code for code in plain.codes(game, game.secrets) if lies(code) <= game.lies]


@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "random"])
def test_the_exact_codemaker_holds_every_strategy_to_five_guesses(strategy):
    limits = Limits(seconds=0.05)
    result = pegwise.evaluate(
        "classic", strategy, codemaker="exact", sample=2, seed=1, limits=limits
    )
    assert (result.codemaker, sum(result.histogram[:4])) == ("exact", 0)


@given(st.sampled_from(["3x3", "2x4", "3x3/rule=common", "2x3/lies=1"]), st.randoms())
def test_a_shifting_codemaker_stays_true_to_some_code(name, rng):
    game, limits = parse_game(name), Limits()
    for exact in (False, True):
        position, codemaker = GameState(game), Shifting(exact)
        while not position.is_won:
            guess = rng.choice(despite_lies(game, position.clues))
            position = position.after(codemaker.answer(position, guess, rng, limits))
        assert len(despite_lies(game, position.clues)) == 1
    assert len(position.clues) >= _worst(name)


_worst = cache(lambda name: plain.least_worst(parse_game(name)))
