"""Secrets of which some are likelier than others."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pegwise.model.code_list import CodeList
from pegwise.model.codes import Code, Codes, Weights, as_strings, columns_of
from pegwise.model.space import Space

MAX_TOTAL_WEIGHT = 1 << 30
"""So that the exact search can keep a cost as a whole number in its transposition table."""


@dataclass(frozen=True)
class WeightedList(CodeList):
    packed_weights: bytes = field(repr=False)
    drawn_from: Space = field(repr=False, compare=False)
    """The space that has its codes. A symmetry of that is kept if it keeps the weights too."""

    is_weighted = True

    @classmethod
    def within(cls, space: Space, codes: Codes, weights: Weights, kind: str) -> "WeightedList":
        """Some codes of the space, in any order, each with a weight above 0."""
        order = np.argsort(as_strings(codes))
        spelling, packed = codes.T[order].tobytes(), weights[order].astype(np.int64).tobytes()
        return cls(space.pegs, space.repeats, spelling, kind, packed, space)

    @property
    def total_weight(self) -> int:
        return int(self._ends[-1])

    def weights_of(self, codes: Codes) -> Weights:
        return self._weights[columns_of(codes, self._codes)]

    def code_by_weight(self, point: int) -> Code:
        return self.code_at(int(np.searchsorted(self._ends, point, "right")))

    @cached_property
    def alike_places(self) -> frozenset[int]:
        places = self.drawn_from.alike_places
        orders = (_swapped(self.pegs, a, b) for a, b in pairwise(sorted(places)))
        return places if all(self._is_kept(self._codes[order]) for order in orders) else frozenset()

    @cached_property
    def alike_symbols(self) -> frozenset[int]:
        symbols = self.drawn_from.alike_symbols
        names = (_swapped(256, a, b).astype(np.uint8) for a, b in pairwise(sorted(symbols)))
        return symbols if all(self._is_kept(name[self._codes]) for name in names) else frozenset()

    @cached_property
    def _weights(self) -> Weights:
        return np.frombuffer(self.packed_weights, np.int64)

    @cached_property
    def _ends(self) -> Weights:
        return self._weights.cumsum()

    def _is_kept(self, images: Codes) -> bool:
        """Whether each code's image is in the list, with the same weight."""
        found = columns_of(images, self._codes).clip(max=self.size - 1)
        is_listed = np.array_equal(self._codes[:, found], images)
        return is_listed and np.array_equal(self._weights[found], self._weights)


def _swapped(count: int, a: int, b: int) -> NDArray[np.intp]:
    order = np.arange(count)
    order[[a, b]] = b, a
    return order
