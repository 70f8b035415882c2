"""Heavy work runs in processes of its own: unlike a thread, one that overruns can be ended."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, TypeVar

from pegwise.errors import TooLarge
from pegwise.web.server_limits import Refusal, ServerLimits

P = ParamSpec("P")
Result = TypeVar("Result")

_CONTEXT = multiprocessing.get_context("spawn")
_START_SECONDS = 60


class Workers:
    def __init__(self, limits: ServerLimits) -> None:
        self._limits, self._busy = limits, 0
        self._all = [_Worker() for _ in range(limits.workers)]
        self._idle = list(self._all)
        self._threads = ThreadPoolExecutor(limits.workers, thread_name_prefix="pegwise-work")
        self._compiler = _CONTEXT.Process(target=_compile, daemon=True)
        self._compiler.start()

    @property
    def has_kernels(self) -> bool:
        """On a first run they take longer to compile than a request may."""
        return self._compiler.exitcode == 0

    async def run(self, job: Callable[P, Result], *args: P.args, **_: P.kwargs) -> Result:
        if self._busy >= self._limits.workers + self._limits.waiting:
            raise Refusal(429, "The server is busy. Try again in a moment.")
        self._busy += 1
        try:
            loop = asyncio.get_running_loop()
            result: Result = await loop.run_in_executor(self._threads, self._call, job, args)
        finally:
            self._busy -= 1
        return result

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in (self._compiler, *(worker.process for worker in self._all)):
            process.kill()
            process.join()

    def _call(self, job: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        """There are as many threads as workers, so one is always idle here."""
        worker = self._idle.pop()
        try:
            return worker.call(job, args, self._limits.work_seconds)
        finally:
            self._idle.append(worker)


class _Worker:
    def __init__(self) -> None:
        self._is_ready = False
        self._start()

    def call(self, job: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
        if not self.process.is_alive():
            self._start()
        with suppress(EOFError, OSError):
            self._is_ready = self._is_ready or (
                self._pipe.poll(_START_SECONDS) and self._pipe.recv()
            )
            self._pipe.send((job, args))
            if self._pipe.poll(seconds):
                result, error = self._pipe.recv()
                if error:
                    raise error
                return result
        self.process.kill()
        self.process.join()
        self._pipe.close()
        raise TooLarge(
            f"That takes more than the {seconds:g} s that this server allows. "
            "Give more clues or a smaller game, or use the pegwise command."
        )

    def _start(self) -> None:
        self._pipe, theirs = _CONTEXT.Pipe()
        self.process = _CONTEXT.Process(target=_work, args=(theirs,), daemon=True)
        self.process.start()
        self._is_ready = False
        theirs.close()


def _work(pipe: Connection) -> None:
    _step_back()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            job, args = pipe.recv()
            try:
                result = job(*args)
            except Exception as error:
                pipe.send((None, error))
            else:
                pipe.send((result, None))


def _compile() -> None:
    _step_back().compile_kernels()


def _step_back() -> Any:
    """Leave Ctrl-C, and the first call on the processor, to the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    return import_module("pegwise.web.jobs")


def _end_with_the_server() -> None:
    """Even if that is killed, and even in the middle of a job."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
