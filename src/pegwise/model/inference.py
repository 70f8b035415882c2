"""Work out from the codes that were written whatever the user did not say about the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pegwise.errors import BadInput, counted
from pegwise.model.alphabet import BLANK, MAX_SYMBOLS, Alphabet, split_symbols
from pegwise.model.game import GameSpec
from pegwise.model.settings import DIGITS, Settings


def infer_game(settings: Settings, codes: Sequence[str]) -> tuple[GameSpec, list[str]]:
    """The game that the codes belong to, and each thing that had to be assumed."""
    if settings.words and settings.game is None and settings.pegs is None and codes:
        pegs = Counter(length_of(code, None) for code in codes).most_common(1)[0][0]
        return replace(settings, pegs=pegs).build(), [counted(pegs, "letter")]
    settings = settings.spelt_out()
    if settings.game is not None:
        return settings.build(), []
    if not codes:
        return settings.build(), ["the classic game" if settings == Settings() else "as in classic"]
    assumed = []
    alphabet = settings.symbols or _alphabet_of(codes)
    if settings.pegs is None:
        # The commonest length, so that a mistyped clue is the one that gets the blame.
        pegs = Counter(length_of(code, alphabet) for code in codes).most_common(1)[0][0]
        settings = replace(settings, pegs=max(pegs, 1))
        assumed.append(counted(pegs, "peg"))
    if settings.symbols is None:
        seen = "" if alphabet.is_numeric else "only those seen: "
        assumed.append(f"{'digits' if alphabet == DIGITS else 'symbols'} {seen}{alphabet}")
    if settings.repeats is None:
        assumed.append("repeats allowed")
    return replace(settings, symbols=alphabet).build(), assumed


def _symbols_in(code: str) -> list[str]:
    words = split_symbols(code)
    return list(words[0]) if len(words) == 1 else words


def length_of(code: str, alphabet: Alphabet | None) -> int:
    """How many symbols a code seems to have, even if it has a wrong one."""
    try:
        return len(alphabet.read(code) if alphabet else _symbols_in(code))
    except BadInput:
        return len(_symbols_in(code))


def _alphabet_of(codes: Sequence[str]) -> Alphabet:
    """Digits mean 0-9; letters and names mean those seen, in the spelling first seen."""
    seen: dict[str, str] = {}
    for code in codes:
        for symbol in _symbols_in(code):
            if symbol.isprintable() and symbol != BLANK:
                seen.setdefault(symbol.casefold(), symbol)
    numbers = {text for text in seen if text.isascii() and text.isdigit()}
    names = [seen[text] for text in sorted(seen.keys() - numbers)]
    if names and len(numbers) <= len(names):
        return Alphabet((*(DIGITS.symbols if numbers else ()), *names))
    # A stray letter among digits is a slip, and reading the clue will say so.
    fitting = [int(number) for number in numbers if len(number) < 4 and int(number) < MAX_SYMBOLS]
    return Alphabet.numbered(max([9, *fitting]) + 1)
