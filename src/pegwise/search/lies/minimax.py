"""Can a small game always be won within so many guesses, whatever the codemaker answers?

The codemaker may change the code and tell the lies that the game allows. This is plain NumPy over
a table of every outcome; the compiled search knows no lies, since its parts never overlap.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import TooLarge, amount, option
from pegwise.limits import Limits
from pegwise.model.codes import Code, code_in, columns_of
from pegwise.model.position import GameState
from pegwise.search.lies.volumes import capacity, volumes
from pegwise.search.partitions.parts import labelled, outcome_rows, runs_of
from pegwise.search.partitions.symmetry import symmetries_of

MAX_PAIRS = 4_000_000
_MOST_REMEMBERED = 500_000
_WORTH_REDUCING = 4  # guesses left

Numbers = NDArray[np.intp]


class Minimax:
    """`step` is called at each position that is searched, and may raise to end the search."""

    def __init__(
        self, start: GameState, consistent: bool, limits: Limits, step: Callable[[], None]
    ) -> None:
        game = start.game
        if (pairs := start.count(limits) * game.guesses.size) > MAX_PAIRS:
            raise TooLarge(
                f"This position has {amount(pairs)} pairs of a code and a guess. The exact "
                f"codemaker, and a search with lies, take {amount(MAX_PAIRS)}. "
                f"Use a smaller game, or {option('codemaker', 'greedy')}."
            )
        self._game, self._limits, self._step, self._consistent = game, limits, step, consistent
        self._secrets, self._codes = start.require_candidates(limits), game.guesses.listed()
        runs = runs_of(self._codes, self._secrets.shape[1])
        rows = [labelled(game, outcome_rows(game, self._secrets, some)) for some in runs]
        self._table = np.concatenate(rows).T.astype(np.int32)  # [secret, guess]; 0 is the win
        self._own = columns_of(self._secrets, self._codes)
        self._replies = max(int(self._table.max()), 2)
        self._bits = 1 << self._table if self._replies < 24 and not consistent else None
        self._volumes, self._capacity = cache(volumes), cache(capacity)
        self._known: dict[tuple[bytes, bytes, int, int | None], int | None] = {}

    def guess_within(
        self, position: GameState, guesses: int, width: int | None = None, first: Code | None = None
    ) -> Code | None:
        """A guess that always wins within so many, if one is among the `width` likeliest."""
        candidates = position.candidates(self._limits)
        members = columns_of(candidates, self._secrets)
        left = (self._game.lies - position.lie_counts(candidates)).astype(np.intp)
        played = [clue.guess for clue in position.clues]
        if first:
            guess = self._game.guesses.index_of(first)
            return first if self._wins(members, left, played, guess, guesses, width) else None
        found = self._search(members, left, played, guesses, width)
        return None if found is None else code_in(self._codes, found)

    def _search(
        self, members: Numbers, left: Numbers, played: list[Code], guesses: int, width: int | None
    ) -> int | None:
        if len(members) <= min(guesses, 2):  # A true win is always admitted.
            return int(self._own[members[0]])
        most = int(left.max())
        volume = self._volumes(guesses, self._replies, most)[left].sum()
        if guesses <= 1 or volume > self._capacity(guesses, self._replies, most):
            return None
        if guesses == 2 and not most and self._bits is not None and len(members) < 64:
            bits = self._bits[members]  # Their sum is their union only if no two are the same.
            apart = bits.sum(0, np.int32) == np.bitwise_or.reduce(bits)
            wins = (g for g in self._own[members].tolist() if apart[g])
            return next(wins, int(apart.argmax()) if apart.any() else None)
        name = members.tobytes(), left.tobytes(), guesses, width
        if name not in self._known:
            self._step()
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            options = self._options(members, left, played, guesses)[:width]
            wins = (g for g in options if self._wins(members, left, played, g, guesses, width))
            self._known[name] = next(wins, None)
        return self._known[name]

    def _wins(
        self,
        members: Numbers,
        left: Numbers,
        played: list[Code],
        guess: int,
        guesses: int,
        width: int | None,
    ) -> bool:
        """An answer that is true of no candidate leaves less than any other, so it is skipped."""
        labels, played = self._table[members, guess], [*played, code_in(self._codes, guess)]
        sizes = np.bincount(labels, 1 + left * self._replies)[1:]
        for label in 1 + np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]:
            after = left - (labels != label)
            kept = (after >= 0) & (labels != 0)
            if self._search(members[kept], after[kept], played, guesses - 1, width) is None:
                return False
        return True

    def _options(
        self, members: Numbers, left: Numbers, played: list[Code], guesses: int
    ) -> list[int]:
        """The guesses that no answer refutes by volume, those with the lightest answers first."""
        most, total, width = int(left.max()), self._codes.shape[1], self._replies + 1
        ways = self._volumes(guesses - 1, self._replies, most)
        true, false = ways[left], ways[left - 1]
        cells = self._table[members] + np.arange(total) * width
        excess = (true - false).repeat(total) if most else None
        sizes = np.bincount(cells.ravel(), excess, total * width)
        kept = np.full(total, false.sum())
        kept[self._own[members]] -= false
        masses = sizes.reshape(total, width)[:, 1:] + kept[:, None]
        heaviest = masses.max(1)
        useful = heaviest <= self._capacity(guesses - 1, self._replies, most)
        is_candidate = np.zeros(total, bool)
        is_candidate[self._own[members]] = True
        useful &= is_candidate if self._consistent else is_candidate | (heaviest < true.sum())
        if guesses >= _WORTH_REDUCING:
            for symmetry in symmetries_of(self._game, played, self._secrets[:, members]):
                useful &= symmetry.compare(self._codes)[0]
        options = np.flatnonzero(useful)
        order = np.lexsort(((masses[options] ** 2).sum(1), heaviest[options]))
        return list(options[order].tolist())
