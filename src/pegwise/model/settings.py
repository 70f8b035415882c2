"""What a user has said about a game: its name, and the values of its options."""

from collections.abc import Iterator, Mapping
from typing import Any

from pegwise.model.alphabet import Alphabet
from pegwise.model.conditions import Condition


class Settings(Mapping[str, Any]):
    """Values by the name of their option. What was not said is not there.

    The properties are those that many games share. A game reads its own with `get`.
    """

    def __init__(self, **said: Any) -> None:
        self._said = {name: value for name, value in said.items() if value is not None}

    def __getitem__(self, name: str) -> Any:
        return self._said[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._said)

    def __len__(self) -> int:
        return len(self._said)

    def __repr__(self) -> str:
        return f"Settings(**{self._said})"

    def but(self, **changes: Any) -> "Settings":
        """A copy with other values. `None` takes one away."""
        return Settings(**{**self, **changes})

    def over(self, defaults: "Settings") -> "Settings":
        """These settings, with `defaults` wherever they are silent. Conditions add up."""
        conditions = self.conditions | defaults.conditions
        return defaults.but(**{**self, "conditions": conditions or None})

    @property
    def game(self) -> str | None:
        return self.get("game")

    @property
    def pegs(self) -> int | None:
        return self.get("pegs")

    @property
    def symbols(self) -> Alphabet | None:
        return self.get("symbols")

    @property
    def repeats(self) -> bool | None:
        return self.get("repeats")

    @property
    def rule(self) -> Any:
        """A rule's name, or a user's own rule."""
        return self.get("rule")

    @property
    def conditions(self) -> frozenset[Condition]:
        return frozenset(self.get("conditions", ()))
