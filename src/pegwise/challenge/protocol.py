"""What the client and the server agree on."""

from dataclasses import astuple, dataclass
from typing import Any

from pegwise.errors import BadInput
from pegwise.model.alphabet import Alphabet
from pegwise.model.game import GameSpec
from pegwise.model.settings import Settings

TOKEN = "Auth-Token"
NEXT_LEVEL = "Onto the next level"
TOO_MANY = "Too many guesses. Try again!"
TOO_SLOW = "Guess took too long, please restart game."
LOCKED = "Requested level cannot yet be challenged, complete lower levels first."
SECONDS_A_GUESS = 10.0

_FIELDS = {"numGladiators": 64, "numWeapons": 64, "numGuesses": 10_000, "numRounds": 10_000}


@dataclass(frozen=True)
class Level:
    gladiators: int
    weapons: int
    guesses: int
    rounds: int

    @classmethod
    def from_json(cls, value: Any) -> "Level":
        for name, most in _FIELDS.items():
            number = value.get(name) if isinstance(value, dict) else None
            if type(number) is not int or not 1 <= number <= most:
                raise BadInput(f"{name} must be a whole number from 1 to {most:,}")
        level = cls(*(value[name] for name in _FIELDS))
        if level.gladiators > level.weapons:
            raise BadInput("there are more gladiators than weapons")
        return level

    def as_json(self) -> dict[str, int]:
        return dict(zip(_FIELDS, astuple(self), strict=True))

    def game(self) -> GameSpec:
        """Each gladiator holds a different weapon, and weapons are numbered from 0."""
        weapons = Alphabet(tuple(map(str, range(self.weapons))))
        return Settings(pegs=self.gladiators, symbols=weapons, repeats=False).build()
