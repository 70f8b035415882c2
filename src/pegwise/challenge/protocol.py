"""What the client and the server agree on."""

from dataclasses import astuple, dataclass
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from pegwise.errors import BadInput
from pegwise.games.building import build_game
from pegwise.model.alphabet import Alphabet
from pegwise.model.game import GameSpec
from pegwise.model.settings import Settings
from pegwise.validation import validated

TOKEN = "Auth-Token"
NEXT_LEVEL = "Onto the next level"
TOO_MANY = "Too many guesses. Try again!"
TOO_SLOW = "Guess took too long, please restart game."
LOCKED = "Requested level cannot yet be challenged, complete lower levels first."
SECONDS_A_GUESS = 10.0


class _LevelFields(TypedDict):
    numGladiators: Annotated[int, Field(ge=1, le=64)]
    numWeapons: Annotated[int, Field(ge=1, le=64)]
    numGuesses: Annotated[int, Field(ge=1, le=10_000)]
    numRounds: Annotated[int, Field(ge=1, le=10_000)]


@dataclass(frozen=True)
class Level:
    gladiators: int
    weapons: int
    guesses: int
    rounds: int

    @classmethod
    def from_json(cls, value: Any) -> "Level":
        said = validated(_LevelFields, value)
        level = cls(
            said["numGladiators"], said["numWeapons"], said["numGuesses"], said["numRounds"]
        )
        if level.gladiators > level.weapons:
            raise BadInput("there are more gladiators than weapons.")
        return level

    def as_json(self) -> dict[str, int]:
        return dict(zip(_LevelFields.__annotations__, astuple(self), strict=True))

    def game(self) -> GameSpec:
        """Each gladiator holds a different weapon, and weapons are numbered from 0."""
        weapons = Alphabet(tuple(map(str, range(self.weapons))))
        return build_game(Settings(pegs=self.gladiators, symbols=weapons, repeats=False))
