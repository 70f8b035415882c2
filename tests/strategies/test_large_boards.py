"""The strategies for boards too large to list, and for noisy feedback."""

import math
from collections import Counter
from random import Random

import numpy as np
import pytest

import plain
from pegwise import BadInput, Game, Limits, evaluate
from pegwise.games.building import parse_game
from pegwise.model.position import GameState
from pegwise.strategies.catalogue import Player

SEEKERS = ["two-phase", "local-search", "evolutionary", "hill-climbing", "monte-carlo", "cp-sat"]


def play(name, board, seed, seconds=0.02):
    game, rng = parse_game(board), Random(seed)
    strategy, secret, position = (
        Player(name).for_game(game),
        game.secrets.sample(rng),
        GameState(game),
    )
    while not position.is_won:
        guess = strategy.choose(position, rng, Limits(seconds, 1)).guess
        assert not game.guesses.objection(guess, game.alphabet)
        position = position.after(game.answer(secret, guess))
        assert len(position.clues) <= 6 * math.log2(game.secrets.size) + 20
    return position.clues


@pytest.mark.parametrize("name", ["auto", *SEEKERS])
@pytest.mark.parametrize(
    "board", ["8x12", "6x25n", "7x10/rule=exact", "8x10n/no-leading-zero", "1x3", "5x5n"]
)
def test_every_game_ends_and_no_guess_is_made_twice(name, board):
    assert max(Counter(clue.guess for clue in play(name, board, 1)).values()) == 1


@pytest.mark.parametrize("name", ["divide", "colours-first"])
def test_the_methods_win_every_game(name):
    for board in ["1x1", "1x4", "2x5", "3x3", "4x4", "6x2", "5x3", "2x30"]:
        assert evaluate(board, name).games == Game.parse(board).size
    assert play(name, "12x10", 1)[-1].won
    assert play(name, "40x8", 2)[-1].won


@pytest.mark.parametrize(
    ("name", "board"), [("divide", "6x25n"), ("two-phase", "3x4/rule=difference")]
)
def test_a_strategy_that_cannot_play_names_one_that_can(name, board):
    with pytest.raises(BadInput, match="Use strategy="):
        evaluate(board, name, sample=1)


def test_the_largest_board_gets_a_guess():
    game = Game.parse("100x64")
    position = game.start().after(game.code_at(10**150), (2, 30))
    choice = position.suggest(seed=1, limits=Limits(0.05))
    assert (len(choice.guess.split(",")), choice.remaining) == (100, None)


def test_threads_do_not_change_a_sampled_guess(monkeypatch):
    monkeypatch.setattr("pegwise.strategies.unlisted._DEADLINE", math.inf)
    position = Game.parse("10x10").start().after("0011223344", (1, 3))
    assert len({position.suggest(seed=1, limits=Limits(0.05, n)).guess for n in (1, 2, 3)}) == 1


def test_the_posterior_is_bayes_rule():
    game, noise = parse_game("3x3"), 0.2
    clues = [("112", (1, 0)), ("112", (0, 1)), ("233", (1, 1))]
    position, weights = (
        Game.parse("3x3").start(),
        dict.fromkeys(plain.codes(game, game.secrets), 1.0),
    )
    for text, feedback in clues:
        position, guess = position.after(text, feedback), game.read_guess(text)
        for code in weights:
            told = 1 - noise if game.rule.score(code, guess) == feedback else noise / 7
            weights[code] *= told * (code != guess)
    posterior = position.suggest("bayesian", noise=noise).posterior
    for place, symbol in np.ndindex(3, 3):
        share = sum(w for code, w in weights.items() if code[place] == symbol) / sum(
            weights.values()
        )
        assert posterior[place][str(symbol + 1)] == pytest.approx(share)


def test_noise_costs_guesses_but_no_game():
    calm, noisy = (evaluate("3x5", "bayesian", noise=noise, seed=1) for noise in (0, 0.3))
    assert calm.games == noisy.games == 125
    assert calm.mean + 0.5 < noisy.mean


def test_the_local_search_is_not_trapped_by_wrong_counts_of_the_colours(monkeypatch):
    """Without its restarts, the mean is over 25."""
    monkeypatch.setattr("pegwise.strategies.unlisted._DEADLINE", math.inf)
    assert max(len(play("local-search", "20x15", seed, 0.25)) for seed in range(12)) <= 30
