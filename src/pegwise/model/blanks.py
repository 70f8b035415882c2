"""Guesses in which places may be left empty."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import Code, Codes
from pegwise.model.space import Sequences, Space


@dataclass(frozen=True)
class WithBlanks(Space):
    """The codes of `full`, with any of their places emptied. The blank is the last symbol."""

    full: Sequences

    @property
    def pegs(self) -> int:  # type: ignore[override]
        return self.full.pegs

    @property
    def repeats(self) -> bool:  # type: ignore[override]
        return self.full.repeats

    @cached_property
    def size(self) -> int:
        return sum(self._endings((symbol,)) for symbol in self._choices(()))

    @property
    def alike_places(self) -> frozenset[int]:
        return self.full.alike_places

    @property
    def alike_symbols(self) -> frozenset[int]:
        return self.full.alike_symbols

    @property
    def sequences(self) -> Sequences:
        return self.full

    def code_at(self, index: int) -> Code:
        if not 0 <= index < self.size:
            raise IndexError(index)
        code: Code = ()
        while len(code) < self.pegs:
            for symbol in self._choices(code):
                if index < (endings := self._endings((*code, symbol))):
                    break
                index -= endings
            code += (symbol,)
        return code

    def index_of(self, code: Code) -> int:
        return sum(
            self._endings((*code[:place], earlier))
            for place, symbol in enumerate(code)
            for earlier in self._choices(code[:place])
            if earlier < symbol
        )

    def objection(self, code: Code, alphabet: Alphabet) -> str | None:
        blank = self.full.symbols
        unlike = tuple(blank + place if s == blank else s for place, s in enumerate(code))
        return self.full.objection(unlike, alphabet)

    def blocks(self) -> Iterator[Codes]:
        blank = self.full.symbols
        for block in Sequences(self.pegs, blank + 1, True, self.full.never_first).blocks():
            twice = np.zeros(block.shape[1], bool)
            for place in range(0 if self.repeats else self.pegs):
                twice |= (block[:place] == block[place]).any(0) & (block[place] != blank)
            yield block.compress(~twice, axis=1)

    def _choices(self, head: Code) -> list[int]:
        return [*self.full.choices(head), self.full.symbols]

    def _endings(self, head: Code) -> int:
        left, symbols = self.pegs - len(head), self.full.symbols
        if self.repeats:
            return int((symbols + 1) ** left)
        unused = symbols - sum(symbol != symbols for symbol in head)
        return sum(math.comb(left, pegs) * math.perm(unused, pegs) for pegs in range(left + 1))
