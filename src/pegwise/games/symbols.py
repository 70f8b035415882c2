"""Games whose code is any row of symbols, and those that are named by their size, as `5x8`."""

import re
from dataclasses import dataclass, replace

from pegwise.errors import BadInput, counted, option
from pegwise.games import palette
from pegwise.games.base import GameType, Spaces
from pegwise.games.options import (
    BLANKS,
    COLOURS,
    GUESS_REPEATS,
    NO_LEADING_ZERO,
    PEGS,
    REPEATS,
    SYMBOLS,
    GameOption,
)
from pegwise.model.alphabet import Alphabet
from pegwise.model.appearance import Peg
from pegwise.model.rules import Rule
from pegwise.model.settings import Settings
from pegwise.model.space import Sequences

SWITCHES = (REPEATS, GUESS_REPEATS, NO_LEADING_ZERO, BLANKS)


@dataclass(frozen=True, eq=False)
class SymbolGame(GameType):
    options: tuple[GameOption, ...] = (PEGS, COLOURS, SYMBOLS, *SWITCHES)

    def implied(self, settings: Settings) -> Settings:
        """A number of colours is only another way to give the symbols."""
        if (count := settings.get("colours")) is None:
            return settings
        if settings.symbols is not None:
            raise BadInput(f"Give {option('colours')} or {option('symbols')}, not both.")
        return settings.but(colours=None, symbols=palette.numbered_colours(count))

    def alphabet(self, settings: Settings) -> Alphabet:
        symbols: Alphabet = settings["symbols"]
        return symbols

    def spaces(self, settings: Settings) -> Spaces:
        alphabet, pegs, repeats = self.alphabet(settings), settings["pegs"], settings["repeats"]
        if not repeats and pegs > len(alphabet):
            raise BadInput(
                f"{pegs} pegs cannot all differ with only {len(alphabet)} symbols ({alphabet}). "
                f"Allow {option('repeats', True)}, or give more {option('symbols')}."
            )
        bars_zero = settings.get("no_leading_zero", False) and "0" in alphabet.symbols
        zero = alphabet.symbols.index("0") if bars_zero else None
        secrets = Sequences(pegs, len(alphabet), repeats, zero)
        if not secrets.size:
            raise BadInput(
                "With 0 as the only symbol, every code starts with it. "
                f"Give more {option('symbols')}."
            )
        guesses = replace(secrets, repeats=repeats or settings.get("guess_repeats", False))
        settings = settings.but(no_leading_zero=bars_zero, guess_repeats=guesses != secrets)
        return Spaces(alphabet, secrets, guesses, settings)

    def describe(self, spaces: Spaces, rule: Rule) -> list[str]:
        no_zero = ["no leading zero"] * spaces.settings["no_leading_zero"]
        return [self.describe_code(spaces, rule), *describe_repeats(spaces), *no_zero]

    def describe_code(self, spaces: Spaces, rule: Rule) -> str:
        return f"{counted(rule.pegs, 'peg')} from {spaces.alphabet}"

    def pegs(self, spaces: Spaces) -> list[Peg]:
        return palette.coloured(spaces.alphabet)

    def builder(self, settings: Settings, rule_owner: GameType | None) -> GameType:
        """A rule that came with a game brings that game's board; without it, the board is plain."""
        is_plain = self.own_rule and isinstance(settings.rule, str)
        return rule_owner or (_of_size(settings) if is_plain else self)

    def name_base(self, settings: Settings) -> GameType:
        is_usual = all(settings[n] == self.defaults[n] for n in ("pegs", "symbols", "repeats"))
        return self if is_usual or self.own_rule else _of_size(settings)


def describe_repeats(spaces: Spaces) -> list[str]:
    if spaces.secrets.repeats:
        return ["repeats allowed"]
    return ["no repeats", *["but a guess may repeat"] * spaces.guesses.repeats]


def sized_game(name: str) -> SymbolGame | None:
    """`5x8` is 5 pegs of 8 symbols, and `4x10n` has no repeats."""
    size = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})(n?)", name)
    return _sized(int(size[1]), int(size[2]), not size[3]) if size else None


def _of_size(settings: Settings) -> SymbolGame:
    return _sized(settings["pegs"], len(settings["symbols"]), settings["repeats"])


def _sized(pegs: int, symbols: int, repeats: bool) -> SymbolGame:
    name = f"{pegs}x{symbols}{'' if repeats else 'n'}"
    defaults = Settings(pegs=pegs, symbols=Alphabet.numbered(symbols), repeats=repeats)
    return SymbolGame(name, name, defaults)
