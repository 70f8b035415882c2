"""Climb to the guess that splits some codes best, where the guesses are too many to try all."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from pegwise.limits import ROUND, Budget, Limits, clock
from pegwise.model.codes import Code
from pegwise.search.backend.compiled import aligned, hill_climbing
from pegwise.search.large.clue_tables import ClueTables, CodeRows, rng_state_from
from pegwise.search.partitions.measures import Floats
from pegwise.threads import in_threads

_SECONDS_A_MOVE, _SECONDS_A_CODE = 100e-9, 1.6e-9


@dataclass(frozen=True)
class Target:
    """The codes to split, the cost of a part by its size, and the worth of a chance to win."""

    codes: CodeRows
    part_costs: Floats
    bonus: float = 0.0


def climb_to_best_guess(
    tables: ClueTables,
    target: Target,
    starts: CodeRows,
    climbs: int,
    rng: Random,
    budget: Budget,
    limits: Limits,
) -> Code:
    """The best that so many climbs find from the `starts`; with no climb, the best start."""
    sample, count, ways = _sample(tables, target), len(target.codes), max(climbs, 1)
    each = Budget(budget.work / ways, budget.deadline)
    moves = (
        int(min(each.work, ROUND) / (_SECONDS_A_MOVE + _SECONDS_A_CODE * count)) if climbs else 0
    )
    rng_state = [rng_state_from(rng) for _ in range(ways)]

    def run(number: int) -> tuple[float, Code]:
        some = np.ascontiguousarray(starts[number % len(starts) :: ways])
        best, cost = some[0].copy(), math.inf
        state = hill_climbing.ClimbState(
            guess=best.copy(),
            counts=aligned((len(sample.counts),), np.int32),
            keys=aligned((count,), np.uint16),
            next_keys=aligned((count,), np.uint16),
            sizes=aligned(((len(best) + 1) ** 2,), np.int32),
            rng_state=rng_state[number],
        )
        for _ in each.rounds() if not number or clock.now() < budget.deadline else ():
            cost, some = hill_climbing.climb(sample, state, some, moves, best), best[None].copy()
        return cost, tuple(best.tolist())

    return min(in_threads(run, range(ways), limits.threads), key=lambda found: found[0])[1]


def _sample(tables: ClueTables, target: Target) -> hill_climbing.Sample:
    game, guesses, count = tables.game, tables.game.guesses.sequences, len(target.codes)
    assert guesses
    cells = target.codes.astype(np.intp) * count + np.arange(count)[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(game.alphabet) * count).reshape(-1, count)
    return hill_climbing.Sample(
        codes=np.ascontiguousarray(target.codes.T),
        counts=(counts * tables.has_totals).astype(np.uint8),
        part_costs=target.part_costs,
        win=game.pegs * (game.pegs + 1 + tables.has_totals),
        bonus=target.bonus,
        repeats=guesses.repeats,
        never_first=-1 if guesses.never_first is None else guesses.never_first,
    )
