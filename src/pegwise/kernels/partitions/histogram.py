"""The cost of a split whose outcomes may be any numbers."""

from typing import NamedTuple

import numpy as np

from pegwise.kernels.arrays import Floats, Ints, Longs
from pegwise.kernels.jit import inline, kernel

_ODD = 0x2545F4914F6CDD1D


class Histogram(NamedTuple):
    """Room for twice as many keys as occur in a row, in a power of two; or, with no `keys`, a
    size for every key that there is."""

    keys: Longs
    sizes: Ints  # all 0 between rows
    used: Ints


@kernel
def cost_rows(
    keys: Longs, count: int, histogram: Histogram, part_costs: Floats, largest: bool, costs: Floats
) -> None:
    """A row's first `count` keys are a split: the sum, or the largest, of its parts' costs."""
    for row in range(len(keys)):
        if len(histogram.keys):
            parts = _count_hashed(keys[row], count, histogram)
        else:
            parts = _count_directly(keys[row], count, histogram)
        cost = 0.0
        for part in range(parts):
            part_cost = part_costs[histogram.sizes[histogram.used[part]]]
            cost = max(cost, part_cost) if largest else cost + part_cost
            histogram.sizes[histogram.used[part]] = 0
        costs[row] = cost


@inline
def _count_hashed(keys: Longs, count: int, histogram: Histogram) -> int:
    last, parts = len(histogram.keys) - 1, 0
    for at in range(count):
        key = keys[at]
        slot = key * _ODD >> 32 & last
        while histogram.sizes[slot] and histogram.keys[slot] != key:
            slot = slot + 1 & last
        histogram.keys[slot], histogram.used[parts] = key, slot
        parts += histogram.sizes[slot] == 0
        histogram.sizes[slot] += 1
    return parts


@inline
def _count_directly(keys: Longs, count: int, histogram: Histogram) -> int:
    parts = 0
    for at in range(count):
        key = np.uint64(keys[at])
        if not histogram.sizes[key]:
            histogram.used[parts] = key
            parts += 1
        histogram.sizes[key] += 1
    return parts
