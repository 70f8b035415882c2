"""What every rule tells about itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pegwise.model.alphabet import Alphabet
from pegwise.model.appearance import KeyPegs, LegendEntry, Mark
from pegwise.model.codes import Code, Codes, Feedback, Ints, Keys
from pegwise.model.settings import Settings


@dataclass(frozen=True)
class Rule(ABC):
    """A way of scoring codes of `pegs` places over `symbols` symbols, any blank included."""

    pegs: int
    symbols: int

    name: ClassVar[str]
    title: ClassVar[str]
    """What it is called in a list of rules."""
    summary: ClassVar[str]
    """What a feedback tells, for a player."""
    places_alike: ClassVar[bool] = False
    """Reordering the places of both codes in the same way changes no feedback."""
    symbols_alike: ClassVar[bool] = False
    """Symbols are only compared for equality: renaming them changes no feedback, and those
    that the secret lacks all score the same."""
    full_marks_win: ClassVar[bool] = True
    """Only the secret itself gets the best feedback. Not so where an anagram gets it too."""
    counts_exact: ClassVar[bool] = False
    """A feedback is how many pegs are exact, and at most one number more."""
    counts_misplaced: ClassVar[bool] = False
    """That other number is how many pegs are misplaced, as in Mastermind."""
    counts_total_only: ClassVar[bool] = False
    """A feedback is only how many symbols are right, wherever they stand."""
    marks: ClassVar[tuple[Mark, ...]] = ()
    """Where a feedback has a number for each place: what each value of it means."""
    has_own_notation: ClassVar[bool] = False
    """Its feedbacks are not told in prose, so a text has one clue on each line."""
    kernel: ClassVar[str | None] = None
    """The compiled scorer that implements it, if there is one. Without one it runs on NumPy."""

    def __init_subclass__(cls) -> None:
        """A subclass that scores in another way must not inherit a fast path for the old way."""
        if "score" in vars(cls) and "kernel" not in vars(cls):
            cls.kernel = None
            cls.terms = vars(cls).get("terms", Rule.terms)  # type: ignore[method-assign]

    @classmethod
    def for_game(cls, pegs: int, alphabet: Alphabet, settings: Settings) -> Self:
        """The rule for such codes. A rule that cannot score them refuses here."""
        return cls(pegs, len(alphabet.labels))

    def normalised(self, settings: Settings) -> Settings:
        """The settings in the form that a game's name should show."""
        return settings

    @property
    def fields(self) -> tuple[str, ...]:
        """What each number of a feedback is called."""
        return (self.name,)

    @abstractmethod
    def score(self, secret: Code, guess: Code) -> Feedback: ...

    @abstractmethod
    def keys(self, secrets: Codes, guesses: Codes) -> Keys:
        """The key of each pair's feedback. Axis 0 is the place; the other axes broadcast."""

    @abstractmethod
    def feedbacks(self, repeats: bool = True) -> list[Feedback]:
        """The feedbacks that can occur, sorted. `repeats` is false if neither code has any."""

    def terms(self, guesses: Codes) -> tuple[Codes, Ints] | None:
        """Where the key is a sum of keys of simpler codes, of which many guesses need only a few:
        those codes, and for each guess (column) which of them to add up."""
        return None

    def feedback_count(self, repeats: bool = True) -> int:
        return len(self.feedbacks(repeats))

    @property
    def key_count(self) -> int:
        """Every key is below this."""
        return self.key(self.feedbacks()[-1]) + 1

    def key(self, feedback: Feedback) -> int:
        return feedback[0]

    def feedback(self, key: int) -> Feedback:
        return (key,)

    def total(self, feedback: Feedback) -> int | None:
        """How many symbols are right wherever they stand, if the feedback tells."""
        return None

    def describe(self, feedback: Feedback) -> str:
        return ", ".join(f"{n} {name}" for n, name in zip(feedback, self.fields, strict=True))

    def spoken(self, feedback: Feedback) -> str:
        """In words, for a screen reader."""
        return self.describe(feedback)

    def write(self, feedback: Feedback) -> str:
        """The shortest way to type it."""
        return " ".join(map(str, feedback))

    @classmethod
    def read(cls, text: str) -> Feedback | None:
        """The numbers of a feedback in a notation of the rule's own, if it is in one."""
        return None

    def objection(self, feedback: Feedback, repeats: bool) -> str | None:
        """Why a feedback cannot occur, if it cannot."""
        possible = self.feedbacks(repeats)
        if feedback in possible:
            return None
        return f"in this game it runs from {possible[0][0]} to {possible[-1][0]}"

    @property
    def columns(self) -> int:
        """How many places stand in one line of a code."""
        return self.pegs

    @property
    def largest_number(self) -> int:
        """That a feedback can hold."""
        return self.pegs

    def key_pegs(self) -> list[list[KeyPegs]]:
        """How a feedback is shown on a board, if not only in words: columns of groups of holes."""
        return []

    def legend(self) -> list[LegendEntry]:
        """How to read a feedback, for someone who has never played."""
        marks = [LegendEntry(each.name, each.meaning, mark=n) for n, each in enumerate(self.marks)]
        return marks[::-1] or [LegendEntry(self.fields[0], self.summary)]

    def exchangeable(self) -> list[list[Code]]:
        """Where symbols are not alike: families of groups of symbols. Exchanging two groups of a
        family, member for member, changes no feedback."""
        return []

    def mirrorings(self) -> list[Code]:
        """Orders of the places that only reorder the numbers of a feedback, and so keep splits."""
        return []


def count(matches: NDArray[np.bool_], kind: DTypeLike = np.uint8) -> Keys:
    """How many places match."""
    counts: Keys = matches.view(np.uint8).sum(0, kind)
    return counts
