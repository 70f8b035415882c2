"""The rules under which it matters which pegs were matched, so that no sum gives the feedback."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pegwise.errors import TooLarge
from pegwise.model.codes import Codes, Feedback, Keys, Mask
from pegwise.model.rules.base import Rule

MAX_MARKED_PEGS = 36
MAX_KEYS = 1 << 62


@dataclass(frozen=True)
class MarkingRule(Rule):
    """The key is the numbers of the feedback, read as digits with these `radices`."""

    has_own_notation = True

    def __post_init__(self) -> None:
        if self.pegs > MAX_MARKED_PEGS or self.key_count > MAX_KEYS:
            raise TooLarge(f"That is too many places for the rule {self.name}. Use fewer.")

    @property
    @abstractmethod
    def radices(self) -> tuple[int, ...]: ...

    @abstractmethod
    def numbers(self, secrets: Codes, guesses: Codes) -> Iterable[Keys]:
        """Each number of the feedback in turn, for every pair."""

    def kernel_planes(self, codes: Codes) -> Codes:
        """The codes as its kernel takes them."""
        return codes

    def kernel_lines(self) -> list[list[int]]:
        """The evenly spaced places that its kernel scores together, if it scores lines."""
        return []

    def keys(self, secrets: Codes, guesses: Codes) -> Keys:
        shape = np.broadcast_shapes(secrets.shape, guesses.shape)[1:]
        keys = np.zeros(shape, np.int32 if self.key_count < 1 << 31 else np.int64)
        for radix, number in zip(self.radices, self.numbers(secrets, guesses), strict=True):
            keys *= radix
            keys += number
        return keys

    @property
    def key_count(self) -> int:
        return math.prod(self.radices)

    def key(self, feedback: Feedback) -> int:
        key = 0
        for radix, number in zip(self.radices, feedback, strict=True):
            key = key * radix + number
        return key

    def feedback(self, key: int) -> Feedback:
        numbers = []
        for radix in reversed(self.radices):
            key, number = divmod(key, radix)
            numbers.append(number)
        return tuple(reversed(numbers))


def misplaced_pegs(mine: Sequence[int], theirs: Sequence[int]) -> list[bool]:
    """Which of my pegs are theirs in another place: left to right, while unmatched copies last."""
    unmatched = Counter(t for m, t in zip(mine, theirs, strict=True) if m != t)
    marks = []
    for m, t in zip(mine, theirs, strict=True):
        marks.append(m != t and unmatched[m] > 0)
        unmatched[m] -= marks[-1]
    return marks


def misplaced_masks(mine: Codes, theirs: Codes) -> list[Mask]:
    """`misplaced_pegs` for many pairs."""
    differ, marks = mine != theirs, []
    for place, peg in enumerate(mine):
        copies = (differ & (theirs == peg)).view(np.uint8).sum(0, np.uint8)
        used = (differ[:place] & (mine[:place] == peg)).view(np.uint8).sum(0, np.uint8)
        marks.append(differ[place] & (used < copies))
    return marks
