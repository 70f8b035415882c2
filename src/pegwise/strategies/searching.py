"""The strategies that look further than one guess: `lookahead` and `optimal`."""

from dataclasses import dataclass
from random import Random

from pegwise.errors import BadInput, option
from pegwise.limits import Limits
from pegwise.model.codes import code_in
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.exact.objective import SearchOptions, SearchResult
from pegwise.search.exact.optimise import optimise
from pegwise.strategies.base import Move, Plan, Strategy

USUAL_WIDTH = 3


@dataclass(frozen=True)
class Lookahead(Strategy):
    """The exact search, kept to the most promising guesses at each large position.

    It starts from the tree of `entropy` and keeps only improvements, so it is never worse. With
    `max_guesses` it wins as many games as it can within them, and then has the least total.
    """

    objective: str = "mean"

    heeds = frozenset({"max_guesses", "width"})

    def check(self, game: GameSpec) -> None:
        if game.lies:
            raise BadInput(
                "This strategy takes every feedback as true. "
                f"Against lies use {option('strategy', 'knuth')}, "
                "or an optimal tree."
            )

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        candidates = position.require_candidates(limits)
        if candidates.shape[1] <= 2:
            return Move(code_in(position.likeliest(limits)[0], 0), "the first code that fits")
        finding = self._search(position, limits)
        aim = f"the most wins within {self.max_guesses}" if self.max_guesses else "the least mean"
        sure = "proven" if finding.proven else "the best found by looking ahead"
        return Move(finding.tree.opening, f"the way to {aim} ({sure})")

    def plan(self, start: GameState, rng: Random, limits: Limits) -> Plan:
        return self._search(start, limits).tree

    def _width(self) -> int | None:
        return self.width or USUAL_WIDTH

    def _search(self, position: GameState, limits: Limits) -> SearchResult:
        first = None if position.clues else self.opening
        search = SearchOptions(
            self.objective, self.max_guesses, self.consistent, first, self._width(), lenient=True
        )
        finding = optimise(position, search, limits)
        if finding.stopped == "interrupt":
            raise KeyboardInterrupt
        return finding


@dataclass(frozen=True)
class Optimal(Lookahead):
    """The exact search over every guess."""

    heeds = frozenset({"max_guesses"})

    def _width(self) -> int | None:
        return None
