"""What the strategies for boards too large to list have in common, and the best of them.

The searches are imported on first use, since they load Numba.
"""

import math
from abc import abstractmethod
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from pegwise.errors import BadInput
from pegwise.limits import Budget, Limits, clock
from pegwise.model.codes import Code
from pegwise.model.game import Game
from pegwise.model.position import Position
from pegwise.search.backend.dispatch import can_walk
from pegwise.strategies.base import SECONDS, Move, Strategy

if TYPE_CHECKING:
    from pegwise.search.large.clue_tables import Terrain

_WORK = 0.8  # of the time limit, so that even one thread seldom meets the clock
_DEADLINE = 0.9


def nearest_fit(terrain: "Terrain", rng: Random, budget: Budget, limits: Limits) -> Code:
    from pegwise.search.large.annealing import best_fit

    return best_fit(terrain, rng, budget, limits)


@dataclass(frozen=True)
class Unlisted(Strategy):
    """A strategy that searches the codes without listing them."""

    is_random = True
    lists = False

    def check(self, game: Game) -> None:
        if not can_walk(game):
            raise BadInput(
                "This strategy plays up to 120 pegs under the rules pegs and exact, with no "
                "words, lies or conditions. Use --strategy entropy."
            )

    def _choose(self, position: Position, rng: Random, limits: Limits) -> Move:
        with clock.paused():
            from pegwise.search.large.clue_tables import Terrain
        seconds = limits.seconds or SECONDS
        budget = Budget(_WORK * seconds, clock.now() + _DEADLINE * seconds)
        return self._search(Terrain(position), rng, budget, limits.quiet())

    @abstractmethod
    def _search(self, terrain: "Terrain", rng: Random, budget: Budget, limits: Limits) -> Move: ...


@dataclass(frozen=True)
class Sampling(Unlisted):
    """Sample the codes that fit, or list them once they are few, and split them best."""

    def _search(self, terrain: "Terrain", rng: Random, budget: Budget, limits: Limits) -> Move:
        from pegwise.search.large.sampled import sampled_guess

        guess, remaining = sampled_guess(terrain, self.consistent, rng, budget, limits)
        among = "a sample of the codes" if remaining is None else "the codes that fit"
        return Move(guess, f"the best split found of {among}", remaining)


@dataclass(frozen=True)
class Seeking(Unlisted):
    """A strategy that guesses a code that fits, or the nearest to one that it finds in time.

    Some of them cannot find their way on a large board. So that every game ends, the walk of
    `auto` takes over after twice as many guesses as there are bits in a code.
    """

    def _search(self, terrain: "Terrain", rng: Random, budget: Budget, limits: Limits) -> Move:
        position = terrain.position
        if not position.clues:
            return Move(position.game.secrets.sample(rng), "a random code")
        if len(position.clues) <= 2 * math.log2(position.game.secrets.size):
            guess = self._seek(terrain, rng, budget, limits)
            if all(clue.guess != guess or clue.won for clue in position.clues):
                fit = "a code that fits" if position.allows(guess) else "the nearest fit found"
                return Move(guess, fit)
        return Move(
            nearest_fit(terrain, rng, budget.share(0.5, 1), limits), "the nearest fit of a walk"
        )

    @abstractmethod
    def _seek(self, terrain: "Terrain", rng: Random, budget: Budget, limits: Limits) -> Code: ...
