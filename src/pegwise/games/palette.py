"""The colour of each peg, the same in a terminal and on a page."""

from dataclasses import replace

from pegwise.model.alphabet import BLANK, Alphabet
from pegwise.model.appearance import Peg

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
BLANK_PEG = Peg(BLANK, _PLAIN, "#000000", "blank")
COLOUR_NAMES = tuple(_COLOURS)
_INITIALS = {name[0]: name for name in list(_COLOURS)[:8]}


def coloured(alphabet: Alphabet) -> list[Peg]:
    names = (
        f"{label} {alphabet.colours[at]}" if alphabet.colours else label
        for at, label in enumerate(alphabet.symbols)
    )
    each = zip(alphabet.symbols, _colours(alphabet.symbols), names, strict=True)
    return [Peg(label, colour, _ink(colour), name) for label, colour, name in each]


def tiles(alphabet: Alphabet) -> list[Peg]:
    return [replace(BLANK_PEG, label=label, name=label) for label in alphabet.symbols]


def numbered_colours(count: int) -> Alphabet:
    """The symbols from 1 up, each with the name of its colour on the classic board."""
    return replace(Alphabet.numbered(count), colours=tuple(_COLOURS)[:count])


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
