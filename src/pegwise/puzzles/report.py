"""An answer as plain values, with codes as text: what Python returns and `--json` prints."""

from dataclasses import dataclass

from pegwise.model.codes import Code, Feedback
from pegwise.model.game import Clue
from pegwise.puzzles.parsing.rows import Ignored
from pegwise.puzzles.solve import Answer


@dataclass(frozen=True)
class ReadClue:
    guess: str
    feedback: Feedback
    remaining: int | None
    """How many codes were left after it."""
    line: int | None
    won: bool


@dataclass(frozen=True)
class Change:
    """What the feedback of a clue should have been. Clues are numbered from 1."""

    clue: int
    feedback: Feedback


@dataclass(frozen=True)
class Fits:
    """How many codes fit, and the first of them."""

    count: int
    solutions: list[str]


@dataclass(frozen=True)
class Repaired(Fits):
    changes: list[Change]


@dataclass(frozen=True)
class Reinterpreted(Fits):
    description: str
    option: str | None


@dataclass(frozen=True)
class Solution(Fits):
    """The answer to a puzzle, with how it was read. `docs/scripting.md` lists each field."""

    game: str
    clues: list[ReadClue]
    complete: bool
    """False if more codes may fit than `count`."""
    conditions: list[str]
    assumed: list[str]
    ignored: list[Ignored]
    unneeded: list[int]
    without_repeats: Fits | None
    conflicts: list[tuple[int, ...]]
    repairs: list[Repaired]
    reinterpretations: list[Reinterpreted]
    lies: list[list[Change]]
    """Where lies are allowed: for each of `solutions`, the clues that it makes false."""


def as_changes(clues: dict[int, Clue]) -> list[Change]:
    return [Change(number, clue.feedback) for number, clue in clues.items()]


def report(answer: Answer) -> Solution:
    puzzle, diagnosis, strict = answer.puzzle, answer.diagnosis, answer.without_repeats

    def written(codes: list[Code]) -> list[str]:
        return list(map(puzzle.game.write, codes))

    clues = zip(puzzle.clues, answer.remaining, puzzle.lines, strict=True)
    return Solution(
        count=answer.count,
        solutions=written(answer.solutions),
        game=str(puzzle.game),
        clues=[
            ReadClue(puzzle.game.write(c.guess), c.feedback, n, line, c.won) for c, n, line in clues
        ],
        complete=answer.is_counted,
        conditions=list(puzzle.stated),
        assumed=list(puzzle.assumed),
        ignored=list(puzzle.ignored),
        unneeded=list(answer.unneeded or ()),
        without_repeats=Fits(strict.count, written(strict.first)) if strict else None,
        conflicts=diagnosis.conflicts.sets if diagnosis else [],
        repairs=[
            Repaired(repair.count, written(repair.codes), as_changes(repair.changes))
            for repair in (diagnosis.repairs if diagnosis else [])
        ],
        reinterpretations=[
            Reinterpreted(each.count, written(each.codes), each.description, each.option)
            for each in (diagnosis.reinterpretations if diagnosis else [])
        ],
        lies=[as_changes(puzzle.misscored(code)) for code in answer.solutions if puzzle.game.lies],
    )
