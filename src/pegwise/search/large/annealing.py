"""Random walks among the codes that nearly fit the clues."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from pegwise.limits import ROUND, Budget, Limits
from pegwise.model.codes import Code, Ints
from pegwise.search.backend.compiled import annealing
from pegwise.search.large.clue_tables import ClueTables, CodeRows
from pegwise.threads import in_threads

# A move changes more errors the more clues there are, so beyond a few the walk needs more heat.
_TEMPERATURE, _HOT_A_CLUE, _COLD_A_CLUE = 0.8, 0.05, 0.017
_LEAST_ROUNDS = 8
_COOLING = 0.6  # the share of a walk that it takes


@dataclass(frozen=True)
class Walk:
    """Codes met on random walks, each with its sum of squared errors and the walk that met it."""

    codes: CodeRows
    energies: Ints
    walks: NDArray[np.intp]


def walk(
    tables: ClueTables,
    rng: Random,
    budget: Budget,
    limits: Limits,
    walks: int,
    samples: int,
    until_fit: bool = False,
) -> Walk:
    """About `samples` codes from several walks. With `until_fit`, a fit ends its walk."""
    each = Budget(budget.work / walks, budget.deadline)
    length = min(each.work / _LEAST_ROUNDS, ROUND)
    moves = int(length / tables.move_seconds) + 20
    count = min(math.ceil(samples * length / budget.work), moves // 20)
    trials = [tables.trial(rng) for _ in range(walks)]

    def run(numbers: range) -> list[tuple[int, CodeRows, Ints]]:
        """The walks of one thread take turns, so that the clock cuts them all short alike."""
        rounds, going = [], list(numbers)
        for done in each.rounds(length):
            odds = _odds(len(tables.position.clues), done)
            for number in list(going):
                codes = np.empty((count, tables.game.pegs), np.uint8)
                energies = np.empty(count, np.int32)
                annealing.walk(tables.arrays, trials[number], odds, moves // count, codes, energies)
                rounds.append((number, codes, energies))
                if until_fit and not energies.all():
                    going.remove(number)
            if not going:
                break
        return rounds

    groups = [range(first, walks, limits.threads) for first in range(min(limits.threads, walks))]
    rounds = [each for group in in_threads(run, groups, limits.threads) for each in group]
    numbers, codes, energies = zip(*sorted(rounds, key=lambda each: each[0]), strict=True)
    return Walk(np.concatenate(codes), np.concatenate(energies), np.repeat(numbers, count))


def best_fit(tables: ClueTables, rng: Random, budget: Budget, limits: Limits) -> Code:
    """The least inconsistent code that a walk finds, and that was not yet guessed."""
    found = walk(tables, rng, budget, limits, 2, 2000, until_fit=True)
    lost = {clue.guess for clue in tables.position.clues if not clue.won}
    for at in np.argsort(found.energies, kind="stable").tolist():
        code: Code = tuple(found.codes[at].tolist())
        if code not in lost:
            return code
    return tables.game.secrets.sample(rng)


def _odds(clues: int, done: float) -> Ints:
    hot, cold = (max(_TEMPERATURE, heat * clues) for heat in (_HOT_A_CLUE, _COLD_A_CLUE))
    heat = hot * (cold / hot) ** min(done / _COOLING, 1)
    worse = np.arange(int(22 * heat) + 2)  # By the last of these the odds round to 0.
    odds: Ints = (annealing.ODDS * np.exp(-worse / heat)).astype(np.int32)
    return odds
