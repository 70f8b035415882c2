"""The exact search with every option drawn together, against trying everything."""

import math
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import plain
from pegwise import Game, Limits, optimal
from pegwise.model.position import GameState
from pegwise.search.exact import root_search
from pegwise.search.exact.objective import SearchOptions
from pegwise.search.exact.optimise import optimise
from pegwise.search.trees.verification import verify

GAMES = ["1x4", "2x4", "3x3", "3x4n", "3x3/rule=exact", "3x3/rule=common", "2x3/blanks"]
GAMES += ["3x3/rule=slots", "3x3/rule=slots/hard", "2x5/rule=slots/hard", "4x2/rule=slots/hard"]
GAMES += ["3x4/rule=slots/hard"]
LIMITS = Limits(threads=2)


def least_cost(position, consistent, first, left, step, loss):
    """Each guess costs `step` and each lost game `loss`, times the weight of the secret."""
    game, weight = position.game, plain.weights(position.game)
    every = plain.codes(game, game.guesses)
    answer = cache(game.answer)

    @cache
    def cost(secrets, legal, left, only=None):
        mass = sum(map(weight.get, secrets))
        if left == 0:
            return loss * mass
        best = math.inf
        for guess in [only] if only else secrets if consistent else legal:
            parts = {}
            for secret in secrets:
                parts.setdefault(answer(secret, guess), []).append(secret)
            if only or len(parts) > 1 or guess in secrets:
                rest = (
                    cost(tuple(part), narrowed(legal, clue), left - 1)
                    for clue, part in parts.items()
                    if not clue.won
                )
                best = min(best, step * mass + sum(rest))
        return best

    @cache
    def narrowed(legal, clue):
        return tuple(guess for guess in legal if plain.is_legal(game, [clue], guess))

    legal = tuple(guess for guess in every if plain.is_legal(game, position.clues, guess))
    return cost(tuple(plain.candidates(game, position.clues)), legal, left, first)


@settings(max_examples=250)
@given(plain.weighted_positions(GAMES, most_clues=2), st.data())
def test_weights_hard_mode_and_a_first_guess(position, data):
    game, secrets = position.game, plain.candidates(position.game, position.clues)
    assume(len(secrets) <= 12 and not position.is_won)
    consistent, within = data.draw(st.booleans()), data.draw(st.integers(1, 5))
    legal = [g for g in plain.codes(game, game.guesses) if plain.is_legal(game, position.clues, g)]
    first = data.draw(st.none() | st.sampled_from(secrets if consistent else legal))
    mass, in_all = sum(map(plain.weights(game).get, secrets)), within + len(position.clues)

    def found(objective, max_guesses=None):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(root_search, "_LEAST_SPLIT", 3 if within % 2 else 100)
            options = SearchOptions(objective, max_guesses, consistent, first)
            finding = optimise(position, options, LIMITS)
        verdict = verify(finding.tree, LIMITS)
        assert verdict.valid
        assert finding.proven != finding.impossible
        return finding, verdict

    def least(left, step=1, loss=10**9):
        return least_cost(position, consistent, first, left, step, loss)

    assert found("mean")[1].mean * mass == pytest.approx(least(14))
    worst = next(left for left in range(1, 15) if not least(left, 0, 1))
    assert found("worst")[1].worst == worst
    finding, verdict = found("mean", in_all)
    assert finding.impossible == (within < worst)
    assert finding.impossible or verdict.mean * mass == pytest.approx(least(within))
    finding, _ = found("wins", in_all)
    assert finding.lower_bound == least(within, 0, 1)


def test_a_wasted_opening_is_no_proof_of_a_loss():
    result = optimal(Game.parse("1x4").start().after("1", (0, 0)), first="1", max_guesses=9)
    assert (result.total, result.proven) == (9, True)


def test_equal_weights_change_nothing():
    game = Game.parse("3x5")
    even = Game.parse("3x5", weights=dict.fromkeys(map(game.code_at, range(125)), 2.5))
    assert (optimal(even).total, optimal(even).proven) == (451, True)


def test_a_tree_that_breaks_hard_mode_is_not_valid():
    words = ["batch", "catch", "hatch", "latch", "match", "patch"]
    easy = Game.parse("wordle", words=words, guesses=["blimp"])
    hard = Game.parse("wordle", words=words, guesses=["blimp"], hard=True)
    tree = optimal(easy, first="catch")._tree
    assert optimal(hard, first="catch").worst == 6 > len(tree.histogram())
    assert not verify(type(tree)(GameState(hard._spec), tree.root), LIMITS).valid
