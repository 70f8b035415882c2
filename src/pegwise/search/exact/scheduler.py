"""Deal the guesses of some positions out as questions, and gather the answers."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from itertools import pairwise

from pegwise.model.codes import Code
from pegwise.model.game import Clue
from pegwise.search.exact.checkpoint import Journal
from pegwise.search.exact.goal import Goal
from pegwise.search.exact.tasks import Question, Reply, Workers
from pegwise.search.trees.tree import Node

_CANDIDATES_A_QUESTION = 25
_MOST_QUESTIONS = 48
_HEARTBEAT = 0.1


@dataclass(eq=False)
class Subproblem:
    """The start, or what an opening leaves after one feedback."""

    clue: Clue | None
    size: int
    options: list[tuple[Code, int]]
    """Its guesses in order, each with a lower bound."""
    floor: int
    """Its cost is at least this."""
    tree: Node | None = None
    cost: float = math.inf
    """The cost of `tree`."""


@dataclass(frozen=True)
class Dealer:
    workers: Workers
    journal: Journal
    goal: Goal
    report: Callable[[int, int], None]
    """Called often with how many questions are answered, of how many. It may raise to stop."""

    def settle(self, bars: dict[Subproblem, int], width: int | None) -> Iterator[Reply]:
        """Solve each subproblem, or raise its floor to its bar. Yields each reply once it is taken
        in. Of equal costs the earlier batch wins, so the order of the replies changes nothing."""
        queue = [
            (problem, number, batch)
            for problem, bar in bars.items()
            for number, batch in enumerate(_batches(problem, bar))
        ]
        # Every first batch goes before any second one, which then starts with a better bar.
        queue.sort(key=lambda each: (min(each[1], 1), -each[0].size))
        best = {problem: (bar, -1) for problem, bar in bars.items()}
        running: dict[Future[Reply], tuple[Subproblem, int, Question]] = {}
        asked = 0
        while asked < len(queue) or running:
            self.report(asked - len(running), len(queue))
            answered = []
            if asked < len(queue) and len(running) < self.workers.count():
                (problem, number, batch), asked = queue[asked], asked + 1
                question = Question(problem.clue, batch, width, best[problem][0])
                if known := self.journal.recall(self.goal, question):
                    answered.append((problem, number, known))
                else:
                    running[self.workers.ask(question)] = problem, number, question
            else:
                for future in wait(running, _HEARTBEAT, FIRST_COMPLETED).done:
                    problem, number, question = running.pop(future)
                    self.journal.record(self.goal, question, future.result())
                    answered.append((problem, number, future.result()))
            for problem, number, reply in answered:
                if reply.tree and (reply.cost, number) < best[problem]:
                    best[problem] = reply.cost, number
                    problem.tree, problem.cost = reply.tree, reply.cost
                yield reply
        for problem, (cost, _) in best.items():
            problem.floor = cost


def _batches(problem: Subproblem, bar: int) -> Sequence[tuple[Code, ...]]:
    """The first guesses are the hardest to refute, so the batches start small and grow."""
    guesses = [guess for guess, bound in problem.options if bound < bar]
    most = min(max(problem.size // _CANDIDATES_A_QUESTION - 2, 1), _MOST_QUESTIONS)
    ends = sorted({math.ceil(len(guesses) * (n / most) ** 2) for n in range(most + 1)})
    return [tuple(guesses[start:end]) for start, end in pairwise(ends)]
