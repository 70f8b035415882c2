"""`CLUE...` on any command: clues, files and pastes in; how they were read out."""

import os
import re
import sys
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from pegwise import files
from pegwise.cli.render.output import notice, say, say_game
from pegwise.errors import BadInput, listed, quoted
from pegwise.model.counting import Counting
from pegwise.model.settings import Settings
from pegwise.puzzles.parsing.reader import read_clue, read_text
from pegwise.puzzles.parsing.rows import Reading, check_clue_count
from pegwise.puzzles.parsing.text import MAX_BYTES, decode
from pegwise.puzzles.puzzle import Puzzle, make_puzzle

clues_argument = click.argument(
    "clues",
    nargs=-1,
    metavar="[CLUE]...",
    shell_complete=lambda _, __, begun: [CompletionItem(begun, "file")],
)

_MOST_NAMED = 20


def read_puzzle(sources: tuple[str, ...], settings: Settings, counting: Counting | None) -> Puzzle:
    check_clue_count(len(sources))
    reading = Reading()
    for source in sources:
        reading.extend(_read(source, settings))
    return make_puzzle(reading, settings, counting)


def say_reading(puzzle: Puzzle, as_json: bool) -> None:
    """What was assumed and ignored. With JSON, the ignored lines still go to standard error."""
    if not as_json:
        say_game(puzzle.game, puzzle.assumed)
        if puzzle.stated:
            say(f"From the text: {'; '.join(puzzle.stated)}.")
        if chatter := puzzle.chatter:
            lines = [*chatter[:_MOST_NAMED], *["more"] * (len(chatter) > _MOST_NAMED)]
            say(f"Skipped as a title or chatter: line{'s' * bool(chatter[1:])} {listed(lines)}.")
    for each in puzzle.ignored:
        (notice if as_json else say)(
            f"Ignored line {each.line}, {quoted(each.text)}: {each.reason}."
        )


def _read(source: str, settings: Settings) -> Reading:
    if source == "-":
        return read_text(decode(_paste()), settings)
    is_file = os.path.exists(source)  # noqa: PTH110 - Path.exists raises on a long clue
    if not is_file and ("\n" in source or source.count("=") > 1):
        return read_text(source, settings)
    if not is_file and "=" in source:
        return read_clue(source, settings)
    if is_file or re.search(r"[/\\]|\.[A-Za-z]+$", source):
        return read_text(decode(files.read(Path(source), MAX_BYTES)), settings)
    if " " in source:
        return read_text(source, settings)
    raise BadInput(
        f"{quoted(source)} is neither a file nor a clue. Write a clue as GUESS=FEEDBACK, "
        "such as 713=1,0 (1 exact, 0 misplaced)."
    )


def _paste() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        notice(f"Paste the puzzle, or type clues such as 713 1 0. End with {end} on a new line.")
    return sys.stdin.buffer.read(MAX_BYTES + 1) if not sys.stdin.isatty() else _typed()


def _typed() -> bytes:
    """A console decodes its own input, and ends it with one Ctrl-D only when read by lines."""
    return "".join(sys.stdin).encode(errors="replace")
