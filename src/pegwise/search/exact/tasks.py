"""The unit of an exact search's work: what is sent to a thread or a machine, and saved."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

from pegwise.model.codes import Code
from pegwise.model.game import Clue
from pegwise.search.trees.tree import Node


class Stopped(Exception):
    """The search was told to stop."""


@dataclass(frozen=True)
class Question:
    """After the start and this clue, can one of these guesses lead to a cost below the bar?"""

    clue: Clue | None
    guesses: tuple[Code, ...]
    width: int | None
    bar: int


@dataclass(frozen=True)
class Reply:
    """The least cost and the first tree that has it; or the bar, and no tree."""

    cost: int
    tree: Node | None
    scores: int = 0


class Workers(Protocol):
    """Whoever answers questions about one start and one goal."""

    def count(self) -> int:
        """How many questions can be worked on at once."""

    def ask(self, question: Question) -> "Future[Reply]": ...

    def close(self) -> None: ...
