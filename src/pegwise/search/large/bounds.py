"""What the clues plainly say of places and counts, to narrow a search among unlisted codes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pegwise.model.codes import Mask, as_codes
from pegwise.model.position import GameState

Numbers = NDArray[np.int32]


@dataclass(frozen=True)
class SymbolBounds:
    """The clues as arrays, and what follows from each of them with the rules."""

    holds: Mask
    """[place, symbol, clue]: the guess has that symbol there."""
    exact: Numbers
    total: Numbers | None
    """`None` where the rule tells none."""
    allowed: Mask
    """[place, symbol]"""
    least: Numbers
    most: Numbers
    """Copies of each symbol."""


def deduce(position: GameState) -> SymbolBounds:
    game, clues = position.game, position.clues
    secrets = game.secrets.sequences
    assert secrets
    pegs, symbols = game.pegs, len(game.alphabet)
    guesses = as_codes([clue.guess for clue in clues], pegs)
    holds = guesses[:, None] == np.arange(symbols, dtype=np.uint8)[:, None]
    exact = np.array([clue.feedback[0] for clue in clues], np.int32)
    allowed = ~holds[:, :, exact == 0].any(2)
    if secrets.never_first is not None:
        allowed[0, secrets.never_first] = False
    least = np.zeros(symbols, np.int32)
    most = np.full(symbols, pegs if game.secrets.repeats else 1, np.int32)
    if game.rule.total(game.full_marks) is None:
        return SymbolBounds(holds, exact, None, allowed, least, most)

    total, shown = (
        np.array([sum(clue.feedback) for clue in clues], np.int32),
        holds.sum(0, np.int32),
    )
    for _ in range(3):
        # A symbol supplies what the others cannot, and no more than they must leave to it.
        low, high = np.minimum(shown, least[:, None]), np.minimum(shown, most[:, None])
        needed, room = total - high.sum(0) + high, total - low.sum(0) + low
        least = np.maximum(least, np.minimum(needed, shown).max(1, initial=0), dtype=np.int32)
        ceiling = np.where(shown > room, room, shown + pegs - total).min(1, initial=pegs)
        most = np.minimum(most, ceiling.clip(0), dtype=np.int32)
    return SymbolBounds(holds, exact, total, allowed & (most > 0), least, most)
