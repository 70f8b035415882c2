"""Static play against a liar: any two secrets must differ in more than twice as many answers as
there may be lies, as in an error-correcting code."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pegwise.limits import Limits
from pegwise.model.codes import Code, Codes, Keys, as_column, code_in
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.partitions.parts import outcome_rows
from pegwise.search.partitions.sampling import sample_of

_PAIRS_WEIGHED = 1000
_GUESSES_WEIGHED = 2000


class Distances:
    def __init__(self, game: GameSpec, limits: Limits) -> None:
        limits.require_memory(
            20 * game.secrets.size**2, "Static play with lies", "Use a smaller game."
        )
        self.game, self.limits, self.needed = game, limits, 2 * game.lies + 1
        self.secrets = GameState(game).require_candidates(limits)

    def too_close(self, guesses: Sequence[Code]) -> tuple[Code, Code] | None:
        """Two secrets that a liar could make look alike, if there are any."""
        lacking = self._all_pairs()
        for guess in guesses:
            lacking = self._after(lacking, guess)
        if not lacking.size:
            return None
        return code_in(self.secrets, lacking[0, 0]), code_in(self.secrets, lacking[1, 0])

    def enough_guesses(self, rng: Random) -> list[Code]:
        """Each is the guess that parts the most of a sample of the pairs still too close."""
        lacking, chosen = self._all_pairs(), list[Code]()
        some, total = sample_of(self.game.guesses, _GUESSES_WEIGHED), lacking.shape[1]
        while count := lacking.shape[1]:
            first, second, lack = lacking[:, rng.sample(range(count), min(count, _PAIRS_WEIGHED))]
            options = np.hstack([some, self.secrets[:, first[:1]]])  # The last always helps.
            gains = self._apart(self._rows(first, options), self._rows(second, options))
            chosen.append(code_in(options, int(np.minimum(gains, lack).sum(1).argmax())))
            lacking = self._after(lacking, chosen[-1])
            self.limits.report("Adding guesses", total - lacking.shape[1], total)
        return chosen

    def _all_pairs(self) -> Keys:
        """A column for each pair: its two secrets, and in how many more answers to differ."""
        pairs = np.triu_indices(self.secrets.shape[1], 1)
        return np.array([*pairs, np.full(len(pairs[0]), self.needed)], np.int32)

    def _after(self, lacking: Keys, guess: Code) -> Keys:
        outcomes = self.game.outcomes(self.secrets, as_column(guess))
        lacking[2] -= self._apart(outcomes[lacking[0]], outcomes[lacking[1]])
        return lacking.compress(lacking[2] > 0, axis=1)

    def _rows(self, secrets: Keys, guesses: Codes) -> Keys:
        return outcome_rows(self.game, self.secrets[:, secrets], guesses)

    def _apart(self, first: Keys, second: Keys) -> Keys:
        """A win cannot be lied about, so it parts a pair for good."""
        wins = (first == self.game.win) | (second == self.game.win)
        return np.where(wins, np.int8(self.needed), first != second)
