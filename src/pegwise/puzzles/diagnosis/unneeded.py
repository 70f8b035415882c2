"""The clues that a puzzle could do without."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from pegwise.limits import Limits
from pegwise.model.codes import Code, Codes, as_codes
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import Filtered, GameState

SAMPLES = 8  # Answers to look near, for a code that shows that a clue is needed.


def unneeded_clues(position: GameState, filtered: Filtered, limits: Limits) -> tuple[int, ...]:
    """Drop clues from the last to the first, each if the others still rule out all that it does."""
    game, clues = position.game, position.clues
    before = (game.secrets.size, *filtered.remaining)
    kept = [at for at in range(len(clues)) if before[at + 1] < before[at]]
    nearby = _neighbours(game, filtered.first[:SAMPLES])
    for at in reversed(kept[:-1]):  # The last one that ruled out a code was the only one to do so.
        others = GameState(game, tuple(clues[other] for other in kept if other != at))
        if not _rules_out_more(clues[at], others, nearby, limits):
            kept.remove(at)
    return tuple(at + 1 for at in range(len(clues)) if at not in kept)


def _rules_out_more(clue: Clue, others: GameState, nearby: Codes, limits: Limits) -> bool:
    game = others.game
    near = nearby.compress(~game.fits(nearby, clue), axis=1)
    for other in others.clues:
        near = near.compress(game.fits(near, other), axis=1)
    if any(others.allows(tuple(code)) for code in near.T.tolist()):
        return True
    return any(not game.fits(block, clue).all() for block in others.blocks(limits))


def _neighbours(game: GameSpec, codes: list[Code]) -> Codes:
    def near(code: Code) -> Iterator[Code]:
        for place, symbol in np.ndindex(game.pegs, len(game.alphabet)):
            yield (*code[:place], symbol, *code[place + 1 :])
        for a, b in combinations(range(game.pegs), 2):
            yield (*code[:a], code[b], *code[a + 1 : b], code[a], *code[b + 1 :])

    return as_codes([each for code in codes for each in islice(near(code), 500)], game.pegs)
