"""The measures of a split. Each one-step strategy is one of these and the same algorithm."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MOST_USEFUL_OUTCOMES = 12  # However many a rule has, sets of similar codes give few.

TIE = 1e-9
"""Costs closer than this for each candidate are equal, so entropies within 1e-9 bits tie."""


@dataclass(frozen=True)
class Measure:
    """A split costs the sum, or the largest, of the costs of its parts; least is best.

    `part_cost` must be convex and 0 for an empty part: the kernels give up on a guess by that.
    """

    aim: str
    part_cost: Callable[[Floats], Floats]
    weighed_cost: Callable[[Floats, Floats, Floats], Floats]
    """The same where secrets have weights, from a part's size, its mass and its heaviest member.
    The weights average 1, so if they are all equal, this is `part_cost`."""
    largest: bool = False
    counts_the_win: bool = True
    """Whether the part that is only the guess itself costs what any other of its size does."""

    def costs(self, sizes: NDArray[Any]) -> Floats:
        """The cost of each row of part sizes."""
        part_costs = self.part_cost(sizes.astype(np.float64))
        costs: Floats = part_costs.max(-1) if self.largest else part_costs.sum(-1)
        return costs

    def part_costs(self, count: int) -> Floats:
        """The cost of each size of part, up to `count`."""
        return self.part_cost(np.arange(count + 1, dtype=np.float64))


def likely_mean(sizes: Floats, outcomes: int) -> Floats:
    """The guesses that a set needs on average, as in optimal trees: 1 for one code, 1.5 for two,
    and then rising with the logarithm."""
    beyond = np.maximum((sizes + 1) / 3, 1)
    means: Floats = 2 - 1 / sizes + 1.15 * (np.log(beyond) - 1 + 1 / beyond) / math.log(outcomes)
    return means


def fewest_guesses(outcomes: int) -> Measure:
    """An estimate of the guesses still to come. With weights, a part is about as hard as one of so
    many codes that its likeliest would have the same chance."""
    branching = min(max(outcomes, 3), _MOST_USEFUL_OUTCOMES)
    return Measure(
        "the fewest guesses on average",
        lambda size: size * likely_mean(np.maximum(size, 1), branching),
        lambda _, mass, heaviest: mass * likely_mean(mass / heaviest, branching),
        counts_the_win=False,
    )


LARGEST_PART = Measure(
    "the smallest largest part", lambda size: size, lambda _, mass, __: mass, largest=True
)
EXPECTED_SIZE = Measure(
    "the fewest codes left on average", lambda size: size * size, lambda size, mass, _: size * mass
)
ENTROPY = Measure(
    "the most information",
    lambda size: size * np.log2(np.maximum(size, 1)),
    lambda _, mass, __: mass * np.log2(mass),
)
# Kooi counts the parts because that is the chance of winning with the next guess.
MOST_PARTS = Measure(
    "the most parts",
    lambda size: np.maximum(size - 1, 0),
    lambda _, mass, heaviest: mass - heaviest,
)
