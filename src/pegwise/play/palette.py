"""The colour of each peg, the same in a terminal and on a page. It never stands without a label."""

from dataclasses import dataclass

from pegwise.model.game import GameSpec
from pegwise.model.rules import Grand
from pegwise.model.words import CodeList

_COLOURS = {
    "red": "#cc2a26",
    "green": "#1e7d3c",
    "blue": "#2563c9",
    "yellow": "#f2cb2f",
    "orange": "#f28c28",
    "purple": "#8347b8",
    "white": "#f4f1ea",
    "cyan": "#4fd0dc",
    "pink": "#f5a3c7",
    "brown": "#7d5232",
    "lime": "#b5dd4a",
    "navy": "#1f3566",
    "teal": "#0f766e",
    "grey": "#a8adb4",
    "black": "#22252a",
    "magenta": "#b5208c",
}
_PLAIN = "#e4dcc8"
_INITIALS = {name[0]: name for name in list(_COLOURS)[:8]}


@dataclass(frozen=True)
class Peg:
    label: str
    colour: str
    ink: str
    """Black or white, whichever reads better on the colour."""
    name: str
    """For a screen reader: the label, and the colour if that is another name for it."""
    shape: int | None = None


def pegs_of(game: GameSpec) -> list[Peg]:
    """One for each symbol, and then the blank if there is one."""
    alphabet, pegs = game.alphabet, []
    shapes = game.rule.shapes if isinstance(game.rule, Grand) else 1
    names = (game.settings.symbols or alphabet).symbols
    colours = [_PLAIN] * len(names) if isinstance(game.secrets, CodeList) else _colours(names)
    for number, label in enumerate(alphabet.symbols):
        colour = colours[number // shapes]
        name = f"{label} {alphabet.colours[number]}" if alphabet.colours else label
        pegs.append(Peg(label, colour, _ink(colour), name, number % shapes if shapes > 1 else None))
    return pegs + [Peg(alphabet.labels[-1], _PLAIN, _ink(_PLAIN), "blank")] * alphabet.blank


def _colours(names: tuple[str, ...]) -> list[str]:
    """A symbol that names a colour has it. The others share out the rest."""
    keys = [name.lower().replace("gray", "grey") for name in names]
    if set(keys) <= _INITIALS.keys():
        keys = [_INITIALS[key] for key in keys]
    spare = [colour for name, colour in _COLOURS.items() if name not in keys] or [_PLAIN]
    return [_COLOURS.get(key, spare[number % len(spare)]) for number, key in enumerate(keys)]


def _ink(colour: str) -> str:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"
