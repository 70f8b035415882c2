"""Read clues, pasted texts and files as one puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pegwise import files
from pegwise.games.names import completed
from pegwise.model.counting import Counting
from pegwise.model.settings import Settings
from pegwise.puzzles.parsing.reader import read_clue, read_reply, read_text, split_clue
from pegwise.puzzles.parsing.rows import Reading, check_clue_count
from pegwise.puzzles.parsing.text import MAX_BYTES, decode
from pegwise.puzzles.puzzle import Puzzle, make_puzzle

__all__ = [
    "MAX_BYTES",
    "OneClue",
    "Puzzle",
    "Source",
    "is_one_clue",
    "read",
    "read_reply",
    "split_clue",
]


@dataclass(frozen=True)
class OneClue:
    """`GUESS=FEEDBACK`. Unlike a line of a text, it is refused if it cannot be read."""

    text: str


Source = OneClue | str | bytes | Path
"""One clue, a text as people post it, the content of a file, or a file."""


def read(
    sources: Sequence[Source],
    settings: Settings,
    counting: Counting | None = None,
    encoding: str | None = None,
) -> Puzzle:
    """What the settings leave unsaid about the game is taken from the sources."""
    check_clue_count(len(sources))
    reading = Reading()
    for source in sources:
        source = files.read(source, MAX_BYTES) if isinstance(source, Path) else source
        source = decode(source, encoding) if isinstance(source, bytes) else source
        reading.extend(
            read_text(source, settings)
            if isinstance(source, str)
            else read_clue(source.text, settings)
        )
    return make_puzzle(reading, settings, counting)


def is_one_clue(text: str, settings: Settings) -> bool:
    """Whether a text has the form `GUESS=FEEDBACK`."""
    if "\n" in text or "=" not in text:
        return False
    symbols = completed(settings).symbols
    return " " not in text if symbols and "=" in symbols.signs else text.count("=") == 1
