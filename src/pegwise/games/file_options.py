"""Options whose value is the content of a file, such as a word list.

A game's name never names a file. It holds a fingerprint of the content, and a saved game or tree
holds the content itself, as lines.
"""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pegwise import files
from pegwise.errors import BadInput, TooLarge, option, quoted
from pegwise.games.options import GameOption
from pegwise.model.settings import Settings

MAX_BYTES = 20_000_000


def fingerprint(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:8]


def fingerprint_key(name: str) -> str:
    """Where settings keep the fingerprint that a game's name asked for."""
    return f"{name}_fingerprint"


@dataclass(frozen=True)
class FileOption(GameOption):
    """`read` takes the text of the file. The value in a built game is a sequence of lines."""

    noun: str = "file"
    """What the file holds, in a message."""

    def load(self, path: Path, encoding: str | None) -> Any:
        content = files.read(path, MAX_BYTES)
        if len(content) > MAX_BYTES:
            raise TooLarge(f"A {self.noun} has at most {MAX_BYTES // 10**6} MB. Use a shorter one.")
        return self.read(files.decode(content, f"the {self.noun}", encoding))

    def from_python(self, lines: Any) -> Any:
        if isinstance(lines, bytes) or not isinstance(lines, Iterable):
            given = quoted(repr(lines))
            raise BadInput(f"{option(self.name)} takes a path or a {self.noun}, not {given}.")
        if isinstance(lines, Mapping):
            lines = (f"{key}\t{value}" for key, value in lines.items())
        return self.read("\n".join(map(str, lines)))

    def as_change(self, value: Sequence[str]) -> str:
        return f"{self.flag}={fingerprint(value)}"

    def check_fingerprint(self, settings: Settings) -> None:
        """Refuse a game whose name asks for other content than its settings hold."""
        wanted = settings.get(fingerprint_key(self.name))
        if wanted and wanted != fingerprint(settings.get(self.name, ())):
            raise BadInput(
                f"This game was made with a {self.noun} of its own. "
                f"Give that one as {option(self.name)}."
            )
