"""What runs the tasks of an exact search: threads here, or a Dask cluster."""

import logging
import threading
import time
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import BadInput, how_to_install, notify, printable, quoted
from pegwise.limits import Limits
from pegwise.model.position import GameState
from pegwise.search.backend import compiled
from pegwise.search.exact.goal import Goal
from pegwise.search.exact.subtree_search import SubtreeSearch
from pegwise.search.exact.tasks import Task, TaskResult

_CONNECT_SECONDS = 10
_WORTH_ASSISTING = 0.02  # seconds that a task has been open


class ThreadExecutor:
    """One task can be most of the work, so a thread with nothing to do assists with it."""

    def __init__(self, subtrees: SubtreeSearch, threads: int) -> None:
        self._subtrees, self._threads = subtrees, threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="pegwise")
        self._lock, self._is_closed = threading.Lock(), False
        self._open: dict[Task, float] = {}  # with the time at which each was asked
        self._assisting: dict[Task, NDArray[np.uint8]] = {}  # with the flag that ends it

    def count(self) -> int:
        """One more than the threads, so that none waits for its next task."""
        return self._threads + (self._threads > 1)

    def submit(self, task: Task) -> "Future[TaskResult]":
        with self._lock:
            self._open[task] = time.monotonic()
            self._dismiss(list(self._assisting))
        return self._pool.submit(self._run, task)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._dismiss(list(self._assisting))
        self._subtrees.stop()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _run(self, task: Task) -> TaskResult:
        result = self._subtrees.run(task)
        with self._lock:
            self._open.pop(task, None)
            self._dismiss([task])
            long_ago = time.monotonic() - _WORTH_ASSISTING
            slow = [q for q, at in self._open.items() if at < long_ago and q not in self._assisting]
            is_idle = len(self._open) + len(self._assisting) < self._threads
            if slow and is_idle and not self._is_closed:
                stop = self._assisting[slow[0]] = compiled.aligned((1,))
                self._pool.submit(self._subtrees.assist, slow[0], stop)
        return result

    def _dismiss(self, tasks: list[Task]) -> None:
        for task in self._assisting.keys() & tasks:
            self._assisting.pop(task)[0] = 1


class DaskExecutor:
    """Each task carries the best bound so far. Dask runs again what a lost worker held."""

    def __init__(self, subtrees: SubtreeSearch, address: str) -> None:
        if find_spec("distributed") is None:
            raise BadInput(f"A cluster needs Dask. {how_to_install('cluster')}")
        from distributed import Client

        # Dask would log a traceback for every try to reach a lost scheduler.
        for name in ("distributed", "distributed.client", "distributed.utils"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise BadInput(
                f"No Dask scheduler answers at {quoted(address)}. Check the address, "
                "or start one with: dask scheduler --host 127.0.0.1 --dashboard-address "
                "127.0.0.1:8787"
            ) from None
        self._pool = self._client.get_executor(pure=False)
        start = GameState(subtrees.start.game, subtrees.start.clues)
        self._problem = start, subtrees.goal, subtrees.limits.memory
        self._threads, self._asked = 1, 0
        if not self._client.nthreads():
            notify(f"The cluster has no workers. Waiting for one: dask worker {printable(address)}")

    def count(self) -> int:
        """Twice the threads, so that none waits for its next task."""
        return 2 * self._threads

    def submit(self, task: Task) -> "Future[TaskResult]":
        self._require_scheduler()
        ours: Future[TaskResult] = Future()
        try:
            if self._asked % 16 == 0:  # Workers come and go.
                self._threads = max(sum(self._client.nthreads().values()), 1)
            theirs = self._pool.submit(_run_there, self._problem, task)
        except Exception:  # Dask has no one type for a scheduler that has just gone.
            self._require_scheduler()
            raise
        self._asked += 1
        theirs.add_done_callback(partial(_pass_on, ours))
        return ours

    def close(self) -> None:
        self._pool.shutdown(wait=False)
        self._client.close()

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise ConnectionError


def _pass_on(ours: "Future[TaskResult]", theirs: "Future[TaskResult]") -> None:
    """Dask gives up on a task once several workers have died with it: the cluster is lost."""
    from distributed import KilledWorker

    try:
        ours.set_result(theirs.result())
    except (KilledWorker, CancelledError):
        ours.set_exception(ConnectionError())
    except BaseException as error:
        ours.set_exception(error)


_Problem = tuple[GameState, Goal, int]
_searches: dict[_Problem, SubtreeSearch] = {}
_searches_lock = threading.Lock()


def _run_there(problem: _Problem, task: Task) -> TaskResult:
    """Runs on a worker, which keeps its transposition table from one task to the next."""
    with _searches_lock:
        if problem not in _searches:
            _searches.clear()
            start, goal, memory = problem
            _searches[problem] = SubtreeSearch(start, goal, Limits(threads=1, memory=memory))
        subtrees = _searches[problem]
    return subtrees.run(task)
