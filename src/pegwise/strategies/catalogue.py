"""Strategies by name."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pegwise.errors import BadInput, listed, quoted
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.model.settings import Settings
from pegwise.search.exact.objective import read_first
from pegwise.search.partitions import measures
from pegwise.search.trees.formats import load_tree
from pegwise.search.trees.tree import Tree
from pegwise.strategies import metaheuristics
from pegwise.strategies.auto import Auto
from pegwise.strategies.base import Strategy
from pegwise.strategies.bayesian import Bayesian
from pegwise.strategies.books import FromFile
from pegwise.strategies.chance import Blind, Consistent
from pegwise.strategies.greedy import OneStep, Simple
from pegwise.strategies.methodical import ColoursFirst, Divide
from pegwise.strategies.searching import Lookahead, Optimal

_MOST_NOISE = 0.5

STRATEGIES: dict[str, Strategy] = {
    "auto": Auto(),
    "random": Blind(),
    "consistent": Consistent(),
    "simple": Simple(),
    "knuth": OneStep(measure=measures.LARGEST_PART),
    "expected": OneStep(measure=measures.EXPECTED_SIZE),
    "entropy": OneStep(measure=measures.ENTROPY),
    "parts": OneStep(measure=measures.MOST_PARTS),
    "lookahead": Lookahead(),
    "optimal": Optimal(),
    "two-phase": metaheuristics.TwoPhase(),
    "local-search": metaheuristics.BestOfTries(method="rebuild"),
    "evolutionary": metaheuristics.Evolutionary(),
    "hill-climbing": metaheuristics.BestOfTries(method="vary"),
    "monte-carlo": metaheuristics.BestOfTries(method="draw"),
    "divide": Divide(),
    "colours-first": ColoursFirst(),
    "bayesian": Bayesian(),
    "cp-sat": metaheuristics.CpSat(),
}


@dataclass(frozen=True)
class Player:
    """A strategy's name and its options, as a user gives them."""

    strategy: str = "auto"
    first: str | None = None
    consistent: bool = False
    scan: int | None = None
    max_guesses: int | None = None
    width: int | None = None
    noise: float | None = None

    def for_game(self, game: GameSpec) -> Strategy:
        numbers = {"--scan": self.scan, "--max-guesses": self.max_guesses, "--width": self.width}
        for option, value in numbers.items():
            if value is not None and value < 1:
                raise BadInput(f"{option} must be at least 1, not {value}.")
        if self.noise is not None and not 0 <= self.noise <= _MOST_NOISE:
            raise BadInput(f"--noise is a probability from 0 to {_MOST_NOISE}, not {self.noise}.")
        strategy = replace(
            self._named(game),
            first=read_first(GameState(game), self.first, self.consistent),
            consistent=self.consistent,
            scan=self.scan,
            max_guesses=self.max_guesses,
            width=self.width,
            noise=self.noise,
        )
        strategy.check(game)
        return strategy.for_board(game)

    def completing(self, settings: Settings) -> Settings:
        """A strategy that is a file brings its game, if nothing was said of one."""
        if settings == Settings() and self._is_file():
            game = self._tree.start.game
            return Settings(game=str(game), words=game.settings.words)
        return settings

    @cached_property
    def _tree(self) -> Tree:
        return load_tree(Path(self.strategy))

    def _is_file(self) -> bool:
        looks_like_one = "." in self.strategy or os.path.exists(self.strategy)  # noqa: PTH110
        return self.strategy.lower() not in STRATEGIES and looks_like_one

    def _named(self, game: GameSpec) -> Strategy:
        if self._is_file():
            if self.first or self.consistent:
                raise BadInput("A tree fixes every guess. Leave out --first and --consistent.")
            return FromFile.of(self._tree, self.strategy, game)
        strategy = STRATEGIES.get(self.strategy.lower())
        if strategy is None:
            known = listed([*STRATEGIES, "the file of a tree"], "or")
            raise BadInput(f"There is no strategy {quoted(self.strategy)}. Use {known}.")
        return Consistent() if self.consistent and isinstance(strategy, Blind) else strategy
