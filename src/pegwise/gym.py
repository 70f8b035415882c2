"""A Gymnasium environment over any game. Importing this registers `pegwise/Codebreaking-v0`."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import BadInput, TooLarge, amount, blaming, how_to_install, quoted
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.codes import Code, each_code
from pegwise.play.config import MatchConfig
from pegwise.play.match import MatchState
from pegwise.play.seats import Seat

try:
    import gymnasium
    from gymnasium import spaces
except ImportError:
    raise ImportError(f"This needs Gymnasium. {how_to_install('gym')}") from None

__all__ = ["CodebreakingEnv"]

_AGENT = Seat("Agent")
_MOST_ACTIONS = 10**6
_USUAL_ROWS = 20
_STEPS_A_ROW = 10

Observation = dict[str, NDArray[np.int64]]


class CodebreakingEnv(gymnasium.Env[Any, Any]):
    """An action is a symbol number for each place. The observation is the board, -1 where empty.

    With `discrete`, an action is instead the number of a guess in `guesses`, and
    `info["action_mask"]` marks those that are legal now. `secret` fixes the code of every
    episode, and `reset(options={"secret": ...})` that of one.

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
        secret: str | None = None,
        discrete: bool = False,
    ) -> None:
        self.render_mode, self._game = render_mode, parse_game(str(game))
        self._rows = rows or self._game.rows or _USUAL_ROWS
        self._config = MatchConfig(self._game, 0, "solo", self._rows, codemaker, consistent)
        self._config.check(Limits())
        self._match, self._steps = MatchState.begin(self._config, _AGENT), 0
        pegs, symbols, rule = self._game.pegs, self._game.rule.symbols, self._game.rule
        self.symbols = self._game.alphabet.labels
        self._rows_of_symbols = spaces.MultiDiscrete([symbols] * pegs)
        self._secret, self._listed = self._read_secret(secret), self._list() if discrete else []
        self._match = self._match.with_secret(self._secret) if self._secret else self._match
        self.guesses = tuple(map(self._game.write, self._listed))
        self.action_space = (
            spaces.Discrete(len(self._listed)) if discrete else self._rows_of_symbols
        )
        most = max(pegs * symbols, 2)
        self.observation_space = spaces.Dict(
            guesses=spaces.Box(-1, symbols - 1, (self._rows, pegs), np.int64),
            feedbacks=spaces.Box(-1, most, (self._rows, len(rule.fields)), np.int64),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if unknown := (options or {}).keys() - {"secret"}:
            raise BadInput(f'There is no option {quoted(str(unknown.pop()))}. Give only "secret".')
        secret = self._read_secret((options or {}).get("secret")) or self._secret
        super().reset(seed=seed)
        config = replace(self._config, seed=int(self.np_random.integers(1 << 62)))
        self._match, self._steps = MatchState.begin(config, _AGENT), 0
        self._match = self._match.with_secret(secret) if secret else self._match
        return self._observation(), self._masked({})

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
        reward = -float(info["outcome"] != "won")
        return self._observation(), reward, bool(secret), is_cut, self._masked(info)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each of `guesses` that is legal now. `action_space.sample` takes it as a mask."""
        position = self._match.boards[0].position
        if not (self._listed and (self._game.hard or self._config.consistent)):
            return np.ones(len(self._listed), np.int8)
        consistent = self._config.consistent
        pool = position.candidates(Limits()) if consistent else self._game.guesses.listed()
        legal = set(each_code(position.legal(pool)))
        return np.array([guess in legal for guess in self._listed], np.int8)

    def render(self) -> Any:
        game, clues = self._game, self._match.boards[0].position.clues
        rows = (f"{game.show(clue.guess)}  {game.rule.describe(clue.feedback)}" for clue in clues)
        return "\n".join(rows) if self.render_mode else None

    def _list(self) -> list[Code]:
        if self._game.guesses.size > _MOST_ACTIONS:
            raise TooLarge(
                f"This game has {amount(self._game.guesses.size)} guesses, and the most for "
                f"discrete actions is {amount(_MOST_ACTIONS)}. Leave out discrete."
            )
        return each_code(self._game.guesses.listed())

    def _read_secret(self, secret: object) -> Code | None:
        """It is text, or symbol numbers as in an action."""
        if secret is None:
            return None
        with blaming("The secret"):
            is_text = isinstance(secret, str | int)
            return self._game.read_secret(str(secret) if is_text else self._spelt(secret))

    def _masked(self, info: dict[str, Any]) -> dict[str, Any]:
        return {**info, "action_mask": self.action_masks()} if self._listed else info

    def _guess(self, action: Any) -> Code:
        """Text is taken too, for agents that write."""
        if isinstance(action, str):
            return self._game.read_guess(action)
        if not self._listed:
            return self._game.read_guess(self._spelt(action))
        if not _is_in(action, self.action_space):
            raise BadInput(f"An action is a whole number below {len(self._listed)}.")
        return self._listed[int(action)]

    def _spelt(self, numbers: Any) -> str:
        pegs, symbols = self._game.pegs, len(self.symbols)
        if not _is_in(numbers, self._rows_of_symbols):
            raise BadInput(f"An action is {pegs} whole numbers below {symbols}.")
        return self._game.write(tuple(map(int, numbers)))

    def _observation(self) -> Observation:
        guesses = np.full((self._rows, self._game.pegs), -1, np.int64)
        feedbacks = np.full((self._rows, len(self._game.rule.fields)), -1, np.int64)
        for row, clue in enumerate(self._match.boards[0].position.clues):
            guesses[row], feedbacks[row] = clue.guess, clue.feedback
        return {"guesses": guesses, "feedbacks": feedbacks}


def _is_in(value: Any, space: spaces.Space[Any]) -> bool:
    try:
        return value in space
    except (ValueError, TypeError, OverflowError):
        return False


gymnasium.register("pegwise/Codebreaking-v0", "pegwise.gym:CodebreakingEnv")
