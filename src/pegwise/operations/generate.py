"""Make puzzles with exactly one answer."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from pegwise import files
from pegwise.limits import Limits
from pegwise.model.codes import Feedback
from pegwise.model.game import GameSpec
from pegwise.puzzles.generation import generator
from pegwise.puzzles.generation.page import printable_page
from pegwise.puzzles.generation.writing import NOTATIONS, Style
from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.proofs.reasoning import DIFFICULTIES

__all__ = ["DIFFICULTIES", "LANGUAGES", "NOTATIONS", "Generated", "generate"]


@dataclass(frozen=True)
class Generated:
    """A puzzle with exactly one answer and no clue to spare. `solve` reads its text back."""

    text: str
    clues: tuple[tuple[str, Feedback], ...]
    answer: str
    difficulty: str


def generate(
    game: GameSpec,
    count: int,
    limits: Limits,
    *,
    clues: int | None = None,
    difficulty: str | None = None,
    notation: str = "prose",
    language: str = "en",
    seed: int | None = None,
    page: Path | None = None,
) -> list[Generated]:
    """`page` is where to save them as a page to print."""
    style = Style(notation, language)
    style.check(game)
    if page:
        files.check_writable(page)
    riddles = list(generator.generate(game, count, clues, difficulty, Random(seed), limits))
    if page:
        files.write(page, printable_page(riddles, style).encode())
    return [
        Generated(
            style.text(game, riddle.clues),
            tuple((game.write(clue.guess), clue.feedback) for clue in riddle.clues),
            game.write(riddle.answer),
            riddle.difficulty,
        )
        for riddle in riddles
    ]
