"""A user's own rule: a plain function, asked once about every pair of codes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import BadInput, TooLarge, amount, quoted
from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import Code, Codes, Feedback, Keys, as_column, columns_of, each_code
from pegwise.model.rules.base import Rule
from pegwise.model.space import Space

Scorer = Callable[[Any, Any], int | Sequence[int]]
"""From a secret and a guess, each a sequence of symbols, to one whole number or several."""

MAX_PAIRS = 30_000_000


@dataclass(frozen=True)
class RuleTable:
    """All that a function returned, which is how a file keeps the rule."""

    feedbacks: tuple[Feedback, ...]
    keys: bytes = field(repr=False)
    """For each secret and each guess, its place in `feedbacks`, as four bytes, low byte first."""


@dataclass(frozen=True)
class Custom(Rule):
    """Nothing is assumed of the function: no symmetry, and no meaning in its numbers."""

    function: Scorer | RuleTable
    alphabet: Alphabet
    secrets: Space
    guesses: Space

    name = "custom"
    title = "Your own"
    summary = "what your function returns"
    full_marks_win = False

    def __post_init__(self) -> None:
        if (pairs := self.secrets.size * self.guesses.size) > MAX_PAIRS:
            raise TooLarge(
                f"A rule in Python is asked about every pair of codes: {amount(pairs)} here, and "
                f"the most is {amount(MAX_PAIRS)}. Use a smaller game."
            )
        if isinstance(self.function, RuleTable) and len(self.function.keys) != 4 * pairs:
            raise BadInput("its rule does not cover every pair of codes.")

    @cached_property
    def fields(self) -> tuple[str, ...]:
        code = self.secrets.code_at(0)
        return tuple(f"number {n + 1}" for n in range(len(self.score(code, code))))

    def score(self, secret: Code, guess: Code) -> Feedback:
        if isinstance(self.function, RuleTable):
            return self.feedback(self.keys(as_column(secret), as_column(guess)).item())
        return _as_feedback(self.function(self._spelt(secret), self._spelt(guess)))

    def tabulated(self) -> RuleTable:
        keys, feedbacks = self._table
        return RuleTable(tuple(feedbacks), keys.astype("<i4").tobytes())

    @property
    def largest_number(self) -> int:
        return max(map(max, self._table[1]))

    def keys(self, secrets: Codes, guesses: Codes) -> Keys:
        return self._table[0][_columns(secrets, self._codes[0]), _columns(guesses, self._codes[1])]

    def feedbacks(self, repeats: bool = True) -> list[Feedback]:
        return self._table[1]

    def key(self, feedback: Feedback) -> int:
        return self._table[1].index(feedback)

    def feedback(self, key: int) -> Feedback:
        return self._table[1][key]

    def describe(self, feedback: Feedback) -> str:
        return self.write(feedback)

    def objection(self, feedback: Feedback, repeats: bool) -> str | None:
        return None if feedback in self._table[1] else "the rule never gives it"

    def _spelt(self, code: Code) -> Sequence[str]:
        symbols = tuple(self.alphabet.labels[symbol] for symbol in code)
        return "".join(symbols) if self.alphabet.is_compact else symbols

    @cached_property
    def _codes(self) -> tuple[Codes, Codes]:
        return self.secrets.listed(), self.guesses.listed()

    @cached_property
    def _table(self) -> tuple[NDArray[np.int32], list[Feedback]]:
        """The key of each secret and guess, and the feedback of each key."""
        if isinstance(self.function, RuleTable):
            saved = np.frombuffer(self.function.keys, "<i4")
            return saved.reshape(self.secrets.size, -1), list(self.function.feedbacks)
        secrets, guesses = ([*map(self._spelt, each_code(codes))] for codes in self._codes)
        table, seen = np.empty((len(secrets), len(guesses)), np.int32), dict[object, int]()
        for row, secret in zip(table, secrets, strict=True):
            results = (self.function(secret, guess) for guess in guesses)
            plain = (r if isinstance(r, int | tuple) else _as_feedback(r) for r in results)
            row[:] = [seen.setdefault(result, len(seen)) for result in plain]
        given = list(map(_as_feedback, seen))
        feedbacks = sorted(set(given))
        if len(set(map(len, feedbacks))) > 1:
            raise BadInput("A rule must return as many numbers for one pair as for another.")
        keys = {feedback: key for key, feedback in enumerate(feedbacks)}
        return np.array([keys[feedback] for feedback in given], np.int32)[table], feedbacks


def _as_feedback(result: object) -> Feedback:
    numbers = result if isinstance(result, tuple | list) and result else (result,)
    if not all(isinstance(n, Integral | np.bool_) and 0 <= int(n) < 10**6 for n in numbers):
        raise BadInput(
            "A rule returns a whole number from 0 to 999,999, or a tuple of them, "
            f"not {quoted(repr(result))}."
        )
    return tuple(map(int, numbers))


def _columns(wanted: Codes, codes: Codes) -> NDArray[np.intp]:
    """A code that is not in the game gets a neighbour's column; `GameState.allows` rejects it."""
    found = columns_of(wanted.reshape(len(codes), -1), codes)
    return found.clip(max=codes.shape[1] - 1).reshape(wanted.shape[1:])
