"""A code in two dimensions. The rule is our own: each row and each column is scored by pegs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise, product

import numpy as np

from pegwise.model.codes import Code, Codes, Feedback, Keys
from pegwise.model.rules.additive import Pegs
from pegwise.model.rules.marking import MarkingRule


@dataclass(frozen=True)
class Grid(MarkingRule):
    """The places run along the first row, then the second, and so on."""

    rows: int = 3

    name = "grid"
    summary = "exact and misplaced for each row, then for each column"
    symbols_alike = True

    @property
    def columns(self) -> int:
        return self.pegs // self.rows

    @cached_property
    def lines(self) -> dict[str, list[int]]:
        """The places of each row and each column, by its name."""
        places = np.arange(self.pegs).reshape(self.rows, -1)
        return {
            f"{kind} {number}": line
            for kind, lines in (("row", places), ("column", places.T))
            for number, line in enumerate(lines.tolist(), 1)
        }

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(f"{line} {count}" for line in self.lines for count in Pegs.fields)

    @cached_property
    def radices(self) -> tuple[int, ...]:
        return tuple(len(line) + 1 for line in self.lines.values() for _ in Pegs.fields)

    def score(self, secret: Code, guess: Code) -> Feedback:
        scores = (
            self._pegs(line).score(tuple(secret[p] for p in line), tuple(guess[p] for p in line))
            for line in self.lines.values()
        )
        return tuple(chain.from_iterable(scores))

    def numbers(self, secrets: Codes, guesses: Codes) -> Iterator[Keys]:
        for line in self.lines.values():
            keys = self._pegs(line).keys(secrets[line], guesses[line])
            exact = keys // (len(line) + 1)
            yield exact
            yield keys - exact * (len(line) + 2)

    def feedbacks(self, repeats: bool = True) -> list[Feedback]:
        rows, columns = self._halves()
        return sorted(r + c for exact in rows for r in rows[exact] for c in columns.get(exact, []))

    def feedback_count(self, repeats: bool = True) -> int:
        ways = []
        for lines, length in ((self.rows, self.columns), (self.columns, self.rows)):
            each = Counter(exact for exact, _ in Pegs(length, self.symbols).feedbacks())
            counts = np.ones(1, object)
            for _ in range(lines):
                counts = np.convolve(counts, np.array([each[e] for e in range(length + 1)], object))
            ways.append(counts)
        return int(ways[0] @ ways[1])

    def objection(self, feedback: Feedback, repeats: bool) -> str | None:
        for (name, line), pair in zip(self.lines.items(), _pairs(feedback), strict=True):
            if reason := self._pegs(line).objection(pair, True):
                return f"in {name}, {reason}"
        across, down = sum(feedback[: 2 * self.rows : 2]), sum(feedback[2 * self.rows :: 2])
        if across != down:
            return f"the rows have {across} exact in all, and the columns {down}"
        return None

    def describe(self, feedback: Feedback) -> str:
        return "rows {}; columns {}".format(*self.write(feedback).split(" / "))

    def write(self, feedback: Feedback) -> str:
        pairs = [f"{exact},{misplaced}" for exact, misplaced in _pairs(feedback)]
        return f"{' '.join(pairs[: self.rows])} / {' '.join(pairs[self.rows :])}"

    @classmethod
    def read(cls, text: str) -> Feedback | None:
        """`1,0 0,2 / 1,1 0,0`, or with each pair run together: `10 02 / 11 00`."""
        text = re.sub(r"rows?|columns?", " ", text.lower())
        numbers = re.findall("[0-9]+", text)
        if not numbers or re.search(r'[^0-9\s,;:/|()"]', text) or max(map(len, numbers)) > 60:
            return None
        return tuple(map(int, numbers if min(map(len, numbers)) == 1 else "".join(numbers)))

    def mirrorings(self) -> list[Code]:
        """Two rows exchanged, two columns exchanged, and a square turned over."""
        lines = list(self.lines.values())
        orders = [tuple(chain(*lines[self.rows :]))] if self.rows == self.columns else []
        for a, b in (*pairwise(lines[: self.rows]), *pairwise(lines[self.rows :])):
            moved = dict(zip(a + b, b + a, strict=True))
            orders.append(tuple(moved.get(place, place) for place in range(self.pegs)))
        return orders

    def _pegs(self, line: list[int]) -> Pegs:
        return Pegs(len(line), self.symbols)

    def _halves(self) -> Iterator[dict[int, list[Feedback]]]:
        """What the rows can show, and then the columns, by how many are exact in all."""
        for lines, length in ((self.rows, self.columns), (self.columns, self.rows)):
            by_exact: dict[int, list[Feedback]] = {}
            for pairs in product(Pegs(length, self.symbols).feedbacks(), repeat=lines):
                by_exact.setdefault(sum(e for e, _ in pairs), []).append(tuple(chain(*pairs)))
            yield by_exact


def _pairs(feedback: Feedback) -> list[Feedback]:
    return list(zip(feedback[::2], feedback[1::2], strict=True))
