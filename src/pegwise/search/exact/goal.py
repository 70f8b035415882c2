"""What an exact search minimises, and what can be said of it from a set's size alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pegwise.search.partitions.measures import Floats


@dataclass(frozen=True)
class Goal:
    """Each of a game's first `within` guesses costs `step`, and a game not won by then `penalty`.

    With no limit that is the total; with a step of 0, the games lost; with a penalty above any
    total, the total among the strategies that lose fewest.
    """

    within: int | None = None
    step: int = 1
    penalty: int = 0
    consistent: bool = False

    def cost(self, histogram: Sequence[int], played: int = 0) -> int:
        """The cost of a tree that starts after `played` guesses."""
        left = len(histogram) if self.within is None else self.within - played
        return sum(
            games * (self.step * min(guesses, left) + self.penalty * (guesses > left))
            for guesses, games in enumerate(histogram, 1)
        )

    def lower_bounds(self, count: int, most_parts: int) -> Floats:
        """The cost of each size of set, by guesses left, if every guess could win and also gave
        `most_parts` other parts. Without a limit there is one row."""
        depths = perfect_depths(count, most_parts)
        lefts = [depths[-1]] if self.within is None else range(self.within + 1)
        steps = [
            self.step * np.minimum(depths, left) + self.penalty * (depths > left) for left in lefts
        ]
        return _summed(steps)

    def estimates(self, count: int, most_parts: int) -> Floats:
        """A likely total for each size of set, in guesses: one more code costs 1, then 2, then a
        little more with the logarithm, as in optimal trees. Sets that must lose games cost more."""
        sizes = np.arange(1, count + 1)
        steps = np.where(
            sizes > 1, 2 + np.log((sizes + 1) / 3) * 1.15 / math.log(most_parts + 1), 1
        )
        if self.within is None:
            return _summed([steps])
        depths = perfect_depths(count, most_parts)
        return _summed([steps + 8 * (depths > left) for left in range(self.within + 1)])


def perfect_depths(count: int, most_parts: int) -> Floats:
    """In a perfect tree, at which guess each of `count` codes is won."""
    depths, depth, done, wide = np.empty(count), 1, 0, 1
    while done < count:
        depths[done : done + wide] = depth
        depth, done, wide = depth + 1, done + wide, wide * most_parts
    return depths


def _summed(steps: Sequence[Floats]) -> Floats:
    return np.pad(np.cumsum(steps, axis=1, dtype=np.float64), ((0, 0), (1, 0)))
