"""The measures of a split. Each one-step strategy is one of these and the same algorithm."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

TIE = 1e-9
"""Costs closer than this for each candidate are equal, so entropies within 1e-9 bits tie."""


@dataclass(frozen=True)
class Measure:
    """A split costs the sum, or the largest, of the costs of its parts; least is best.

    `part_cost` must be convex and 0 for an empty part: the kernels give up on a guess by that.
    """

    aim: str
    part_cost: Callable[[Floats], Floats]
    largest: bool = False

    def costs(self, sizes: NDArray[Any]) -> Floats:
        """The cost of each row of part sizes."""
        part_costs = self.part_cost(sizes.astype(np.float64))
        costs: Floats = part_costs.max(-1) if self.largest else part_costs.sum(-1)
        return costs

    def part_costs(self, count: int) -> Floats:
        """The cost of each size of part, up to `count`."""
        return self.part_cost(np.arange(count + 1, dtype=np.float64))


LARGEST_PART = Measure("the smallest largest part", lambda size: size, largest=True)
EXPECTED_SIZE = Measure("the fewest codes left on average", lambda size: size * size)
ENTROPY = Measure("the most information", lambda size: size * np.log2(np.maximum(size, 1)))
MOST_PARTS = Measure("the most parts", lambda size: np.maximum(size - 1, 0))
