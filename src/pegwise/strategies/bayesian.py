"""Play against feedback that is sometimes wrong (Vomlel)."""

from dataclasses import dataclass
from random import Random

import numpy as np

from pegwise.errors import BadInput, Contradiction, option
from pegwise.limits import Limits
from pegwise.model.codes import Codes, as_column, code_in
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.backend.dispatch import has_scorer
from pegwise.search.partitions.measures import TIE, Floats
from pegwise.search.partitions.parts import Parts, outcome_rows, runs_of
from pegwise.search.partitions.sampling import sample_of
from pegwise.strategies.base import SECONDS, Move, Strategy
from pegwise.strategies.codemakers import Codemaker, Fixed

USUAL_NOISE = 0.05
_PAIRS_A_SECOND = 3 * 10**7
_LARGEST_SAMPLE = 3000


@dataclass(frozen=True)
class Bayesian(Strategy):
    """With probability `noise` a feedback is any of the wrong ones, each as likely. A win is always
    admitted and never invented. It guesses for the least expected entropy of the posterior."""

    heeds = frozenset({"noise"})
    is_random = True
    trusts_clues = False

    def check(self, game: GameSpec) -> None:
        if game.hard:
            raise BadInput(
                "This strategy doubts the marks, which hard mode makes it keep. "
                f"Use {option('strategy', 'entropy')}."
            )
        if game.lies:
            raise BadInput(
                f"This strategy expects errors by chance ({option('noise')}), not a number of "
                "lies. "
                f"Use {option('strategy', 'entropy')}."
            )

    def posterior(self, position: GameState, limits: Limits) -> tuple[Codes, Floats]:
        """Every secret, and how likely it is."""
        game = position.game
        limits.require_memory(game.secrets.size * (2 * game.pegs + 40), "A posterior", "Use auto.")
        codes, (right, wrong) = GameState(game).candidates(limits), self._odds(game)
        weights = game.secrets.weights_of(codes).astype(np.float64)
        for clue in position.clues:
            is_guess = (codes == as_column(clue.guess)).all(0)
            weights *= (
                is_guess if clue.won else np.where(game.fits(codes, clue), right, wrong) * ~is_guess
            )
            if not weights.any():
                raise Contradiction(
                    f"No code is left, even with that noise. Raise {option('noise')}."
                )
            weights /= weights.sum()
        return codes, weights / weights.sum()

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        game, (codes, weights) = position.game, self.posterior(position, limits)
        places = [np.bincount(place, weights, len(game.alphabet)).tolist() for place in codes]
        likeliest = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
        if weights[likeliest[0]] >= 0.5:  # Trying it is as good a test as any, and may win.
            return Move(code_in(codes, likeliest[0]), "the likeliest code", posterior=places)

        sample, shares = likeliest, weights[likeliest]
        if len(likeliest) > _LARGEST_SAMPLE:
            marks = (np.arange(_LARGEST_SAMPLE) + rng.random()) / _LARGEST_SAMPLE
            sample = np.searchsorted(np.cumsum(weights), marks).clip(max=len(weights) - 1)
            shares = np.full(_LARGEST_SAMPLE, 1 / _LARGEST_SAMPLE)
        pairs = (limits.seconds or SECONDS) * _PAIRS_A_SECOND / (8 if has_scorer(game) else 1)
        affordable = max(int(pairs) // len(sample) // 2, 1)
        others = codes[:, :0] if self.consistent else sample_of(game.guesses, min(affordable, 5000))
        guesses = np.hstack([codes[:, likeliest[:affordable]], others])
        gains = [
            self._information(game, Parts.of(outcome_rows(game, codes[:, sample], some), shares))
            for some in runs_of(guesses, len(sample))
        ]
        gain = np.concatenate(gains)
        guess = code_in(guesses, int(np.argmax(gain >= gain.max() - TIE)))
        return Move(guess, "the least expected entropy", posterior=places)

    def _information(self, game: GameSpec, parts: Parts) -> Floats:
        """The entropy of what is heard, less what the noise alone puts into it."""
        (right, wrong), replies = self._odds(game), game.outcome_count - 1
        goes_on = parts.outcomes != game.win
        won = parts.summed(parts.sizes * ~goes_on)
        heard = parts.sizes * (right - wrong) + parts.spread((1 - won) * wrong)
        unheard = (replies - parts.summed(goes_on)) * _bits((1 - won) * wrong)
        noise = _bits(np.array([right, wrong])) @ [1, replies - 1]
        gains: Floats = _bits(won) + parts.summed(_bits(heard) * goes_on) + unheard
        return gains - (1 - won) * float(noise)

    def play(self, start: GameState, codemaker: Codemaker, rng: Random, limits: Limits) -> int:
        """A codemaker with a secret errs as often as the strategy expects."""
        if not isinstance(codemaker, Fixed):
            return super().play(start, codemaker, rng, limits)
        game, position = start.game, GameState(start.game, start.clues)
        right = self._odds(game)[0]
        while not position.is_won:
            clue = game.answer(codemaker.secret, self.choose(position, rng, limits).guess)
            if not clue.won and rng.random() >= right:
                wrong = [feedback for feedback in game.replies if feedback != clue.feedback]
                clue = game.clue(clue.guess, rng.choice(wrong))
            position = position.after(clue)
        return len(position.clues) - len(start.clues)

    def _odds(self, game: GameSpec) -> tuple[float, float]:
        """Of hearing the true feedback, and of hearing any one other."""
        others = game.outcome_count - 2
        noise = (USUAL_NOISE if self.noise is None else self.noise) if others else 0
        return 1 - noise, noise / max(others, 1)


def _bits(shares: Floats) -> Floats:
    bits: Floats = -(shares * np.log2(shares.clip(1e-300)))
    return bits
