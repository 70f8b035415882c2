"""A mark for each place, as on boards whose key pegs stand beside their code pegs."""

import re
from collections.abc import Iterator
from itertools import product

import numpy as np

from pegwise.model.appearance import Mark
from pegwise.model.codes import Code, Codes, Feedback, Keys
from pegwise.model.rules.marking import MarkingRule, misplaced_masks, misplaced_pegs

_NAMES = ("absent", "elsewhere", "exact")
_SPELLINGS = ("0xb._-⬛⬜", "1y?🟨🟦", "2g🟩🟧")
_SIGNS = {sign: mark for mark, signs in enumerate(_SPELLINGS) for sign in signs}


class Slots(MarkingRule):
    name = kernel = "slots"
    title = "A mark for each place"
    marks = (
        Mark("absent", "×", "#565b63", "#ffffff", "#fffaf0"),
        Mark("elsewhere", "↔", "#f2cb2f", "#000000", "#fbe89a"),
        Mark("exact", "✓", "#1e7d3c", "#ffffff", "#a9dfb4"),
    )
    summary = "a mark for each place: 2 exact, 1 elsewhere, 0 absent"
    symbols_alike = True

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(f"place {place + 1}" for place in range(self.pegs))

    @property
    def radices(self) -> tuple[int, ...]:
        return (3,) * self.pegs

    def score(self, secret: Code, guess: Code) -> Feedback:
        marks = zip(secret, guess, misplaced_pegs(guess, secret), strict=True)
        return tuple(2 if s == g else int(elsewhere) for s, g, elsewhere in marks)

    def numbers(self, secrets: Codes, guesses: Codes) -> Iterator[Keys]:
        marks = zip(secrets == guesses, misplaced_masks(guesses, secrets), strict=True)
        return (exact * np.uint8(2) + elsewhere for exact, elsewhere in marks)

    def feedbacks(self, repeats: bool = True) -> list[Feedback]:
        return [f for f in product(range(3), repeat=self.pegs) if not self.objection(f, repeats)]

    def feedback_count(self, repeats: bool = True) -> int:
        return self.key_count - self.pegs

    def objection(self, feedback: Feedback, repeats: bool) -> str | None:
        if max(feedback) > 2:
            return "a mark is 2 (exact), 1 (elsewhere) or 0 (absent)"
        if feedback.count(2) == self.pegs - 1 and 1 in feedback:
            return "with all the others in place, the last one has nowhere else to go"
        return None

    def describe(self, feedback: Feedback) -> str:
        return ", ".join(_NAMES[mark] if mark < 3 else str(mark) for mark in feedback)

    def write(self, feedback: Feedback) -> str:
        return "".join(map(str, feedback))

    @classmethod
    def read(cls, text: str) -> Feedback | None:
        """`21002`, `gy..g`, a row of coloured squares, or the words of `describe`."""
        text = re.sub("|".join(_NAMES), lambda name: str(_NAMES.index(name[0])), text.lower())
        signs = re.sub(r"[\s,|]", "", text)
        return tuple(_SIGNS[s] for s in signs) if signs and _SIGNS.keys() >= {*signs} else None
