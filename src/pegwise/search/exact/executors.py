"""Who answers the questions of an exact search: threads here, or a Dask cluster."""

import threading
import time
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import BadInput, quoted
from pegwise.limits import Limits
from pegwise.model.position import Position
from pegwise.search.backend import compiled
from pegwise.search.exact.goal import Goal
from pegwise.search.exact.subtree_search import Solver
from pegwise.search.exact.tasks import Question, Reply

_CONNECT_SECONDS = 10
_WORTH_ASSISTING = 0.02  # seconds that a question has been open


class Threads:
    """One question can be most of the work, so a thread with nothing to do assists with it."""

    def __init__(self, solver: Solver, threads: int) -> None:
        self._solver, self._threads = solver, threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="pegwise")
        self._lock, self._is_closed = threading.Lock(), False
        self._open: dict[Question, float] = {}  # with the time at which each was asked
        self._assisting: dict[Question, NDArray[np.uint8]] = {}  # with the flag that ends it

    def count(self) -> int:
        """One more than the threads, so that none waits for its next question."""
        return self._threads + (self._threads > 1)

    def ask(self, question: Question) -> "Future[Reply]":
        with self._lock:
            self._open[question] = time.monotonic()
            self._dismiss(list(self._assisting))
        return self._pool.submit(self._answer, question)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._dismiss(list(self._assisting))
        self._solver.stop()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _answer(self, question: Question) -> Reply:
        reply = self._solver.answer(question)
        with self._lock:
            self._open.pop(question, None)
            self._dismiss([question])
            long_ago = time.monotonic() - _WORTH_ASSISTING
            slow = [q for q, at in self._open.items() if at < long_ago and q not in self._assisting]
            is_idle = len(self._open) + len(self._assisting) < self._threads
            if slow and is_idle and not self._is_closed:
                stop = self._assisting[slow[0]] = compiled.aligned((1,))
                self._pool.submit(self._solver.assist, slow[0], stop)
        return reply

    def _dismiss(self, questions: list[Question]) -> None:
        for question in self._assisting.keys() & questions:
            self._assisting.pop(question)[0] = 1


class Cluster:
    """Each question carries the best bound so far. Dask asks again what a lost worker held."""

    def __init__(self, solver: Solver, address: str) -> None:
        if find_spec("distributed") is None:
            raise BadInput(
                'A cluster needs Dask. In the Pegwise folder, run: pip install ".[cluster]"'
            )
        from distributed import Client

        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise BadInput(
                f"No Dask scheduler answers at {quoted(address)}. Check the address, "
                "or start one with: dask scheduler --host 127.0.0.1"
            ) from None
        self._pool = self._client.get_executor(pure=False)
        start = Position(solver.start.game, solver.start.clues)
        self._problem = start, solver.goal, solver.limits.memory
        self._threads, self._asked = 1, 0

    def count(self) -> int:
        """Twice the threads, so that none waits for its next question."""
        return 2 * self._threads

    def ask(self, question: Question) -> "Future[Reply]":
        self._require_scheduler()
        if self._asked % 16 == 0:  # Workers come and go.
            self._threads = max(sum(self._client.nthreads().values()), 1)
        self._asked += 1
        ours: Future[Reply] = Future()
        theirs = self._pool.submit(_answer_there, self._problem, question)
        theirs.add_done_callback(partial(_pass_on, ours))
        return ours

    def close(self) -> None:
        self._pool.shutdown(wait=False)
        self._client.close()

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise ConnectionError


def _pass_on(ours: "Future[Reply]", theirs: "Future[Reply]") -> None:
    """Dask gives up on a question once several workers have died with it: the cluster is lost."""
    from distributed import KilledWorker

    try:
        ours.set_result(theirs.result())
    except (KilledWorker, CancelledError):
        ours.set_exception(ConnectionError())
    except BaseException as error:
        ours.set_exception(error)


_Problem = tuple[Position, Goal, int]
_solvers: dict[_Problem, Solver] = {}
_solvers_lock = threading.Lock()


def _answer_there(problem: _Problem, question: Question) -> Reply:
    """Runs on a worker, which keeps its solver, and with it the memo, between questions."""
    with _solvers_lock:
        if problem not in _solvers:
            _solvers.clear()
            start, goal, memory = problem
            _solvers[problem] = Solver(start, goal, Limits(threads=1, memory=memory))
        solver = _solvers[problem]
    return solver.answer(question)
