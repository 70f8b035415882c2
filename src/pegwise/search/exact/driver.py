"""An exact search from end to end: a good tree to start from, a narrow pass, then the proof."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from pegwise.limits import Limits, clock
from pegwise.model.codes import Code
from pegwise.model.position import Position
from pegwise.search.backend.tables import board_memory
from pegwise.search.exact.checkpoint import Journal
from pegwise.search.exact.executors import Cluster, Threads
from pegwise.search.exact.goal import Goal, perfect_depths
from pegwise.search.exact.objective import Finding, Search
from pegwise.search.exact.root_search import Coordinator
from pegwise.search.exact.subtree_search import Solver
from pegwise.search.exact.tasks import Stopped, Workers
from pegwise.search.greedy.one_step import Scan, best_guess
from pegwise.search.greedy.whole_tree import grow
from pegwise.search.partitions import measures
from pegwise.search.trees.tree import Tree, histogram_of

_WARM_UP = 5  # A narrow pass is quick, and its tree sets a bar that saves far more.
_WORTH_WARMING = 300


class Campaign:
    def __init__(
        self,
        start: Position,
        search: Search,
        limits: Limits,
        checkpoint: Path | None,
        scheduler: str | None,
    ) -> None:
        self.began = clock.now()
        self.start, self.search, self.limits, self.scheduler = start, search, limits, scheduler
        self.count = start.require_candidates(limits).shape[1]
        room = 2 * board_memory(start.game, start.game.guesses.size, self.count, limits.threads)
        limits.require_memory(room, "An exact search", "Give more clues, or use a smaller game.")
        self.left = None if search.max_guesses is None else search.max_guesses - len(start.clues)
        self.journal = Journal(checkpoint, start, asdict(search))
        self.shallowest = int(perfect_depths(self.count, start.game.outcome_count - 1)[-1])

    def finish(self) -> Finding:
        search, left = self.search, self.left
        if search.objective == "worst":
            finding = Finding(self._one_step(measures.LARGEST_PART), self.shallowest)
        else:
            finding = Finding(self._one_step(measures.ENTROPY), 0)
        try:
            if search.objective == "worst":
                self._least_worst(finding)
            else:
                self._least_cost(finding)
        except Stopped:
            finding.stopped = "timeout"
        except KeyboardInterrupt:
            finding.stopped = "interrupt"
        except ConnectionError:
            finding.stopped = "cluster"
        if search.objective == "worst" and left is not None:
            finding.impossible = finding.lower_bound > left
        finding.seconds = clock.now() - self.began
        return finding

    def _least_cost(self, finding: Finding) -> None:
        search, within = self.search, self.left
        within = None if within is None else max(min(within, self.count), 0)
        if search.objective == "wins":
            goal, ceiling = Goal(within, 0, 1, search.consistent), None
        elif within is None:
            goal, ceiling = Goal(consistent=search.consistent), None
        else:
            penalty = self.count * within + 1  # Above any total, so that a loss is never worth it.
            goal, ceiling = (
                Goal(within, 1, penalty, search.consistent),
                None if search.lenient else penalty,
            )
        with self._coordinator(goal, finding) as coordinator:
            try:
                self._run(coordinator, ceiling)
            finally:
                finding.lower_bound = coordinator.lower_bound
                finding.impossible = ceiling is not None and coordinator.lower_bound >= ceiling
                finding.proven = (
                    coordinator.lower_bound >= coordinator.cost and not finding.impossible
                )

    def _least_worst(self, finding: Finding) -> None:
        """Look for a tree that loses no game within one guess less, until there is none."""
        while (worst := len(finding.tree.histogram())) > finding.lower_bound:
            with self._coordinator(
                Goal(worst - 1, 0, 1, self.search.consistent), finding
            ) as coordinator:
                self._run(coordinator, ceiling=1)
            if coordinator.lower_bound:
                finding.lower_bound = worst
            elif coordinator.cost:
                return  # A narrow search found nothing, which proves nothing.
        finding.proven = True

    def _run(self, coordinator: Coordinator, ceiling: int | None) -> None:
        search = self.search
        if self.count >= _WORTH_WARMING and (search.width is None or search.width > 2 * _WARM_UP):
            coordinator.run(_WARM_UP, search.first, ceiling)
        coordinator.run(search.width, search.first, ceiling)

    @contextmanager
    def _coordinator(self, goal: Goal, finding: Finding) -> Iterator[Coordinator]:
        solver = Solver(self.start, goal, self.limits)
        workers: Workers = (
            Cluster(solver, self.scheduler)
            if self.scheduler
            else Threads(solver, self.limits.threads)
        )
        root = finding.tree.root
        coordinator = Coordinator(solver, workers, self.journal, root, self._report)
        with closing(workers):
            try:
                yield coordinator
            finally:
                finding.scores += coordinator.scores
                is_worst = self.search.objective == "worst"
                if not is_worst or len(histogram_of(coordinator.tree)) < len(histogram_of(root)):
                    finding.tree = Tree(self.start, coordinator.tree)

    def _report(self, task: str, done: int, total: int) -> None:
        self.limits.report(task, done, total)
        if self.limits.seconds and clock.now() - self.began > self.limits.seconds:
            raise Stopped

    def _one_step(self, measure: measures.Measure) -> Tree:
        scan, limits = Scan(measure, self.search.consistent), replace(self.limits, seconds=None)

        def opening(position: Position) -> Code:
            return self.search.first or best_guess(position, scan, limits.quiet())

        return grow(self.start, opening, scan, self.count, limits).tree()
