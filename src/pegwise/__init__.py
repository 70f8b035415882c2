"""Pegwise: the codebreaking engine for Mastermind, Bulls and Cows, lock puzzles and Wordle.

The names in `__all__` are the public library. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pegwise.errors import BadInput, Contradiction, NotFound, PegwiseError, TooLarge

if TYPE_CHECKING:
    from pegwise.api.games import Game, Position
    from pegwise.api.match import Match
    from pegwise.api.plugins import Option, register_game
    from pegwise.api.puzzles import generate, read, review, solve
    from pegwise.api.strategies import (
        by_parts,
        compare,
        evaluate,
        load_tree,
        optimal,
        static,
        verify,
    )
    from pegwise.cli.main import main
    from pegwise.limits import Limits
    from pegwise.operations.advise import Choice
    from pegwise.operations.evaluate import Evaluation
    from pegwise.operations.generate import Generated
    from pegwise.operations.optimal import Optimum
    from pegwise.operations.review import MoveCost, Review
    from pegwise.operations.scoreboard import Split
    from pegwise.operations.solution import Solution
    from pegwise.operations.static import StaticPlay
    from pegwise.operations.trees import Tree, Verdict

__all__ = [
    "BadInput",
    "Choice",
    "Contradiction",
    "Evaluation",
    "Game",
    "Generated",
    "Limits",
    "Match",
    "MoveCost",
    "NotFound",
    "Optimum",
    "Option",
    "PegwiseError",
    "Position",
    "Review",
    "Solution",
    "Split",
    "StaticPlay",
    "TooLarge",
    "Tree",
    "Verdict",
    "by_parts",
    "compare",
    "evaluate",
    "generate",
    "load_tree",
    "main",
    "optimal",
    "read",
    "register_game",
    "review",
    "solve",
    "static",
    "verify",
]

_MODULES = {
    "api.games": "Game Position",
    "api.match": "Match",
    "api.plugins": "Option register_game",
    "api.puzzles": "generate read review solve",
    "api.strategies": "by_parts compare evaluate load_tree optimal static verify",
    "cli.main": "main",
    "limits": "Limits",
    "operations.advise": "Choice",
    "operations.evaluate": "Evaluation",
    "operations.generate": "Generated",
    "operations.optimal": "Optimum",
    "operations.review": "MoveCost Review",
    "operations.scoreboard": "Split",
    "operations.solution": "Solution",
    "operations.static": "StaticPlay",
    "operations.trees": "Tree Verdict",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts without NumPy."""
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f"pegwise.{module}"), name)
    raise AttributeError(f"module 'pegwise' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
