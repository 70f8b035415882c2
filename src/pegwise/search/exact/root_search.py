"""The top of an exact search: it goes through the openings and keeps the best tree so far.

Its course depends only on the results of its tasks, never on who ran them or when. So threads
change no result, and a search resumes by being run again with the saved results.
"""

import math
from collections.abc import Callable
from itertools import accumulate

from pegwise.model.codes import Code
from pegwise.search.exact.checkpoint import Checkpoint
from pegwise.search.exact.scheduler import Scheduler, Subproblem
from pegwise.search.exact.subtree_search import SubtreeSearch
from pegwise.search.exact.tasks import Executor
from pegwise.search.trees.tree import TreeNode

_MOST_OPENINGS = 64  # With more, each is little work, and they are scheduled whole.
_LEAST_SPLIT = 100  # So they are with fewer candidates than this.


class RootSearch:
    """`tree`, `cost` and `lower_bound` hold at every moment, so `report` may stop it at any."""

    def __init__(
        self,
        subtrees: SubtreeSearch,
        executor: Executor,
        checkpoint: Checkpoint,
        tree: TreeNode,
        report: Callable[[str, int, int], None],
    ) -> None:
        self.subtrees, self.goal, self.count = (
            subtrees,
            subtrees.goal,
            int(subtrees.secrets.shape[1]),
        )
        self.tree, self.cost = tree, self.goal.cost(tree, subtrees.start.game)
        self.lower_bound = subtrees.lower_bound
        self.scores = 0
        self._report, self._stage = report, "Searching"
        self._scheduler = Scheduler(
            executor, checkpoint, self.goal, lambda *done: report(self._stage, *done)
        )
        self._width: int | None = None
        self._cutoff = 0

    def run(self, width: int | None, first: Code | None, cutoff: int | None = None) -> None:
        """Improve the tree as far as the width allows, and only to costs below the cutoff.
        Without a width, that raises the lower bound to the cost or the cutoff."""
        self._width = width if self.count > self.subtrees.narrow_above(width) else None
        self._cutoff = cutoff or self.cost
        if self._upper_bound <= self.lower_bound:
            return
        openings = (
            [(first, 0)] if first else self.subtrees.moves(None, self._width, self._upper_bound)
        )
        openings.sort(key=lambda move: move[0] != self.tree.guess)
        self._raise_bound(min((bound for _, bound in openings), default=self._upper_bound))
        if len(openings) > _MOST_OPENINGS or self.count < _LEAST_SPLIT or self.goal.within == 1:
            self._schedule_whole(Subproblem(None, self.count, openings, 0))
        else:
            splits = [(guess, self._parts(guess)) for guess, _ in openings]
            for at, (guess, parts) in enumerate(splits):
                name = (
                    f"Opening {self.subtrees.start.game.write(guess)} ({at + 1} of {len(splits)})"
                )
                later = (self._lower_bound_of(parts) for _, parts in splits[at + 1 :])
                self._open_with(guess, parts, min(later, default=self._upper_bound), name)
        self._raise_bound(self._upper_bound)

    @property
    def _upper_bound(self) -> int:
        return min(self.cost, self._cutoff)

    def _raise_bound(self, bound: int) -> None:
        if self._width is None:
            self.lower_bound = max(self.lower_bound, min(bound, self._upper_bound))

    def _schedule_whole(self, start: Subproblem) -> None:
        self._stage = "Searching"
        for result in self._scheduler.settle({start: self._upper_bound}, self._width):
            self.scores += result.scores
            if start.tree:
                self.tree, self.cost = start.tree, int(start.cost)

    def _parts(self, guess: Code) -> list[Subproblem]:
        """Smallest first."""
        parts = []
        for position in self.subtrees.start.replies(guess, self.subtrees.limits):
            self._report("Bounding the openings", 0, 1)
            if not (clue := position.clues[-1]).won:
                moves = self.subtrees.moves(clue, self._width, self._upper_bound)
                lower_bound = min((bound for _, bound in moves), default=self._upper_bound)
                part = Subproblem(clue, position.count(self.subtrees.limits), moves, lower_bound)
                if guess == self.tree.guess:
                    part.tree = self.tree.replies[clue.feedback]
                    part.cost = self.goal.cost(part.tree, position.game, played=1)
                    part.lower_bound = min(part.lower_bound, part.cost)
                parts.append(part)
        return sorted(parts, key=lambda part: part.size)

    def _lower_bound_of(self, parts: list[Subproblem]) -> int:
        return self.goal.step * self.subtrees.mass + sum(part.lower_bound for part in parts)

    def _open_with(self, guess: Code, parts: list[Subproblem], others: int, name: str) -> None:
        """Solve or refute an opening, as the kernel does a guess. `others` bounds those to come.

        The small parts go first, in one wave, so that the large ones get the tightest bounds.
        """
        before = self.cost
        while unsolved := [part for part in parts if part.lower_bound < part.cost]:
            sizes = list(accumulate(part.size for part in unsolved))
            small = sum(4 * size <= sizes[-1] for size in sizes)
            for first, last, kind in ((0, small, "small"), (small, len(sizes), "large")):
                self._raise_bound(min(self._lower_bound_of(parts), others))
                gap = min(before, self._cutoff) - self._lower_bound_of(parts)
                if gap <= 0:
                    return
                to_come = sum(part.size for part in unsolved[first:])
                upper_bounds = {
                    part: self._upper_bound_for(part, gap, to_come) for part in unsolved[first:last]
                }
                self._stage = f"{name}, {kind} parts"
                for result in self._scheduler.settle(upper_bounds, self._width):
                    self.scores += result.scores
                    if result.tree:
                        self._join(guess, parts, before)

    def _upper_bound_for(self, part: Subproblem, gap: int, to_come: int) -> int:
        """A part with a tree is solved outright; another is asked for its share of the gap."""
        share = gap if self._width or part.tree else math.ceil(gap * part.size / to_come)
        return int(min(part.lower_bound + share, part.cost))

    def _join(self, guess: Code, parts: list[Subproblem], before: int) -> None:
        cost = self.goal.step * self.subtrees.mass + sum(part.cost for part in parts)
        if cost < before:
            replies = {part.clue.feedback: part.tree for part in parts if part.clue and part.tree}
            wins = sum(part.size for part in parts) < self.count
            self.tree, self.cost = TreeNode(guess, wins, replies), int(cost)
