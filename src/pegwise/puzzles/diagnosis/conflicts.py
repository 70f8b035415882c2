"""The smallest sets of clues that cannot all be true."""

from dataclasses import dataclass

from pegwise.model.game import Clue, GameSpec
from pegwise.puzzles.code_sets import CodeSet, clue_sets, everything, irreducible

MAX_CONFLICTS = 100
_EFFORT = 3 * 10**10  # in bits intersected, with a floor for each step: about a second


@dataclass(frozen=True)
class Conflicts:
    sets: list[tuple[int, ...]]
    """Clue numbers. No clue can be left out of any set."""
    smallest: bool
    """Whether it is proven that no set is smaller."""


class _OutOfEffort(Exception):
    pass


def smallest_conflicts(game: GameSpec, clues: tuple[Clue, ...], threads: int = 1) -> Conflicts:
    search = _Search(clue_sets(game, clues, threads), everything(game))
    some = tuple(irreducible(search.secrets, search.fits))
    try:
        for size in range(1, len(some) + 1):
            search.extend((), search.secrets, list(range(len(clues))), size)
            if search.found:
                break
    except _OutOfEffort:
        pass
    sets = sorted(tuple(sorted(at + 1 for at in each)) for each in search.found or [some])
    return Conflicts(sets, bool(search.found) or not some)


class _Search:
    def __init__(self, fits: list[CodeSet], secrets: CodeSet) -> None:
        self.fits, self.secrets = fits, secrets
        self.found: list[tuple[int, ...]] = []
        self.steps_left = _EFFORT // (secrets.bit_length() + 30_000)

    def extend(self, chosen: tuple[int, ...], left: CodeSet, free: list[int], room: int) -> None:
        """Every conflict must rule out the last code that is left, so branch on how it does."""
        if not left:
            self.found.append(chosen)
            if len(self.found) == MAX_CONFLICTS:
                raise _OutOfEffort
        elif room:
            code = left.bit_length() - 1
            against = [at for at in free if not self.fits[at] >> code & 1]
            self.steps_left -= len(free) + len(against)
            if self.steps_left < 0:
                raise _OutOfEffort
            for at in against:
                free = [other for other in free if other != at] if room > 1 else free
                self.extend((*chosen, at), left & self.fits[at], free, room - 1)
