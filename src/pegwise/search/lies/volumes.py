"""Weighing candidates when some feedbacks may be false.

A candidate that has lies left survives more answers, so it counts for more: for every way in which
those lies could still be told (Berlekamp's volume).
"""

import math
from collections.abc import Iterator

import numpy as np

from pegwise.errors import TooLarge, amount, option
from pegwise.limits import Limits
from pegwise.model.codes import Codes
from pegwise.model.position import GameState
from pegwise.search.partitions.measures import Floats, Measure
from pegwise.search.partitions.parts import Parts, outcome_rows, runs_of

MAX_HISTORIES = 10**6


def volumes(guesses: int, replies: int, lies: int) -> Floats:
    """In how many ways `guesses` - 1 answers can go, by the lies left. Index -1 gives 0."""
    ways = [
        math.comb(max(guesses - 1, 0), told) * (replies - 1.0) ** told for told in range(lies + 1)
    ]
    return np.append(np.cumsum(ways), 0)


def capacity(guesses: int, replies: int, lies: int) -> float:
    """The most volume that so many guesses can always win against. Each may hit one candidate."""
    most = 0.0
    for left in range(1, guesses + 1):
        most = most * replies + float(volumes(left, replies, lies)[lies])
    return most


def volumes_after(position: GameState, candidates: Codes) -> tuple[Floats, Floats]:
    """What each candidate weighs after one more answer: if that is true of it, and if false."""
    left, replies = position.game.lies - position.lie_counts(candidates), _replies(position)
    after = volumes(
        max(guesses_needed(position, candidates), int(left.max()) + 1), replies, left.max()
    )
    return after[left], after[left - 1]


def histories(position: GameState, limits: Limits) -> int:
    """About how many games a whole tree holds: each secret, with each way of lying about it."""
    game, candidates = position.game, position.require_candidates(limits)
    if not game.lies:
        return int(candidates.shape[1])
    ways = volumes(guesses_needed(position, candidates) + 1, _replies(position), game.lies)
    count = int(ways[game.lies - position.lie_counts(candidates)].sum())
    if count > MAX_HISTORIES:
        raise TooLarge(
            f"With every way of lying there are about {amount(count)} games, and a tree holds "
            f"{amount(MAX_HISTORIES)}. Give more clues, or evaluate with {option('sample', 100)}."
        )
    return count


def lying_costs(
    position: GameState,
    sample: Codes,
    guesses: Codes,
    measure: Measure,
    limits: Limits,
    weights: Floats | None = None,
) -> Iterator[Floats]:
    """Every answer keeps the candidates that it is true of, and also those that can afford it."""
    game, (true, false), done = position.game, volumes_after(position, sample), 0
    if weights is not None:
        true, false = true * weights, false * weights
    for some in runs_of(guesses, sample.shape[1]):
        outcomes = outcome_rows(game, sample, some)
        kept = false.sum() - (outcomes == game.win) @ false
        parts = Parts.of(outcomes, true - false)
        goes_on = parts.outcomes != game.win
        part_costs = measure.part_cost(parts.sizes + parts.spread(kept)) * goes_on
        if measure.largest:
            yield parts.largest(part_costs)
        else:
            empty = _replies(position) - parts.summed(goes_on)
            yield parts.summed(part_costs) + empty * measure.part_cost(kept)
        done += some.shape[1]
        limits.report("Trying guesses", done, guesses.shape[1])


def guesses_needed(position: GameState, candidates: Codes) -> int:
    """A lower bound, by volume alone."""
    left, replies = position.game.lies - position.lie_counts(candidates), _replies(position)
    guesses, most = 1, int(left.max())
    while volumes(guesses, replies, most)[left].sum() > capacity(guesses, replies, most):
        guesses += 1
    return guesses


def _replies(position: GameState) -> int:
    return max(position.game.outcome_count - 1, 2)
