from pathlib import Path
from random import Random

import click

from pegwise import files
from pegwise.cli.options import common
from pegwise.cli.render.output import notice, say, say_json
from pegwise.errors import printable
from pegwise.limits import Limits
from pegwise.model.settings import Settings
from pegwise.puzzles.generation.generator import Riddle, generate
from pegwise.puzzles.generation.page import printable_page
from pegwise.puzzles.generation.writing import NOTATIONS, Style
from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.proofs.reasoning import DIFFICULTIES


@click.command("generate")
@common.game_options
@common.with_options(
    common.option("--count", "How many puzzles (1).", "N", default=1),
    common.option("--clues", "How many clues each has.", "N"),
    common.option("--difficulty", f"One of {', '.join(DIFFICULTIES)}.", "D", DIFFICULTIES),
    common.option(
        "--page", "Also save a page to print, with an answer key.", "HTML", type=common.FILE
    ),
)
@common.group(
    "style",
    Style,
    common.option(
        "--notation", f"One of {', '.join(NOTATIONS)}.", "NAME", NOTATIONS, default="prose"
    ),
    common.option("--language", f"One of {', '.join(LANGUAGES)}.", "L", LANGUAGES, default="en"),
)
@common.seed_option
@common.limit_options()
@common.json_option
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
