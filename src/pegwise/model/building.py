"""From settings that leave nothing unsaid to the game, and to the name that reads back as it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_lowercase
from typing import TYPE_CHECKING

from pegwise.errors import BadInput, TooLarge, listed, quoted
from pegwise.model import words
from pegwise.model.alphabet import Alphabet
from pegwise.model.blanks import WithBlanks
from pegwise.model.conditions import Narrowed
from pegwise.model.game import GameSpec
from pegwise.model.rules import RULES, Difference, Grand, Grid, MarkingRule, Rule
from pegwise.model.rules.custom import Custom
from pegwise.model.rules.marking import MAX_KEYS
from pegwise.model.space import Sequences, Space

if TYPE_CHECKING:
    from pegwise.model.settings import Settings

MAX_PEGS = 1000
MAX_MARKED_PEGS = 36
MAX_LIES = 9
SHAPES = range(2, 10)
_USUAL_SHAPES = 5
_A_GUESS = "in the word list (--any-letters allows any letters)"


def build(settings: "Settings", presets: Mapping[str, "Settings"]) -> GameSpec:
    pegs, lies = settings.pegs or 0, settings.lies or 0
    if not 1 <= pegs <= MAX_PEGS:
        raise BadInput(f"A code has 1 to {MAX_PEGS:,} pegs, not {pegs}.")
    if not 0 <= lies <= MAX_LIES:
        raise BadInput(f"A game allows 0 to {MAX_LIES} lies, not {lies}.")
    if settings.vocabulary or settings.words or settings.any_letters:
        settings, alphabet, secrets, guesses = _of_words(settings, pegs)
    else:
        settings, alphabet, secrets, guesses = _of_symbols(settings, pegs)
    if settings.blanks:
        assert isinstance(guesses, Sequences)
        alphabet, guesses = replace(alphabet, blank=True), WithBlanks(guesses)
    if conditions := sorted(settings.conditions):
        if not alphabet.is_digits:
            raise BadInput(f"The condition {conditions[0]} needs a game of digits, not {alphabet}.")
        secrets = Narrowed(secrets, tuple(map(int, alphabet.symbols)), tuple(conditions))
    rule = _rule(settings, alphabet, secrets, guesses)
    return GameSpec(
        alphabet, secrets, guesses, rule, lies, _name(settings, rule, presets), settings
    )


def _of_symbols(settings: "Settings", pegs: int) -> tuple["Settings", Alphabet, Space, Space]:
    """The settings come back without what has no effect, so that it stays out of the name."""
    alphabet, repeats = settings.symbols, bool(settings.repeats)
    assert alphabet is not None
    if settings.rule == "grand" or (settings.game == "grand" and callable(settings.rule)):
        alphabet = _with_shapes(alphabet, _shapes(settings))
    if not repeats and pegs > len(alphabet):
        raise BadInput(
            f"{pegs} pegs cannot all differ with only {len(alphabet)} symbols ({alphabet}). "
            "Allow --repeats, or give more --symbols."
        )
    bars_zero = settings.leading_zero is False and "0" in alphabet.symbols
    zero = alphabet.symbols.index("0") if bars_zero else None
    secrets = Sequences(pegs, len(alphabet), repeats, zero)
    if not secrets.size:
        raise BadInput("With 0 as the only symbol, every code starts with it. Give more --symbols.")
    guesses = replace(secrets, repeats=repeats or bool(settings.guess_repeats))
    return replace(settings, leading_zero=False if bars_zero else None), alphabet, secrets, guesses


def _of_words(settings: "Settings", pegs: int) -> tuple["Settings", Alphabet, Space, Space]:
    if settings.symbols is not None or settings.rule == "grand":
        raise BadInput(
            "A word game takes its letters from its words. Use --game words or --game jotto, "
            "without --symbols or --shapes."
        )
    if settings.words:
        common = every = settings.words.of_length(pegs)
        vocabulary, kind = words.fingerprint(common), "in the word list"
    else:
        (common, every), vocabulary = words.english(pegs), "english"
        kind = "among the common words that can be the secret"
    if settings.vocabulary not in (None, "english", vocabulary):
        raise BadInput("This game was made with a word list of its own. Give that one as --words.")
    alphabet, repeats = words.letters_of(every), bool(settings.repeats)
    secrets = words.CodeList.of(common, alphabet, repeats, kind)
    repeats |= bool(settings.guess_repeats)
    guesses: Space = Sequences(pegs, len(alphabet), repeats)
    if not (settings.any_letters or settings.blanks):
        guesses = words.CodeList.of(every, alphabet, repeats, _A_GUESS)
    return replace(settings, vocabulary=vocabulary, leading_zero=None), alphabet, secrets, guesses


def _shapes(settings: "Settings") -> int:
    shapes = _USUAL_SHAPES if settings.shapes is None else settings.shapes
    if shapes not in SHAPES:
        raise BadInput(f"There are {SHAPES[0]} to {SHAPES[-1]} shapes, not {shapes}.")
    return shapes


def _with_shapes(colours: Alphabet, count: int) -> Alphabet:
    """`r1`: shapes are digits, or letters where the colours are digits."""
    shapes = ascii_lowercase if colours.is_numeric else "123456789"
    return Alphabet(tuple(colour + shape for colour in colours.symbols for shape in shapes[:count]))


def _rule(settings: "Settings", alphabet: Alphabet, secrets: Space, guesses: Space) -> Rule:
    name, size = settings.rule or "pegs", (secrets.pegs, len(alphabet.labels))
    if not isinstance(name, str):
        return Custom(*size, name, alphabet, secrets, guesses)
    kind = RULES.get(name)
    if kind is None or settings.rule == "":
        raise BadInput(f"There is no rule {quoted(str(settings.rule))}. Use {listed(RULES, 'or')}.")
    if (settings.grid and kind is not Grid) or (settings.shapes and kind is not Grand):
        raise BadInput(f"The rule {name} has no grid and no shapes. Leave out one or the other.")
    if kind is Difference and (alphabet.blank or not alphabet.is_a_range):
        raise BadInput(
            "The difference rule needs symbols that form a range, such as --symbols 0-9, "
            "and no blanks."
        )
    if kind is Grand:
        rule: Rule = Grand(*size, len(alphabet) // _shapes(settings), _shapes(settings))
    else:
        rule = Grid(*size, _rows(settings.grid, secrets.pegs)) if kind is Grid else kind(*size)
    if isinstance(rule, MarkingRule) and (rule.pegs > MAX_MARKED_PEGS or rule.key_count > MAX_KEYS):
        raise TooLarge(f"That is too many places for the rule {name}. Use fewer.")
    return rule


def _rows(grid: tuple[int, int] | None, pegs: int) -> int:
    rows, columns = grid or (math.isqrt(pegs),) * 2
    if rows * columns != pegs:
        raise BadInput(f"{pegs} pegs do not fill that grid. Give its size alone, as in --grid 2x3.")
    return rows


def _name(settings: "Settings", rule: Rule, presets: Mapping[str, "Settings"]) -> str:
    """A preset or a size, and then how the game differs from it."""
    symbols, repeats = settings.symbols, settings.repeats
    base, shape = settings.game or "classic", (settings.pegs, symbols, repeats)
    usual = presets.get(base)
    if settings.vocabulary:
        is_jotto = rule.name == "common" or (rule.name, rule.pegs) == ("slots", 5)
        base = "jotto" if is_jotto else "words"
    elif isinstance(rule, Grand | Grid):
        base = rule.name
    elif not usual or usual.rule or (usual.pegs, usual.symbols, usual.repeats) != shape:
        assert symbols is not None
        base = f"{rule.pegs}x{len(symbols)}{'' if repeats else 'n'}"
        usual = replace(settings, symbols=Alphabet.numbered(len(symbols)), rule=None)
    usual = presets.get(base, usual)
    assert usual is not None
    size = f"pegs={rule.pegs}"
    if isinstance(rule, Grid):
        size = f"grid={rule.rows}x{rule.columns}"
    changes = {
        size: size not in (f"pegs={usual.pegs}", "grid=3x3"),
        f"symbols={symbols}": symbols != usual.symbols,
        f"shapes={settings.shapes}": settings.shapes not in (None, _USUAL_SHAPES),
        f"words={settings.vocabulary}": settings.words is not None,
        "no-repeats": repeats != usual.repeats,
        "guess-repeats": settings.guess_repeats and not repeats,
        "no-leading-zero": settings.leading_zero is False,
        "any-letters": settings.any_letters,
        "blanks": settings.blanks,
        f"rule={rule.name}": rule.name != (usual.rule or "pegs"),
        f"lies={settings.lies}": settings.lies,
    }
    applied = (change for change, applies in changes.items() if applies)
    return "/".join([base, *applied, *map(str, sorted(settings.conditions))])
