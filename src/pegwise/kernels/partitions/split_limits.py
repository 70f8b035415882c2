"""From a cost to beat, to what a split must look like to beat it.

With convex prices an even split is the cheapest. So a cost implies a least number of parts and a
greatest size of part, which the vector code can test without pricing anything.
"""

import numpy as np
from numpy.typing import NDArray

from pegwise.kernels.jit import helper

Floats = NDArray[np.float64]


@helper
def demands(
    prices: Floats,
    largest: bool,
    count: int,
    outcomes: int,
    bar: float,
    least_parts: int,
    most_size: int,
) -> tuple[int, int]:
    """Tighten the two limits for splits of `count` candidates that cost less than `bar`.

    A split costs the sum of its parts' prices, or the `largest` of them.
    """
    while least_parts <= outcomes and _even_cost(prices, largest, count, least_parts) >= bar:
        least_parts += 1
    while most_size > 1:
        price = prices[most_size]
        rest = _even_cost(prices, largest, count - most_size, outcomes - 1)
        if (max(price, rest) if largest else price + rest) < bar:
            break
        most_size -= 1
    return least_parts, most_size


@helper
def _even_cost(prices: Floats, largest: bool, count: int, parts: int) -> float:
    size, larger = count // parts, count % parts
    high = prices[size + 1 if larger else size]
    return float(high if largest else larger * high + (parts - larger) * prices[size])
