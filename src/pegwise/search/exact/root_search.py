"""The top of an exact search: it goes through the openings and keeps the best tree so far.

Its course depends only on the answers, never on who gave them or when. So threads change no
result, and a run resumes by being run again with the saved answers.
"""

import math
from collections.abc import Callable
from itertools import accumulate

from pegwise.model.codes import Code
from pegwise.search.exact.checkpoint import Journal
from pegwise.search.exact.scheduler import Dealer, Subproblem
from pegwise.search.exact.subtree_search import Solver
from pegwise.search.exact.tasks import Workers
from pegwise.search.trees.tree import Node, histogram_of

_MOST_OPENINGS = 64  # With more, each is little work, and they are dealt out whole.
_LEAST_SPLIT = 100  # So they are with fewer candidates than this.


class Coordinator:
    """`tree`, `cost` and `lower_bound` hold at every moment, so `report` may stop it at any."""

    def __init__(
        self,
        solver: Solver,
        workers: Workers,
        journal: Journal,
        tree: Node,
        report: Callable[[str, int, int], None],
    ) -> None:
        self.solver, self.goal, self.count = solver, solver.goal, int(solver.secrets.shape[1])
        self.tree, self.cost = tree, self.goal.cost(histogram_of(tree))
        self.lower_bound = int(solver.floors[-1, self.count])
        self.scores = 0
        self._report, self._task = report, "Searching"
        self._dealer = Dealer(workers, journal, self.goal, lambda *done: report(self._task, *done))
        self._width: int | None = None
        self._ceiling = 0

    def run(self, width: int | None, first: Code | None, ceiling: int | None = None) -> None:
        """Improve the tree as far as the width allows, and only to costs below the ceiling.
        Without a width, that raises the lower bound to the cost or the ceiling."""
        self._width = width if self.count > self.solver.narrow_above(width) else None
        self._ceiling = ceiling or self.cost
        if self._bar <= self.lower_bound:
            return
        openings = [(first, 0)] if first else self.solver.options(None, self._width, self._bar)
        openings.sort(key=lambda option: option[0] != self.tree.guess)
        self._raise_bound(min((bound for _, bound in openings), default=self._bar))
        if len(openings) > _MOST_OPENINGS or self.count < _LEAST_SPLIT or self.goal.within == 1:
            self._deal_whole(Subproblem(None, self.count, openings, 0))
        else:
            splits = [(guess, self._parts(guess)) for guess, _ in openings]
            for at, (guess, parts) in enumerate(splits):
                name = f"Opening {self.solver.start.game.write(guess)} ({at + 1} of {len(splits)})"
                later = (self._floor(parts) for _, parts in splits[at + 1 :])
                self._open_with(guess, parts, min(later, default=self._bar), name)
        self._raise_bound(self._bar)

    @property
    def _bar(self) -> int:
        return min(self.cost, self._ceiling)

    def _raise_bound(self, bound: int) -> None:
        if self._width is None:
            self.lower_bound = max(self.lower_bound, min(bound, self._bar))

    def _deal_whole(self, start: Subproblem) -> None:
        self._task = "Searching"
        for reply in self._dealer.settle({start: self._bar}, self._width):
            self.scores += reply.scores
            if start.tree:
                self.tree, self.cost = start.tree, int(start.cost)

    def _parts(self, guess: Code) -> list[Subproblem]:
        """Smallest first."""
        parts = []
        for position in self.solver.start.replies(guess, self.solver.limits):
            self._report("Bounding the openings", 0, 1)
            if not (clue := position.clues[-1]).won:
                options = self.solver.options(clue, self._width, self._bar)
                floor = min((bound for _, bound in options), default=self._bar)
                part = Subproblem(clue, position.count(self.solver.limits), options, floor)
                if guess == self.tree.guess:
                    part.tree = self.tree.replies[clue.feedback]
                    part.cost = self.goal.cost(histogram_of(part.tree), played=1)
                    part.floor = min(part.floor, part.cost)
                parts.append(part)
        return sorted(parts, key=lambda part: part.size)

    def _floor(self, parts: list[Subproblem]) -> int:
        return self.goal.step * self.count + sum(part.floor for part in parts)

    def _open_with(self, guess: Code, parts: list[Subproblem], others: int, name: str) -> None:
        """Solve or refute an opening, as the kernel does a guess. `others` bounds those to come.

        The small parts go first, in one wave, so that the large ones get the tightest bars.
        """
        before = self.cost
        while unsolved := [part for part in parts if part.floor < part.cost]:
            sizes = list(accumulate(part.size for part in unsolved))
            small = sum(4 * size <= sizes[-1] for size in sizes)
            for first, last, kind in ((0, small, "small"), (small, len(sizes), "large")):
                self._raise_bound(min(self._floor(parts), others))
                gap = min(before, self._ceiling) - self._floor(parts)
                if gap <= 0:
                    return
                to_come = sum(part.size for part in unsolved[first:])
                bars = {part: self._bar_for(part, gap, to_come) for part in unsolved[first:last]}
                self._task = f"{name}, {kind} parts"
                for reply in self._dealer.settle(bars, self._width):
                    self.scores += reply.scores
                    if reply.tree:
                        self._join(guess, parts, before)

    def _bar_for(self, part: Subproblem, gap: int, to_come: int) -> int:
        """A part with a tree is solved outright; another is asked for its share of the gap."""
        share = gap if self._width or part.tree else math.ceil(gap * part.size / to_come)
        return int(min(part.floor + share, part.cost))

    def _join(self, guess: Code, parts: list[Subproblem], before: int) -> None:
        cost = self.goal.step * self.count + sum(part.cost for part in parts)
        if cost < before:
            replies = {part.clue.feedback: part.tree for part in parts if part.clue and part.tree}
            wins = sum(part.size for part in parts) < self.count
            self.tree, self.cost = Node(guess, wins, replies), int(cost)
