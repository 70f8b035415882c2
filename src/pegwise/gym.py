"""A Gymnasium environment over any game. Importing this registers `pegwise/Codebreaking-v0`."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import BadInput
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.play.config import MatchConfig
from pegwise.play.match import MatchState, Seat

try:
    import gymnasium
    from gymnasium import spaces
except ImportError:
    raise ImportError(
        'This needs Gymnasium. In the Pegwise folder, run: pip install ".[gym]"'
    ) from None

__all__ = ["CodebreakingEnv"]

_AGENT = Seat("Agent")
_USUAL_ROWS = 20
_STEPS_A_ROW = 10

Observation = dict[str, NDArray[np.int64]]


class CodebreakingEnv(gymnasium.Env[Any, NDArray[np.int64]]):
    """An action is a symbol number for each place. The observation is the board, -1 where empty.

    Each guess is rewarded -1, but the winning one 0. `info["outcome"]` is `won`, `lost`, `scored`
    or `invalid`; an invalid action takes no row, and `info["reason"]` says what was wrong.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(
        self,
        game: str = "classic",
        rows: int | None = None,
        codemaker: str = "fixed",
        consistent: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode, self._game = render_mode, parse_game(str(game))
        self._rows = rows or self._game.rows or _USUAL_ROWS
        self._config = MatchConfig(self._game, 0, "solo", self._rows, codemaker, consistent)
        self._config.check(Limits())
        self._match, self._steps = MatchState.begin(self._config, _AGENT), 0
        pegs, symbols, rule = self._game.pegs, self._game.rule.symbols, self._game.rule
        self.symbols = self._game.alphabet.labels
        self.action_space = spaces.MultiDiscrete([symbols] * pegs)
        most = max(pegs * symbols, 2)
        self.observation_space = spaces.Dict(
            guesses=spaces.Box(-1, symbols - 1, (self._rows, pegs), np.int64),
            feedbacks=spaces.Box(-1, most, (self._rows, len(rule.fields)), np.int64),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        config = replace(self._config, seed=int(self.np_random.integers(1 << 62)))
        self._match, self._steps = MatchState.begin(config, _AGENT), 0
        return self._observation(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._steps += 1
        try:
            self._match = self._match.guess(0, self._guess(action), Limits())
            info = {"outcome": "scored"}
        except BadInput as error:
            info = {"outcome": "invalid", "reason": str(error)}
        is_won, secret = self._match.boards[0].is_won, self._match.revealed(0)
        if secret and info["outcome"] == "scored":
            info = {"outcome": "won" if is_won else "lost", "secret": self._game.write(secret)}
        is_cut = not secret and self._steps >= _STEPS_A_ROW * self._rows
        return self._observation(), -float(info["outcome"] != "won"), bool(secret), is_cut, info

    def render(self) -> Any:
        game, clues = self._game, self._match.boards[0].position.clues
        rows = (f"{game.show(clue.guess)}  {game.rule.describe(clue.feedback)}" for clue in clues)
        return "\n".join(rows) if self.render_mode else None

    def _guess(self, action: Any) -> tuple[int, ...]:
        """Text is taken too, for agents that write."""
        if isinstance(action, str):
            return self._game.read_guess(action)
        try:
            is_valid = action in self.action_space
        except (ValueError, TypeError):
            is_valid = False
        if not is_valid:
            raise BadInput(
                f"An action is {self._game.pegs} whole numbers below {len(self.symbols)}."
            )
        return self._game.read_guess(self._game.write(tuple(map(int, action))))

    def _observation(self) -> Observation:
        guesses = np.full((self._rows, self._game.pegs), -1, np.int64)
        feedbacks = np.full((self._rows, len(self._game.rule.fields)), -1, np.int64)
        for row, clue in enumerate(self._match.boards[0].position.clues):
            guesses[row], feedbacks[row] = clue.guess, clue.feedback
        return {"guesses": guesses, "feedbacks": feedbacks}


gymnasium.register("pegwise/Codebreaking-v0", "pegwise.gym:CodebreakingEnv")
