"""Wordle's hard mode: a guess must use what the clues have shown.

A clue shows features of the secret: that a symbol stands in a place, or that there are more than so
many copies of it. A guess is legal if it has every feature that was shown.
"""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from pegwise.errors import counted
from pegwise.model.codes import Code, Codes, Mask
from pegwise.model.game import Clue, GameSpec

_EXACT = 2


def shown(clues: Iterable[Clue]) -> tuple[set[tuple[int, int]], Counter[int]]:
    """Each place that was marked exact with its symbol, and the most copies marked in one clue."""
    placed, copies = set[tuple[int, int]](), Counter[int]()
    for clue in clues:
        marked = list(zip(clue.guess, clue.feedback, strict=True))
        placed |= {(place, s) for place, (s, mark) in enumerate(marked) if mark == _EXACT}
        copies |= Counter(symbol for symbol, mark in marked if mark)
    return placed, copies


def legal(clues: Iterable[Clue], guesses: Codes) -> Mask:
    (placed, copies), is_legal = shown(clues), np.ones(guesses.shape[1], bool)
    for place, symbol in placed:
        is_legal &= guesses[place] == symbol
    for symbol, least in copies.items():
        is_legal &= (guesses == symbol).sum(0) >= least
    return is_legal


def objection(game: GameSpec, clues: Iterable[Clue], guess: Code) -> str | None:
    """Why the guess is not legal, as the end of a sentence."""
    (placed, copies), labels = shown(clues), game.alphabet.labels
    for place, symbol in sorted(placed):
        if guess[place] != symbol:
            return f"must keep {labels[symbol]} in place {place + 1} in hard mode"
    for symbol, least in sorted(copies.items()):
        if guess.count(symbol) < least:
            times = f" {counted(least, 'time')}" * (least > 1)
            return f"must hold {labels[symbol]}{times} in hard mode"
    return None


def features(game: GameSpec, codes: Codes) -> Mask:
    """[feature, code]. A clue shows just the features that its guess and the secret share."""
    holds = codes[:, None] == np.arange(game.rule.symbols, dtype=np.uint8)[:, None]
    more_than = holds.sum(0, np.uint8) > np.arange(game.pegs, dtype=np.uint8)[:, None, None]
    return np.concatenate([holds, more_than]).reshape(2 * game.pegs * game.rule.symbols, -1)
