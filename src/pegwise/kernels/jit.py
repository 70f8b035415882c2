"""How kernels are compiled and cached."""

import hashlib
import logging
import os
import pickle
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import event
from platformdirs import user_cache_dir

from pegwise.kernels.helper_compiler import HelperCompiler

P = ParamSpec("P")
R = TypeVar("R")

# No kernel allocates, so none needs Numba's reference counts, which cost an atomic step a call.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy"}
_HELPER = {
    **_OPTIONS,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "pipeline_class": HelperCompiler,
}
_BAD_CACHE = (OSError, EOFError, pickle.UnpicklingError)
_loading = threading.Lock()
_log = logging.getLogger("pegwise")

while_loading: Callable[[], AbstractContextManager[None]] = nullcontext
"""Entered around each compilation or cache load. The layer above stops its clock here."""


def cache_folder() -> Path:
    """Named by a hash of all kernel sources: Numba does not notice an edit to a callee's file."""
    digest = hashlib.sha256(f"{numba.__version__} {sys.version}".encode())
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("PEGWISE_CACHE_DIR") or user_cache_dir("pegwise", appauthor=False)
    return Path(root) / f"kernels-{digest.hexdigest()[:16]}"


FOLDER = cache_folder()


@contextmanager
def _numba_settings(**settings: object) -> Iterator[None]:
    """For our code only: other users of Numba in this process keep their own.

    The kernels use vector instructions that Python cannot run, so NUMBA_DISABLE_JIT is ignored.
    """
    settings["DISABLE_JIT"] = False
    theirs = {name: getattr(numba.config, name) for name in settings}
    vars(numba.config).update(settings)
    try:
        yield
    finally:
        vars(numba.config).update(theirs)


@_numba_settings()
def helper(function: Callable[P, R]) -> Callable[P, R]:
    """A compiled function that only kernels call. Its code is cached as part of theirs."""
    return cast("Callable[P, R]", numba.njit(**_HELPER)(function))


@_numba_settings()
def inline(function: Callable[P, R]) -> Callable[P, R]:
    """A helper in a hot loop, where passing its arrays would cost as much as its work."""
    return cast("Callable[P, R]", numba.njit(forceinline=True, **_HELPER)(function))


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A compiled function that Python calls, with one or a few sets of types. It frees the GIL."""
    dispatchers, is_ready = [_cached(function)], threading.Event()

    @_numba_settings()
    def load(args: tuple[Any, ...]) -> None:
        types = tuple(map(numba.typeof, args))
        if types in dispatchers[0].signatures:  # Another thread got here first.
            return
        try:
            dispatchers[0].disable_compile(False)
            dispatchers[0].compile(types)
        except _BAD_CACHE:  # Numba forgives a missing file, but not a damaged one or a full disk.
            for damaged in FOLDER.glob(f"*/*.{function.__name__}-*.nb[ic]"):
                with suppress(OSError):
                    damaged.unlink()
            if types not in dispatchers[0].signatures:
                dispatchers[0] = numba.njit(**_OPTIONS)(function)
                dispatchers[0].compile(types)
        dispatchers[0].disable_compile()

    @wraps(function)
    def call(*args: Any) -> Any:
        if is_ready.is_set():
            with suppress(TypeError):  # These types have not been met yet.
                return dispatchers[0](*args)
        with _loading, while_loading(), event.install_listener("numba:compile", _NOTICE):
            is_ready.clear()
            load(args)
            is_ready.set()
        return dispatchers[0](*args)

    call.dispatcher = dispatchers[0]  # type: ignore[attr-defined]
    return cast("Callable[P, R]", call)


@_numba_settings(CACHE_DIR=str(FOLDER))  # Numba reads it while decorating.
def _cached(function: Callable[..., Any]) -> Any:
    try:
        FOLDER.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=FOLDER).close()
        return numba.njit(cache=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    except OSError:  # Numba would fall back on a folder that is not named by the hash.
        return numba.njit(**_OPTIONS)(function)


class _Notice(event.Listener):  # type: ignore[misc]
    """Says once why the program has gone quiet."""

    given = False

    def on_start(self, _: object) -> None:
        if not self.given:
            self.given = True
            _log.info("Compiling the search for this machine. It takes some seconds, only once.")

    def on_end(self, _: object) -> None:
        pass


_NOTICE = _Notice()
