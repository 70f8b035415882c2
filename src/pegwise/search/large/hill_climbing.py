"""Climb to the guess that splits some codes best, where the guesses are too many to try all."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from pegwise.limits import ROUND, Budget, Limits, clock
from pegwise.model.blanks import WithBlanks
from pegwise.model.codes import Code
from pegwise.model.space import Sequences
from pegwise.search.backend.compiled import aligned, hill_climbing
from pegwise.search.large.clue_tables import Rows, Terrain, dice_from
from pegwise.search.partitions.measures import Floats
from pegwise.threads import in_threads

_SECONDS_A_MOVE, _SECONDS_A_CODE = 100e-9, 1.6e-9


@dataclass(frozen=True)
class Target:
    """The codes to split, the price of a part by its size, and the worth of a chance to win."""

    codes: Rows
    prices: Floats
    bonus: float = 0.0


def best_splitter(
    terrain: Terrain,
    target: Target,
    starts: Rows,
    climbs: int,
    rng: Random,
    budget: Budget,
    limits: Limits,
) -> Code:
    """The best that so many climbs find from the `starts`; with no climb, the best start."""
    jury, count, ways = _jury(terrain, target), len(target.codes), max(climbs, 1)
    each = Budget(budget.work / ways, budget.deadline)
    moves = (
        int(min(each.work, ROUND) / (_SECONDS_A_MOVE + _SECONDS_A_CODE * count)) if climbs else 0
    )
    dice = [dice_from(rng) for _ in range(ways)]

    def run(number: int) -> tuple[float, Code]:
        some = np.ascontiguousarray(starts[number % len(starts) :: ways])
        best, price = some[0].copy(), math.inf
        sheet = hill_climbing.Sheet(
            guess=best.copy(),
            counts=aligned((len(jury.counts),), np.int32),
            keys=aligned((count,), np.uint16),
            next_keys=aligned((count,), np.uint16),
            sizes=aligned(((len(best) + 1) ** 2,), np.int32),
            dice=dice[number],
        )
        for _ in each.rounds() if not number or clock.now() < budget.deadline else ():
            price, some = hill_climbing.climb(jury, sheet, some, moves, best), best[None].copy()
        return price, tuple(best.tolist())

    return min(in_threads(run, range(ways), limits.threads), key=lambda found: found[0])[1]


def _jury(terrain: Terrain, target: Target) -> hill_climbing.Jury:
    game, guesses, count = terrain.game, terrain.game.guesses, len(target.codes)
    guesses = guesses.full if isinstance(guesses, WithBlanks) else guesses
    assert isinstance(guesses, Sequences)
    cells = target.codes.astype(np.intp) * count + np.arange(count)[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(game.alphabet) * count).reshape(-1, count)
    return hill_climbing.Jury(
        codes=np.ascontiguousarray(target.codes.T),
        counts=(counts * terrain.has_totals).astype(np.uint8),
        prices=target.prices,
        win=game.pegs * (game.pegs + 1 + terrain.has_totals),
        bonus=target.bonus,
        repeats=guesses.repeats,
        never_first=-1 if guesses.never_first is None else guesses.never_first,
    )
