"""Two methods that a person can follow, on a board of any size.

Each is written as a script: it yields a guess and is sent the clue. A strategy keeps no state, so
the script is run again from the start for each move, on the clues that answer its own guesses.
"""

from abc import abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from pegwise.errors import BadInput, Contradiction, option
from pegwise.limits import Limits
from pegwise.model.blanks import WithBlanks
from pegwise.model.codes import Code, Feedback, Mask, as_column, code_in
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.model.space import Sequences
from pegwise.search.backend.dispatch import can_search_unlisted
from pegwise.search.partitions import measures
from pegwise.search.partitions.sampling import thinned
from pegwise.strategies.base import Move, Strategy

Script = Generator[Code, Feedback, None]

_SMALL_BOARD = 10_000


@dataclass(frozen=True)
class Scripted(Strategy):
    lists = False

    def check(self, game: GameSpec) -> None:
        free = Sequences(game.pegs, len(game.alphabet))
        if (
            game.guesses not in (free, WithBlanks(free))
            or not game.rule.counts_misplaced
            or self.consistent
            or game.lies
        ):
            other = "two-phase" if can_search_unlisted(game) else "entropy"
            raise BadInput(
                "This strategy needs the rule pegs, no lies, and any row of symbols as a guess, "
                f"repeats included. Use {option('strategy', other)}."
            )

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        answers = {clue.guess: clue.feedback for clue in position.clues if not clue.won}
        script = self._script(position.game.pegs, len(position.game.alphabet))
        try:
            guess = next(script)
            while guess in answers:
                guess = script.send(answers[guess])
        except StopIteration:
            raise Contradiction(
                "No code fits these clues. Solve them as a puzzle to see the likely slip."
            ) from None
        return Move(guess, "the next step of the method")

    @abstractmethod
    def _script(self, pegs: int, symbols: int) -> Script: ...


@dataclass(frozen=True)
class ColoursFirst(Scripted):
    """Fill the open places with a new colour, to count it, but for one that tries a known peg."""

    def _script(self, pegs: int, symbols: int) -> Script:
        placed: dict[int, int] = {}
        found: list[int] = []  # a colour for each peg that is known but not yet placed
        ruled_out: set[tuple[int, int]] = set()
        untried = list(range(symbols))
        while len(placed) + len(found) < pegs or len(set(found)) > 1:
            is_counting = len(placed) + len(found) < pegs
            if is_counting and len(untried) <= 1:  # What is left can only be the last colour.
                found += untried * (pegs - len(placed) - len(found))
                if not untried:
                    return
                continue
            filler = untried.pop(0) if is_counting else next(c for c in found if c != found[0])
            code = [placed.get(place, filler) for place in range(pegs)]
            open_places = (
                p for p in range(pegs) if p not in placed and (p, found[0]) not in ruled_out
            )
            if not found:
                found += [filler] * sum((yield tuple(code)))
                del found[: len(placed)]
                continue
            if (spot := next(open_places, None)) is None:
                return
            code[spot] = found[0]
            exact, misplaced = yield tuple(code)
            found += [filler] * (exact + misplaced - len(placed) - 1) if is_counting else []
            ruled_out.add((spot, found[0]))
            # No white peg: the tried colour is right. Two: the filler belongs there.
            if misplaced != 1 and (colour := filler if misplaced else found[0]) in found:
                placed[spot] = colour
                found.remove(colour)
        yield tuple(placed[place] if place in placed else found[0] for place in range(pegs))


@dataclass(frozen=True)
class Divide(Scripted):
    """Count one colour, then lay it as a background around a few places at a time. What the
    background scores is known, so those places are a small board of their own."""

    def _script(self, pegs: int, symbols: int) -> Script:
        (background, _), solved = (yield (0,) * pegs), list[int]()
        while len(solved) < pegs:
            width = max(n for n in range(1, pegs - len(solved) + 1) if symbols**n <= _SMALL_BOARD)
            rest, told = (0,) * (pegs - len(solved) - width), tuple[int, ...]()
            while (step := _small_step(width, symbols, bool(rest), background, told)) and not step[
                1
            ]:
                exact, _ = yield (*solved, *step[0], *rest)
                told = (*told, exact - len(solved))
            if not step:
                return
            solved += step[0]
            background -= step[0].count(0)
        yield tuple(solved)


@lru_cache(maxsize=1 << 14)
def _small_step(
    width: int, symbols: int, has_rest: bool, background: int, told: tuple[int, ...]
) -> tuple[Code, bool] | None:
    """After these exact counts: the next guess on the small board, and whether it is certain."""
    codes = Sequences(width, symbols).listed()
    outside = background - (codes == 0).sum(0)
    fits: Mask = (outside >= 0) & (has_rest | (outside == 0))
    for asked, exact in enumerate(told):
        step = _small_step(width, symbols, has_rest, background, told[:asked])
        assert step is not None
        fits &= (codes == as_column(step[0])).sum(0) + outside == exact
    if np.count_nonzero(fits) < 2:
        return (code_in(codes[:, fits], 0), True) if fits.any() else None
    # One place at a time always tells two codes apart, where the candidates themselves may not.
    left, outside = codes[:, fits], outside[fits]
    single = np.eye(width, dtype=np.uint8)[:, :, None] * left[:, None, :2]
    guesses = np.hstack([thinned(left, 40), single.reshape(width, -1)])
    scores = (guesses[:, :, None] == left[:, None]).sum(0) + outside
    sizes = np.array([np.bincount(row, minlength=width + background + 1) for row in scores])
    return code_in(guesses, int(measures.ENTROPY.costs(sizes).argmin())), False
