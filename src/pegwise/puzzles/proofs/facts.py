"""The simple facts about a code that a person keeps track of."""

from dataclasses import dataclass, replace

import numpy as np

from pegwise.model.codes import Codes, Mask
from pegwise.model.game import GameSpec

_MOST_COPIES = 4


@dataclass(frozen=True, order=True)
class Fact:
    """That a symbol stands in a place, or has at least so many copies; or that it does not."""

    symbol: int
    copies: int = 0
    place: int | None = None
    true: bool = True

    def __invert__(self) -> "Fact":
        return replace(self, true=not self.true)

    @property
    def intricacy(self) -> int:
        """0 for in, out and in this place; 1 for not in this place; 2 for a count of copies."""
        return 2 if self.copies > 1 else int(self.place is not None and not self.true)

    @property
    def is_plain(self) -> bool:
        return not self.intricacy

    def holds(self, codes: Codes) -> Mask:
        where = codes if self.place is None else codes[self.place, None]
        copies = (where == self.symbol).view(np.uint8).sum(0, np.uint16)
        holds: Mask = (copies >= max(self.copies, 1)) == self.true
        return holds


def affirmations(game: GameSpec) -> list[Fact]:
    """Every fact about the game's codes that is not a denial."""
    symbols = range(len(game.alphabet))
    most = min(game.pegs, _MOST_COPIES) if game.secrets.repeats else 1
    return [
        *(Fact(symbol, copies) for copies in range(1, most + 1) for symbol in symbols),
        *(Fact(symbol, place=place) for place in range(game.pegs) for symbol in symbols),
    ]
