"""Who plays in a match, and what a player may be called."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from pegwise.errors import BadInput, quoted

MAX_NAME = 24
# They join emoji, make regional flags, and are the half-space of Persian.
JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
# An unassigned character is let through: it may be an emoji that is newer than this Python.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


@dataclass(frozen=True)
class Seat:
    name: str
    strategy: str | None = None
    """Set where the computer sits."""
    key: str = ""
    """For whoever must check who sits here. The match makes nothing of it."""
    has_left: bool = False
    departure: str = ""
    """How the player left: `quit`, removed as `absent` or `idle`, or while in the `lobby`."""
    keeps_result: bool = False
    """The player left with nothing more to play for, and so forfeits nothing."""
    is_ready: bool = False
    """For the next round, or for a rematch."""
    browser: str = ""
    """Stored with the player's scores, so that a page can point them out."""

    def __post_init__(self) -> None:
        shown = "".join(c for c in self.name if c not in JOINERS)
        is_printable = all(unicodedata.category(c) not in _UNPRINTABLE for c in shown)
        if not (shown.strip() and is_printable and len(self.name) <= MAX_NAME):
            raise BadInput(f"A name has 1 to {MAX_NAME} printable characters: {quoted(self.name)}.")

    @property
    def is_vacant(self) -> bool:
        return self.departure == "lobby"

    @property
    def forfeits(self) -> bool:
        return self.has_left and not (self.keeps_result or self.is_vacant)


def unique_name(name: str, others: Iterable[Seat]) -> str:
    """A second Ann becomes `Ann (2)`."""
    taken = {_folded(seat.name) for seat in others if not seat.is_vacant}
    numbered = (f"{name[: MAX_NAME - 4]} ({number})" for number in count(2))
    return (
        name if _folded(name) not in taken else next(n for n in numbered if _folded(n) not in taken)
    )


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
