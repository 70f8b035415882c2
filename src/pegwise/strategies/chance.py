"""The two baselines that leave it to chance."""

from dataclasses import dataclass
from random import Random

import numpy as np

from pegwise.errors import TooLarge, amount, option
from pegwise.limits import Limits
from pegwise.model.position import GameState
from pegwise.strategies.base import Move, Strategy
from pegwise.strategies.codemakers import Codemaker, Fixed

_MOST_BLIND_CODES = 10**6


@dataclass(frozen=True)
class Consistent(Strategy):
    """A random code that is still possible (Swaszek)."""

    is_random = True

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        guess = position.draw(rng, limits) if position.clues else position.game.secrets.sample(rng)
        return Move(guess, "a random code that fits")


@dataclass(frozen=True)
class Blind(Strategy):
    """Any code not yet tried, whatever the feedback said."""

    is_random = True

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        secrets = position.game.secrets
        lost = {clue.guess for clue in position.clues if not clue.won}
        if len(lost) >= secrets.size:
            position.require_candidates(limits)  # Every code may have been tried in vain.
        if position.game.hard:
            position.require_candidates(limits)  # Then some code is legal.
        while (guess := secrets.code_at(rng.randrange(secrets.size))) in lost or position.objection(
            guess
        ):
            pass
        return Move(guess, "a random code not yet tried")

    def play(self, start: GameState, codemaker: Codemaker, rng: Random, limits: Limits) -> int:
        """A game takes half of all the codes, so their order is drawn in one go."""
        game = start.game
        if game.secrets.size > _MOST_BLIND_CODES:
            raise TooLarge(
                f"The random strategy would need about {amount(game.secrets.size // 2)} guesses "
                f"a game here. Use {option('strategy', 'consistent')}."
            )
        if game.hard or not isinstance(codemaker, Fixed):
            return super().play(start, codemaker, rng, limits)
        secret = codemaker.secret
        opening = self.choose(start, rng, limits).guess
        if opening == secret:
            return 1
        untried = np.ones(game.secrets.size, bool)
        for guess in (opening, *(clue.guess for clue in start.clues)):
            if not game.secret_objection(guess):
                untried[game.secrets.index_of(guess)] = False
        order = np.random.default_rng(rng.getrandbits(64)).permutation(np.flatnonzero(untried))
        return 2 + int(np.argmax(order == game.secrets.index_of(secret)))
