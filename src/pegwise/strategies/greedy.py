"""The one-step strategies: one algorithm, and a measure each."""

import math
from dataclasses import dataclass, replace
from random import Random

from pegwise.errors import amount
from pegwise.limits import Limits, clock
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.backend.dispatch import grows_in_kernel, pair_cost, prefers_kernel
from pegwise.search.greedy.one_step import Scan, best_guess
from pegwise.search.partitions import measures
from pegwise.search.partitions.measures import Measure
from pegwise.strategies.base import Move, Plan, Strategy

# A time limit becomes a budget of work at this cautious rate, so that neither the clock nor
# the number of threads ever changes a guess.
_PAIRS_A_SECOND = 2 * 10**9
_PAIRS_A_GUESS = 1500  # What it costs to take up a guess at all.
_LARGEST_SAMPLE = 50_000
_TREE_WEIGHT = 50  # A pair at the root of a tree stands for about this much work in NumPy.


@dataclass(frozen=True)
class OneStep(Strategy):
    """The guess whose split of the candidates is best by `measure`."""

    measure: Measure = measures.ENTROPY

    heeds = frozenset({"scan"})

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        count = position.require_candidates(limits).shape[1]
        scan = self._scan()
        if count > self._most_in_time(position.game, limits):
            sample = min(count, _LARGEST_SAMPLE // (10 if limits.instant else 1))
            affordable = budget(limits) // (
                2 * (sample * pair_cost(position.game, limits) + 20 * _PAIRS_A_GUESS)
            )
            scan = replace(
                scan, guess_sample=max(1, min(affordable, scan.guess_sample or affordable))
            )
            scan = replace(scan, candidate_sample=sample)
        return Move(best_guess(position, scan, limits), self._describe(scan))

    def plan(self, start: GameState, rng: Random, limits: Limits) -> Plan:
        game, count = start.game, start.count(limits)
        pairs = count * game.guesses.size * _TREE_WEIGHT
        if not (grows_in_kernel(game, count) and prefers_kernel(game, pairs, limits)):
            return super().plan(start, rng, limits)
        with clock.paused():
            from pegwise.search.greedy.whole_tree import grow
        inner = limits.quiet()
        return grow(
            start,
            lambda position: self.choose(position, rng, inner).guess,
            self._scan(),
            self._most_in_time(game, limits),
            limits,
        )

    def _scan(self) -> Scan:
        return Scan(self.measure, self.consistent, self.scan)

    def _describe(self, scan: Scan) -> str:
        kind = "possible guesses" if self.consistent else "guesses"
        among = f"a sample of about {amount(scan.guess_sample)}" if scan.guess_sample else "all"
        return f"{self.measure.aim} among {among} {kind}"

    def _most_in_time(self, game: GameSpec, limits: Limits) -> int:
        """The most candidates for which the whole scan fits in the time limit."""
        pairs, cost = budget(limits), pair_cost(game, limits)
        if self.consistent and not self.scan:
            return math.isqrt(pairs // cost)
        return (
            pairs // (2 * self.scan if self.scan else game.guesses.size) - _PAIRS_A_GUESS
        ) // cost


@dataclass(frozen=True)
class Simple(OneStep):
    """The first code that is still possible (Shapiro): a scan of one candidate."""

    heeds = frozenset()

    def _scan(self) -> Scan:
        return Scan(self.measure, consistent=True, guess_sample=1)

    def _describe(self, scan: Scan) -> str:
        return "the first code that fits"

    def _most_in_time(self, game: GameSpec, limits: Limits) -> int:
        return game.secrets.size


def budget(limits: Limits) -> int:
    """How many pairs the hot loop scores within the time limit."""
    return int(min(limits.seconds or math.inf, 10**9) * _PAIRS_A_SECOND)
