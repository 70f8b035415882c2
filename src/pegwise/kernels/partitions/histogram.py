"""The cost of a split whose outcomes may be any numbers."""

from typing import NamedTuple

import numpy as np

from pegwise.kernels.jit import inline, kernel
from pegwise.kernels.partitions.part_sizes import Ints, Words
from pegwise.kernels.partitions.split_limits import Floats

_ODD = 0x2545F4914F6CDD1D


class Census(NamedTuple):
    """Room for twice as many keys as occur in a row, in a power of two; or, with no `keys`, a
    size for every key that there is."""

    keys: Words
    sizes: Ints  # all 0 between rows
    used: Ints


@kernel
def price_rows(
    keys: Words, count: int, census: Census, prices: Floats, largest: bool, costs: Floats
) -> None:
    """A row's first `count` keys are a split: the sum, or the largest, of its parts' prices."""
    for row in range(len(keys)):
        if len(census.keys):
            parts = _count_hashed(keys[row], count, census)
        else:
            parts = _count_directly(keys[row], count, census)
        cost = 0.0
        for part in range(parts):
            price = prices[census.sizes[census.used[part]]]
            cost = max(cost, price) if largest else cost + price
            census.sizes[census.used[part]] = 0
        costs[row] = cost


@inline
def _count_hashed(keys: Words, count: int, census: Census) -> int:
    last, parts = len(census.keys) - 1, 0
    for at in range(count):
        key = keys[at]
        slot = key * _ODD >> 32 & last
        while census.sizes[slot] and census.keys[slot] != key:
            slot = slot + 1 & last
        census.keys[slot], census.used[parts] = key, slot
        parts += census.sizes[slot] == 0
        census.sizes[slot] += 1
    return parts


@inline
def _count_directly(keys: Words, count: int, census: Census) -> int:
    parts = 0
    for at in range(count):
        key = np.uint64(keys[at])
        if not census.sizes[key]:
            census.used[parts] = key
            parts += 1
        census.sizes[key] += 1
    return parts
