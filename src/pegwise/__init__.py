"""Pegwise: the codebreaking engine for Mastermind, Bulls and Cows, lock puzzles and their kin.

The names in `__all__` are the public library. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pegwise.errors import BadInput, Contradiction, NotFound, PegwiseError, TooLarge

if TYPE_CHECKING:
    from pegwise.api import (
        Game,
        Generated,
        Position,
        compare,
        evaluate,
        generate,
        optimal,
        solve,
        static,
        verify,
    )
    from pegwise.evaluation.evaluate import Evaluation
    from pegwise.evaluation.optimum import Optimum
    from pegwise.limits import Limits
    from pegwise.puzzles.report import Solution
    from pegwise.search.partitions.scoreboard import Split
    from pegwise.search.static.guess_lists import StaticPlay
    from pegwise.search.trees.verification import Verdict
    from pegwise.strategies.advice import Choice

__all__ = [
    "BadInput",
    "Choice",
    "Contradiction",
    "Evaluation",
    "Game",
    "Generated",
    "Limits",
    "NotFound",
    "Optimum",
    "PegwiseError",
    "Position",
    "Solution",
    "Split",
    "StaticPlay",
    "TooLarge",
    "Verdict",
    "compare",
    "evaluate",
    "generate",
    "optimal",
    "solve",
    "static",
    "verify",
]


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts without NumPy."""
    if name in __all__:
        return getattr(import_module("pegwise.api"), name)
    raise AttributeError(f"module 'pegwise' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
