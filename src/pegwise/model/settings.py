"""What a user says about a game: a name, options, or nothing."""

import re
from dataclasses import dataclass, fields, replace
from typing import Any

from pegwise.errors import BadInput, listed, quoted
from pegwise.model.alphabet import Alphabet
from pegwise.model.building import build
from pegwise.model.conditions import Condition
from pegwise.model.game import GameSpec
from pegwise.model.rules.custom import Scorer
from pegwise.model.words import WordList

LEVELS = range(1, 8)
DIGITS = Alphabet.numbered(10)
_COLOURS = ("red", "green", "blue", "yellow", "orange", "purple", "white", "cyan")


@dataclass(frozen=True)
class Settings:
    """What has been said about a game; `None` is "not said". Each field is an option by name."""

    game: str | None = None
    pegs: int | None = None
    symbols: Alphabet | None = None
    repeats: bool | None = None
    guess_repeats: bool | None = None
    leading_zero: bool | None = None
    blanks: bool | None = None
    lies: int | None = None
    level: int | None = None
    rule: str | Scorer | None = None
    conditions: frozenset[Condition] = frozenset()
    shapes: int | None = None
    grid: tuple[int, int] | None = None
    words: WordList | None = None
    any_letters: bool | None = None
    vocabulary: str | None = None
    """In a word game: `english`, or the fingerprint of the list that `words` must be."""

    def over(self, defaults: "Settings") -> "Settings":
        """These settings, with `defaults` wherever they are silent."""
        said = {f.name: getattr(self, f.name) for f in fields(self)}
        said["conditions"] = self.conditions | defaults.conditions
        return replace(defaults, **{name: v for name, v in said.items() if v is not None})

    def spelt_out(self) -> "Settings":
        """The same settings, with all that the name of the game and the other options imply."""
        settings = self
        if self.game is not None:
            base, *changes = (part.strip() for part in self.game.split("/"))
            for change in reversed(changes):
                settings = settings.over(_change(change))
            settings = replace(settings, game=base.lower())
        if isinstance(settings.rule, str):
            settings = replace(settings, rule=settings.rule.lower())
        if settings.level is not None:
            settings = settings.over(_level(settings))
        if settings.grid is not None:
            settings = settings.over(
                Settings(pegs=settings.grid[0] * settings.grid[1], rule="grid")
            )
        if settings.shapes is not None:
            settings = settings.over(Settings(rule="grand"))
        if settings.words or settings.any_letters:
            settings = settings.over(Settings(game="words"))
        if settings.rule in ("grand", "grid"):
            settings = settings.over(Settings(game=str(settings.rule)))
        return settings if settings.game is None else settings.over(_base(settings.game))

    def build(self) -> GameSpec:
        """The game. Whatever is still unsaid is as in `classic`."""
        settings = self.spelt_out()
        return build(settings if settings.game else settings.over(PRESETS["classic"]), PRESETS)


def _coloured(count: int) -> Alphabet:
    return replace(Alphabet.numbered(count), colours=_COLOURS[:count])


PRESETS = {
    "classic": Settings(pegs=4, symbols=_coloured(6), repeats=True),
    "super": Settings(pegs=5, symbols=_coloured(8), repeats=True),
    "lock": Settings(pegs=3, symbols=DIGITS, repeats=True),
    "bulls": Settings(pegs=4, symbols=DIGITS, repeats=False),
    "digitmind": Settings(pegs=4, symbols=DIGITS, repeats=False),
    "jotto": Settings(pegs=5, repeats=True, rule="common", vocabulary="english"),
    "words": Settings(pegs=4, repeats=True, vocabulary="english"),
    "grand": Settings(pegs=4, symbols=Alphabet(tuple("rgbyo")), repeats=True, rule="grand"),
    "grid": Settings(pegs=9, symbols=_coloured(4), repeats=True, rule="grid"),
}


def parse_game(name: str, words: WordList | None = None) -> GameSpec:
    """Read `classic`, `5x8`, `4x10n`, or one of those with changes: `bulls/pegs=5/rule=exact`."""
    return Settings(game=name, words=words).build()


def parse_grid(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([1-9][0-9]?) ?[x×] ?([1-9][0-9]?)", text.strip().lower())
    if not size:
        raise BadInput(f"{quoted(text)} is no size of a grid. Give rows by columns, such as 2x3.")
    return int(size[1]), int(size[2])


def _base(name: str) -> Settings:
    if name in PRESETS:
        return PRESETS[name]
    size = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})(n?)", name)
    if not size:
        raise BadInput(
            f"There is no game {quoted(name)}. Use {', '.join(PRESETS)}, "
            "or a size such as 5x8 (5 pegs, 8 symbols) or 4x10n (no repeats)."
        )
    return Settings(pegs=int(size[1]), symbols=Alphabet.numbered(int(size[2])), repeats=not size[3])


def _level(settings: Settings) -> Settings:
    if settings.game not in (None, "digitmind"):
        raise BadInput("Only digitmind has levels. Use --game digitmind, or leave out --level.")
    if settings.level is None or settings.level not in LEVELS:
        raise BadInput(f"The levels are {LEVELS[0]} to {LEVELS[-1]}, not {settings.level}.")
    return Settings(game="digitmind", symbols=Alphabet(DIGITS.symbols[: settings.level + 3]))


_SWITCHES = {
    "repeats": Settings(repeats=True),
    "no-repeats": Settings(repeats=False),
    "guess-repeats": Settings(guess_repeats=True),
    "no-leading-zero": Settings(leading_zero=False),
    "blanks": Settings(blanks=True),
    "any-letters": Settings(any_letters=True),
}
_NUMBERS = ("pegs", "level", "lies", "shapes")


def _change(text: str) -> Settings:
    name, _, value = (part.strip() for part in text.partition("="))
    if text in _SWITCHES:
        return _SWITCHES[text]
    if name in _NUMBERS and re.fullmatch("[0-9]{1,9}", value):
        number: dict[str, Any] = {name: int(value)}
        return Settings(**number)
    if name == "symbols":
        return Settings(symbols=Alphabet.parse(value))
    if name == "rule":
        return Settings(rule=value)
    if name == "grid":
        return Settings(grid=parse_grid(value))
    if name == "words" and value:
        return Settings(vocabulary=value)
    if condition := Condition.parse(name, value):
        return Settings(conditions=frozenset({condition}))
    valued = [*(f"{name}=N" for name in _NUMBERS), "symbols=S", "rule=NAME", "grid=RxC", "sum=N"]
    known = listed([*valued, *_SWITCHES], "or")
    raise BadInput(f"{quoted(text)} is not a change to a game. After a slash, use {known}.")
