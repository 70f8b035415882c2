from pathlib import Path
from random import Random

import click

from pegwise import files
from pegwise.cli import options
from pegwise.cli.output import notice, say, say_json
from pegwise.errors import printable
from pegwise.limits import Limits
from pegwise.model.settings import Settings
from pegwise.puzzles.generation import Riddle, generate
from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.page import printable_page
from pegwise.puzzles.reasoning import DIFFICULTIES
from pegwise.puzzles.writing import NOTATIONS, Style


@click.command("generate")
@options.game_options
@options.with_options(
    options.option("--count", "How many puzzles (1).", "N", default=1),
    options.option("--clues", "How many clues each has.", "N"),
    options.option("--difficulty", f"One of {', '.join(DIFFICULTIES)}.", "D", DIFFICULTIES),
    options.option(
        "--page", "Also save a page to print, with an answer key.", "HTML", type=options.FILE
    ),
)
@options.group(
    "style",
    Style,
    options.option(
        "--notation", f"One of {', '.join(NOTATIONS)}.", "NAME", NOTATIONS, default="prose"
    ),
    options.option("--language", f"One of {', '.join(LANGUAGES)}.", "L", LANGUAGES, default="en"),
)
@options.seed_option
@options.limit_options()
@options.json_option
def command(
    settings: Settings,
    count: int,
    clues: int | None,
    difficulty: str | None,
    page: Path | None,
    style: Style,
    seed: int | None,
    limits: Limits,
    as_json: bool,
) -> None:
    """Make puzzles with exactly one answer and no clue to spare.

    The answers go to standard error, so the puzzle alone can be saved or piped to solve.
    For example: pegwise generate --game lock --difficulty medium
    """
    game = settings.build()
    style.check(game)
    if page:
        files.check_writable(page)
    riddles = list(generate(game, count, clues, difficulty, Random(seed), limits))
    if as_json:
        say_json({"game": str(game), "puzzles": [_as_fields(riddle, style) for riddle in riddles]})
    else:
        say("\n".join(style.text(game, riddle.clues) for riddle in riddles).rstrip())
        for number, riddle in enumerate(riddles, 1):
            notice(f"Answer {number} ({riddle.difficulty}): {game.write(riddle.answer)}")
    if page:
        files.write(page, printable_page(riddles, style).encode())
        notice(f"Saved the page in {printable(str(page))}.")


def _as_fields(riddle: Riddle, style: Style) -> dict[str, object]:
    game = riddle.game
    return {
        "text": style.text(game, riddle.clues),
        "clues": [{"guess": game.write(c.guess), "feedback": c.feedback} for c in riddle.clues],
        "answer": game.write(riddle.answer),
        "difficulty": riddle.difficulty,
    }
