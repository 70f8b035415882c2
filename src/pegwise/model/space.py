"""Sets of codes. A space knows its size and order without being listed."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product
from random import Random
from typing import ClassVar

import numpy as np

from pegwise.errors import option
from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import Code, Codes, Weights

BLOCK_BYTES = 1 << 20  # A block and the scratch arrays that score it stay in cache.


class Space(ABC):
    """A set of codes of one length, in lexicographic order."""

    pegs: int
    repeats: bool
    is_weighted: ClassVar[bool] = False
    """Whether some of its codes are likelier than others."""

    @property
    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def code_at(self, index: int) -> Code: ...

    @abstractmethod
    def index_of(self, code: Code) -> int: ...

    @abstractmethod
    def blocks(self) -> Iterator[Codes]:
        """Every code, in order, a cache-sized block at a time."""

    @abstractmethod
    def objection(self, code: Code, alphabet: Alphabet) -> str | None:
        """Why a code of the right length is not in the space, as the end of a sentence."""

    @property
    def alike_places(self) -> frozenset[int]:
        """Places that can be reordered at will without leaving the space."""
        return frozenset()

    @property
    def alike_symbols(self) -> frozenset[int]:
        """Symbols that can be renamed among themselves without leaving the space."""
        return frozenset()

    @property
    def sequences(self) -> "Sequences | None":
        """The free rows of symbols that it holds, if any such row, blanks aside, is in it."""
        return None

    @property
    def filtered_from(self) -> int:
        """How many codes must be gone through to count it; 0 if it knows its size."""
        return 0

    def spellings(self, text: str, alphabet: Alphabet) -> list[Code]:
        """In a list of words: those that differ from the text in their accents at most."""
        return []

    @property
    def total_weight(self) -> int:
        return self.size

    def weights_of(self, codes: Codes) -> Weights:
        """Of some of its codes."""
        return np.ones(codes.shape[1], np.int64)

    def code_by_weight(self, point: int) -> Code:
        """The code at a point below `total_weight`, if each is as wide as its weight."""
        return self.code_at(point)

    def sample(self, rng: Random) -> Code:
        return self.code_by_weight(rng.randrange(self.total_weight))

    def listed(self) -> Codes:
        """Every code at once. The caller has made sure that they fit."""
        return np.concatenate(list(self.blocks()), axis=1)


@dataclass(frozen=True)
class Sequences(Space):
    """Every way to fill `pegs` places from `symbols` symbols.

    `never_first` is a symbol that may not lead: the zero, where codes are read as numbers.
    """

    pegs: int
    symbols: int
    repeats: bool = True
    never_first: int | None = None

    @cached_property
    def size(self) -> int:
        return len(self.choices([])) * self._endings(1)

    @property
    def alike_places(self) -> frozenset[int]:
        return frozenset(range(0 if self.never_first is None else 1, self.pegs))

    @property
    def alike_symbols(self) -> frozenset[int]:
        return frozenset(self.choices([]))

    @property
    def sequences(self) -> "Sequences":
        return self

    def code_at(self, index: int) -> Code:
        if not 0 <= index < self.size:
            raise IndexError(index)
        code: list[int] = []
        for place in range(self.pegs):
            rank, index = divmod(index, self._endings(place + 1))
            code.append(self.choices(code)[rank])
        return tuple(code)

    def index_of(self, code: Code) -> int:
        return sum(
            self.choices(code[:place]).index(symbol) * self._endings(place + 1)
            for place, symbol in enumerate(code)
        )

    def objection(self, code: Code, alphabet: Alphabet) -> str | None:
        if code[0] == self.never_first:
            return "starts with a zero, which this game does not allow"
        return None if self.repeats else repeat_in(code, alphabet)

    def blocks(self) -> Iterator[Codes]:
        fixed = 0 if self.never_first is None else 1
        while fixed < self.pegs and self._endings(fixed) * self.pegs > BLOCK_BYTES:
            fixed += 1
        symbols = range(self.symbols)
        heads = product(symbols, repeat=fixed) if self.repeats else permutations(symbols, fixed)
        tails = self._tails(fixed)
        for head in heads:
            if head and head[0] == self.never_first:
                continue
            block = np.empty((self.pegs, tails.shape[1]), np.uint8)
            block[:fixed] = np.array(head, np.uint8)[:, None]
            block[fixed:] = tails if self.repeats else _skipping(tails, head)
            yield block

    def choices(self, head: Sequence[int]) -> list[int]:
        """The symbols that may follow `head`."""
        barred = {self.never_first} if not head else set() if self.repeats else set(head)
        return [symbol for symbol in range(self.symbols) if symbol not in barred]

    def _endings(self, filled: int) -> int:
        """In how many ways a code can go on after `filled` places."""
        left = self.pegs - filled
        return int(self.symbols**left) if self.repeats else math.perm(self.symbols - filled, left)

    def _tails(self, filled: int) -> Codes:
        """Every ending after `filled` places, over the symbols that are left, numbered from 0."""
        tails = np.empty((0, 1), np.uint8)
        for place in reversed(range(filled, self.pegs)):
            choices = self.symbols if self.repeats else self.symbols - place
            first = np.arange(choices, dtype=np.uint8).repeat(tails.shape[1])
            rest = np.tile(tails, choices)
            tails = np.vstack([first, rest if self.repeats else rest + (rest >= first)])
        return tails


def repeat_in(code: Code, alphabet: Alphabet) -> str | None:
    """The objection to a code that repeats a symbol, if it does."""
    if len(set(code)) == len(code):
        return None
    twice = next(symbol for symbol in code if code.count(symbol) > 1)
    return (
        f"repeats {alphabet.labels[twice]}, and this game has no repeats "
        f"({option('repeats', True)} allows them, {option('guess_repeats', True)} in guesses only)"
    )


def _skipping(tails: Codes, taken: Code) -> Codes:
    for symbol in sorted(taken):
        tails = tails + (tails >= symbol)
    return tails
