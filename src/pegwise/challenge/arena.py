"""The challenge's rules for a server: requests in, replies out, and nothing of HTTP."""

import json
import re
import secrets
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from pegwise import files
from pegwise.challenge import protocol
from pegwise.challenge.protocol import TOKEN, Level
from pegwise.errors import BadInput, quoted
from pegwise.model.codes import Code

FORMAT = 1
MAX_PLAYERS = 10_000
_MOST_BYTES = 100_000

LEVELS = (
    Level(4, 6, 8, 1),
    Level(4, 8, 8, 2),
    Level(5, 12, 12, 2),
    Level(6, 25, 16, 2),
    Level(6, 12, 12, 3),
    Level(5, 10, 7, 10),
)
"""Levels 1 and 6, and the size of level 4, are those of the original. The rest are our own."""

Reply = tuple[int, dict[str, Any]]


def read_levels(path: Path) -> tuple[Level, ...]:
    """`{"format": 1, "levels": [...]}` or the bare list, each level with the protocol's fields."""
    content = files.read(path, _MOST_BYTES)
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"{quoted(str(path), 200)} is not JSON from {where}. Correct it.") from None
    except (ValueError, RecursionError):
        document = None
    if isinstance(document, dict):
        if document.get("format", FORMAT) != FORMAT:
            raise BadInput(f'This Pegwise reads levels with "format": {FORMAT}. Correct the file.')
        document = document.get("levels")
    if not isinstance(document, list) or not document:
        example = json.dumps({"format": FORMAT, "levels": [LEVELS[0].as_json()]})
        raise BadInput(f"{quoted(str(path), 200)} is not a list of levels, such as {example}")
    levels: list[Level] = []
    for each in document:
        try:
            levels.append(Level.from_json(each))
        except BadInput as error:
            raise BadInput(f"Level {len(levels) + 1}: {error} Correct the file.") from None
    return tuple(levels)


@dataclass
class _Round:
    level: int
    rounds_left: int
    secret: Code
    heard_at: float
    guesses: int = 0


@dataclass
class _Player:
    hash: str
    levels_won: int = 0
    round: _Round | None = None


class Arena:
    def __init__(self, levels: tuple[Level, ...], seed: int | None = None) -> None:
        self.levels, self.seconds = levels, protocol.SECONDS_A_GUESS
        self._games, self._rng = [level.game() for level in levels], Random(seed)
        self._tokens: dict[str, str] = {}
        self._players: dict[str, _Player] = {}
        self._lock = threading.Lock()

    def respond(self, method: str, path: str, token: str | None, body: dict[str, Any]) -> Reply:
        with self._lock:
            route, player = (method, path.strip("/")), self._players.get(token or "")
            if route == ("POST", "api-auth-token"):
                return self._sign_in(body.get("email"))
            if player is None:
                return _error(401, f"Send the header {TOKEN}, from POST /api-auth-token/.")
            if route == ("GET", "hash"):
                is_done = player.levels_won == len(self.levels)
                return (
                    (200, {"hash": player.hash})
                    if is_done
                    else _error(403, "Win every level first.")
                )
            if route == ("POST", "reset"):
                player.levels_won, player.round = 0, None
                return 200, {"message": "Back to level 1."}
            named = re.fullmatch("level/([0-9]{1,6})", route[1])
            if not named or not 1 <= (number := int(named[1])) <= len(self.levels):
                return _error(404, "There is no such level or page.")
            if number > player.levels_won + 1:
                return _error(403, protocol.LOCKED)
            if method == "GET":
                self._start(player, number)
                return 200, self.levels[number - 1].as_json()
            return self._judge(player, number, body.get("guess"))

    def _sign_in(self, email: object) -> Reply:
        if not isinstance(email, str) or "@" not in email:
            return _error(400, "Send an email address.")
        if email not in self._tokens:
            if len(self._tokens) >= MAX_PLAYERS:
                return _error(429, "This server has all the players that it can hold.")
            self._tokens[email] = secrets.token_hex(20)
            self._players[self._tokens[email]] = _Player(secrets.token_hex(16))
        return 200, {TOKEN: self._tokens[email]}

    def _start(self, player: _Player, number: int) -> None:
        """Some clients fetch the level before each round, so only a round under way is given up."""
        played = player.round
        if played and played.level == number and not played.guesses:
            self._deal(player, number, played.rounds_left)
        else:
            self._deal(player, number, self.levels[number - 1].rounds)

    def _deal(self, player: _Player, number: int, rounds_left: int) -> None:
        secret = self._games[number - 1].secrets.sample(self._rng)
        player.round = _Round(number, rounds_left, secret, time.monotonic())

    def _judge(self, player: _Player, number: int, guess: object) -> Reply:
        level, game, played = self.levels[number - 1], self._games[number - 1], player.round
        if played is None or played.level != number:
            return _error(409, f"Start the level with GET /level/{number}/.")
        if time.monotonic() - played.heard_at > self.seconds:
            player.round = None
            return _error(400, protocol.TOO_SLOW)
        if not (
            isinstance(guess, list)
            and all(type(weapon) is int and 0 <= weapon < level.weapons for weapon in guess)
            and len(set(guess)) == len(guess) == level.gladiators
        ):
            return _error(
                400, f"A guess is {level.gladiators} different weapons below {level.weapons}."
            )
        played.guesses, played.heard_at = played.guesses + 1, time.monotonic()
        clue = game.answer(played.secret, tuple(guess))
        if played.guesses > level.guesses:
            self._deal(player, number, level.rounds)
            return _error(400, protocol.TOO_MANY)
        if not clue.won:
            return 200, {"response": [sum(clue.feedback), clue.feedback[0]]}
        if played.rounds_left > 1:
            self._deal(player, number, played.rounds_left - 1)
            return 200, {**level.as_json(), "roundsLeft": played.rounds_left - 1}
        player.levels_won, player.round = max(player.levels_won, number), None
        if number < len(self.levels):
            return 200, {"message": protocol.NEXT_LEVEL}
        return 200, {"hash": player.hash, "message": "Congratulations!"}


def _error(status: int, text: str) -> Reply:
    return status, {"error": text}
