"""Messages for a page, which has labelled fields and no command line."""

from typing import Any

from pegwise.errors import PegwiseError, text_of, worded
from pegwise.games import registry

_LABELS = {"game": "Game", "strategy": "Strategy", "codemaker": "Codemaker"}


def message_of(error: PegwiseError) -> str:
    return worded(text_of(error), _as_field)


def _as_field(name: str, value: Any) -> str | None:
    known = registry.OPTIONS.get(name)
    label = known.label if known else _LABELS.get(name)
    if not label or value is None or value is True:
        return f"“{label}”" if label else None
    if name == "rule" and value in registry.RULES:
        value = registry.RULES[value].title
    return f"“{label}: {value}”"
