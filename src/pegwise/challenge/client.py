"""Play the challenge from the level that the player has reached to the hash."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from pegwise.challenge.connection import ChallengeFailed, Connection, NoReply
from pegwise.challenge.protocol import SECONDS_A_GUESS, Level
from pegwise.errors import BadInput, Contradiction, counted
from pegwise.limits import Limits
from pegwise.model.codes import Code
from pegwise.model.counting import Counting
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import GameState
from pegwise.strategies.books import FromFile
from pegwise.strategies.catalogue import Player
from pegwise.strategies.codemakers import Fixed

ATTEMPTS = 5
MAX_LEVELS = 1000
_MOST_REFUSED = 50
_PLANNED = 50_000  # Up to this many secrets, the whole tree is worked out beforehand.

_log = logging.getLogger("pegwise")


@dataclass(frozen=True)
class LevelWon:
    level: int
    gladiators: int
    weapons: int
    guesses: list[int]
    """How many each round took."""
    attempts: int


@dataclass
class Outcome:
    levels: list[LevelWon] = field(default_factory=list)
    hash: str | None = None


class _Lost(Exception):
    """This attempt at a level is over."""


@dataclass
class Challenger:
    """`outcome` holds what has been won so far, even after a failure."""

    server: Connection
    rng: Random
    limits: Limits
    outcome: Outcome = field(default_factory=Outcome)

    def play(self, only_level: int | None, reset: bool) -> None:
        if reset and "error" in (reply := self.server.ask("POST", "reset/")):
            raise ChallengeFailed(f"The server refused to reset: {self.server.tell(reply)}.")
        if only_level is not None:
            self._win_level(only_level)
            return
        self._take_hash(self.server.ask("GET", "hash/"))
        number = 1 if self.outcome.hash else self._level_reached()
        while not self.outcome.hash:
            if number > MAX_LEVELS:
                raise ChallengeFailed(f"The server gave no hash after {MAX_LEVELS:,} levels.")
            self._win_level(number)
            number += 1

    def _level_reached(self) -> int:
        """The last open level. A server may refuse finished levels, as well as locked ones."""
        number = next(filter(self._is_open, range(1, _MOST_REFUSED + 1)), 1)
        while number < MAX_LEVELS and self._is_open(number + 1):
            number += 1
        return number

    def _is_open(self, number: int) -> bool:
        return "numGladiators" in self.server.ask("GET", f"level/{number}/")

    def _take_hash(self, reply: dict[str, Any]) -> None:
        if "hash" in reply:
            self.outcome.hash = self.server.tell(reply, "hash", 1000)[1:-1]

    def _start(self, number: int) -> Level:
        reply = self.server.ask("GET", f"level/{number}/")
        if "error" in reply:
            raise ChallengeFailed(f"The server refused level {number}: {self.server.tell(reply)}.")
        return self._level(reply, number)

    def _level(self, reply: dict[str, Any], number: int) -> Level:
        try:
            return Level.from_json(reply)
        except BadInput as error:
            raise ChallengeFailed(
                f"The server's level {number} cannot be played: {error}"
            ) from None

    def _win_level(self, number: int) -> None:
        level = self._start(number)
        _log.info(
            f"Level {number}: {level.gladiators} of {level.weapons} weapons, "
            f"{counted(level.guesses, 'guess')}, {counted(level.rounds, 'round')}."
        )
        choose = self._prepared(level)
        for attempt in range(1, ATTEMPTS + 1):
            # Starting it again also starts the clock again, now that everything is loaded.
            if self._start(number) != level:
                raise ChallengeFailed(f"The server changed level {number} between two requests.")
            try:
                guesses = self._win_rounds(number, level, choose)
            except (_Lost, NoReply) as error:
                # A guess whose reply was lost may have counted, so it is never just sent again.
                reason = str(error)
                _log.info(f"  Attempt {attempt} of {ATTEMPTS} failed. {reason}")
            else:
                won = LevelWon(number, level.gladiators, level.weapons, guesses, attempt)
                self.outcome.levels.append(won)
                return
        raise ChallengeFailed(f"Level {number} was lost {ATTEMPTS} times. {reason}")

    def _prepared(self, level: Level) -> Callable[[GameState], Code]:
        game = level.game()
        limits = replace(self.limits, seconds=min(self.limits.seconds or 1, SECONDS_A_GUESS / 2))
        strategy = Player(max_guesses=level.guesses).for_game(game)
        if game.secrets.size <= _PLANNED:
            strategy = FromFile(tree=strategy.plan(GameState(game), self.rng, limits).tree())

        def choose(position: GameState) -> Code:
            if strategy.lists:
                position.require_candidates(limits.quiet())
            return strategy.choose(position, self.rng, limits.quiet()).guess

        if game.secrets.size > _PLANNED:  # A practice game loads every kernel.
            strategy.play(
                GameState(game), Fixed(game.secrets.sample(self.rng)), self.rng, limits.quiet()
            )
        return choose

    def _win_rounds(
        self, number: int, level: Level, choose: Callable[[GameState], Code]
    ) -> list[int]:
        game, rounds = level.game(), list[int]()
        position = GameState(game)
        while len(rounds) < level.rounds:
            if len(position.clues) == level.guesses:
                raise _Lost("The guesses ran out.")
            try:
                guess = choose(position)
            except Contradiction:
                raise _Lost("The server's answers contradict each other.") from None
            reply = self.server.ask_once("POST", f"level/{number}/", {"guess": guess})
            if "error" in reply:
                raise _Lost(f"The server said {self.server.tell(reply)}.")
            if "response" in reply:
                position = position.after(self._clue(game, guess, reply))
                continue
            if not reply.keys() & {"roundsLeft", "message", "hash"}:
                raise _Lost(f"The server's reply makes no sense: {self.server.tell(reply)}.")
            rounds.append(len(position.clues) + 1)
            _log.info(f"  Round {len(rounds)} won in {counted(rounds[-1], 'guess')}.")
            if "roundsLeft" not in reply:
                self._take_hash(reply)
                return rounds
            position = GameState(game)
        raise _Lost("The server asks for more rounds than it announced.")

    def _clue(self, game: GameSpec, guess: Code, reply: dict[str, Any]) -> Clue:
        numbers = reply["response"]
        if isinstance(numbers, list) and list(map(type, numbers)) == [int, int]:
            feedback = Counting.TOTAL_EXACT.read(tuple(numbers), game.rule)
            if feedback in game.feedbacks and feedback != game.full_marks:
                return game.clue(guess, feedback)
        raise _Lost(f"The server's answer {self.server.tell(reply, 'response')} cannot occur.")
