"""Conditions that a puzzle puts on its secret, and the space that they leave."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pegwise.errors import BadInput, TooLarge, amount, quoted
from pegwise.model import listing
from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import Code, Codes, Mask, as_column, code_in, columns_of
from pegwise.model.space import Space

_KINDS = {
    "sum": "digits that add up to {}",
    "parity": "an {} number",
    "digits": "only the digits {}",
    "first": "a first digit among {}",
}


@dataclass(frozen=True, order=True)
class Condition:
    """`sum=12`, `parity=odd`, `digits=13579` or `first=123456789`, on a code of digits."""

    kind: str
    value: str

    @classmethod
    def parse(cls, kind: str, value: str) -> "Condition | None":
        if kind not in _KINDS:
            return None
        is_number = value.isascii() and value.isdigit() and len(value) <= 10
        if value not in ("odd", "even") if kind == "parity" else not is_number:
            raise BadInput(f"{quoted(value)} is no value for {kind}. Try sum=12 or parity=odd.")
        return cls(kind, value)

    def __str__(self) -> str:
        return f"{self.kind}={self.value}"

    def describe(self) -> str:
        if (self.kind, self.value) == ("first", "123456789"):
            return "no leading zero"
        return _KINDS[self.kind].format(self.value)

    def holds(self, digits: Codes) -> Mask:
        holds: Mask
        if self.kind == "sum":
            holds = digits.sum(0, np.int64) == int(self.value)
        elif self.kind == "parity":
            holds = digits[-1] % 2 == (self.value == "odd")
        else:
            allowed = np.isin(np.arange(10), [int(digit) for digit in self.value])
            holds = np.asarray(allowed[digits[:1] if self.kind == "first" else digits].all(0))
        return holds


@dataclass(frozen=True)
class Narrowed(Space):
    """The codes of `wider` that meet the conditions. `digits` is what each symbol is worth."""

    wider: Space
    digits: tuple[int, ...]
    conditions: tuple[Condition, ...]

    @property
    def pegs(self) -> int:  # type: ignore[override]
        return self.wider.pegs

    @property
    def repeats(self) -> bool:  # type: ignore[override]
        return self.wider.repeats

    @property
    def filtered_from(self) -> int:
        return self.wider.size

    @cached_property
    def size(self) -> int:
        return sum(block.shape[1] for block in self.blocks())

    def code_at(self, index: int) -> Code:
        for block in self.blocks():
            if 0 <= index < block.shape[1]:
                return code_in(block, index)
            index -= block.shape[1]
        raise IndexError(index)

    def index_of(self, code: Code) -> int:
        return sum(int(columns_of(as_column(code), block)[0]) for block in self.blocks())

    def blocks(self) -> Iterator[Codes]:
        if self.wider.size > listing.MOST_UNDER_CONDITIONS:
            raise TooLarge(
                f"Conditions apply to games of at most {amount(listing.MOST_UNDER_CONDITIONS)} "
                "codes. Leave them out, and check them against the answer."
            )
        if self.wider.size <= 10**6:
            return iter(self._small)
        return map(self._narrow, self.wider.blocks())

    def objection(self, code: Code, alphabet: Alphabet) -> str | None:
        digits = as_column(tuple(self.digits[symbol] for symbol in code))
        broken = (
            f"breaks a condition: {c.describe()}" for c in self.conditions if not c.holds(digits)
        )
        return self.wider.objection(code, alphabet) or next(broken, None)

    @cached_property
    def _small(self) -> list[Codes]:
        return [self._narrow(self.wider.listed())]

    def _narrow(self, block: Codes) -> Codes:
        digits = np.array(self.digits, np.uint8)[block]
        return block.compress(np.all([c.holds(digits) for c in self.conditions], axis=0), axis=1)
