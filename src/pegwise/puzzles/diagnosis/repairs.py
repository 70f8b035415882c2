"""The fewest clues to change so that some code fits, and how likely each such change is."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pegwise.limits import Limits
from pegwise.model.codes import Code, Codes, as_codes, each_code
from pegwise.model.game import Clue, GameSpec
from pegwise.threads import in_threads

MAX_REPAIRS = 10_000
_CODES_SHOWN = 10
_ODDS_A_PEG = 0.05  # Each further peg that must have been wrong makes a slip this much rarer.
_ODDS_OF_A_SWAP = 0.02
_ODDS_OF_A_FALSE_WIN = 0.001

_Changes = tuple[tuple[int, int], ...]  # for each clue that changes: its index and its outcome


@dataclass(frozen=True)
class Repair:
    changes: dict[int, Clue]
    """What each clue should have been, by its number."""
    count: int
    codes: list[Code]
    """The first of the codes that it leaves."""


def smallest_repairs(game: GameSpec, clues: tuple[Clue, ...], limits: Limits) -> list[Repair]:
    """Every repair of the least size, likeliest first; at most `MAX_REPAIRS` of them.

    Each code implies one repair: the feedbacks that it would have given. By Bayes' rule a repair
    is as likely as its slips are common, times the number of codes that it leaves.
    """
    guesses = as_codes([clue.guess for clue in clues], game.pegs)
    least = len(clues)
    counts: Counter[_Changes] = Counter()
    codes: dict[_Changes, list[Code]] = {}

    def nearest(block: Codes) -> tuple[int, Codes]:
        broken = np.zeros(block.shape[1], np.int16)
        for clue in clues:
            broken += ~game.fits(block, clue)
            hopeful = broken <= least
            if 2 * np.count_nonzero(hopeful) < len(hopeful):
                block, broken = block.compress(hopeful, axis=1), broken[hopeful]
        fewest = int(broken.min(initial=len(clues) + 1))
        return fewest, block.compress(broken == fewest, axis=1)

    for fewest, block in in_threads(nearest, game.secrets.blocks(), limits.threads):
        if fewest < least:
            least, counts, codes = fewest, Counter(), {}
        if fewest == least:
            outcomes = game.outcomes(block[:, None, :], guesses[:, :, None]).astype(np.int64)
            outcomes[np.array([game.fits(block, clue) for clue in clues])] = -1
            _gather(block, outcomes, counts, codes)

    repairs = [
        Repair(
            {at + 1: game.clue_for(clues[at].guess, o) for at, o in changes}, count, codes[changes]
        )
        for changes, count in sorted(counts.items())
    ]
    return sorted(repairs, key=lambda repair: -_odds(repair, clues))


def _gather(
    block: Codes,
    outcomes: NDArray[np.int64],
    counts: Counter[_Changes],
    codes: dict[_Changes, list[Code]],
) -> None:
    order = np.lexsort(outcomes)
    outcomes = outcomes[:, order]
    starts = np.flatnonzero(np.r_[True, (outcomes[:, 1:] != outcomes[:, :-1]).any(0)]).tolist()
    for start, stop in zip(starts, [*starts[1:], len(order)], strict=True):
        changes = tuple((at, o) for at, o in enumerate(outcomes[:, start].tolist()) if o >= 0)
        if changes in counts or len(counts) < MAX_REPAIRS:
            counts[changes] += stop - start
            first = codes.setdefault(changes, [])
            first += each_code(block[:, order[start:stop][: _CODES_SHOWN - len(first)]])


def _odds(repair: Repair, clues: tuple[Clue, ...]) -> float:
    """In logarithms: with many slips the odds themselves would round to zero."""
    slips = (_slip(clues[number - 1], true) for number, true in repair.changes.items())
    return float(np.log(repair.count)) + sum(slips)


def _slip(given: Clue, true: Clue) -> float:
    errors = [g - t for g, t in zip(given.feedback, true.feedback, strict=True)]
    # A peg of the wrong colour is one slip, not a missing one and an extra one.
    pegs = max(sum(e for e in errors if e > 0), -sum(e for e in errors if e < 0))
    odds = pegs * np.log(_ODDS_A_PEG)
    if given.feedback[::-1] == true.feedback:
        odds = max(odds, np.log(_ODDS_OF_A_SWAP))
    return float(odds + (np.log(_ODDS_OF_A_FALSE_WIN) if given.won != true.won else 0))
