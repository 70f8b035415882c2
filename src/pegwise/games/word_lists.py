"""Word lists: the English one that comes with Pegwise, and a user's own."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pegwise.errors import BadInput, TooLarge, counted, notify, option, quoted
from pegwise.model.alphabet import MAX_SYMBOLS, Alphabet

ENGLISH_LENGTHS = range(3, 9)
GRADED_LENGTHS = range(3, 12)
_ENGLISH = Path(__file__).parent.parent / "english"
LATIN = Alphabet.parse("a-z")


def parse_words(text: str) -> tuple[str, ...]:
    """The words on the lines or between the commas of a text, sorted, in small letters.

    What follows a word on its line may be a count or a spelling checker's flags. An accented letter
    is a letter of its own.
    """
    text = unicodedata.normalize("NFKC", re.sub("[\u200b-\u200f\ufeff\xad\x1a]", "", text))
    lines = [line.strip() for line in text.lower().replace("ς", "σ").splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    is_in_columns = len({len(word) for line in lines for word in line.split()}) == 1
    rows = [
        re.split(r"[,;|\s]" if is_in_columns or not lines[1:] else r"[,;\t|]", line)
        for line in lines
    ]
    if rows[1:] and rows[0][1:] and _has_digit(lines[1]) and not _has_digit(lines[0]):
        del rows[0]  # The titles of the columns.
    cells = (cell.strip(' "[]').partition("/")[0] for row in rows for cell in row)
    entries = {re.sub(r"^[0-9]+[.)]? +| +[0-9.]+$", "", cell) for cell in cells}
    words = set(filter(_is_word, entries))
    if not words:
        raise BadInput("The word list holds no word. Give a text file with a word on each line.")
    if skipped := sum(any(map(str.isalpha, entry)) for entry in entries - words):
        notify(f"Skipped {counted(skipped, 'item')} of the word list with a space, digit or sign.")
    return tuple(sorted(words))


def merged(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(sorted(set().union(*lists)))


def of_length(words: Sequence[str], length: int) -> tuple[str, ...]:
    if kept := tuple(word for word in words if len(word) == length):
        return kept
    lengths = ", ".join(map(str, sorted(set(map(len, words)))))
    raise BadInput(
        f"The word list has no word of {counted(length, 'letter')}. "
        f"Give {option('pegs')} as one of {quoted(lengths)[1:-1]}."
    )


def letters_of(words: Sequence[str]) -> Alphabet:
    """With Latin letters, all of a to z: a guess may try one that no word has."""
    letters = set("".join(words))
    letters |= {*LATIN.symbols} if not letters.isdisjoint(LATIN.symbols) else set()
    if len(letters) >= MAX_SYMBOLS:
        raise TooLarge(f"The words use over {MAX_SYMBOLS - 1} letters. Use a list with fewer.")
    return Alphabet(tuple(sorted(letters)))


@cache
def english(length: int) -> tuple[list[str], list[str]]:
    """The common words, which may be secrets, and all the words, which may be guessed."""
    _require_length(length, ENGLISH_LENGTHS)
    common, rare = (
        [word for word in (_ENGLISH / name).read_text("ascii").split() if len(word) == length]
        for name in ("common.txt", "rare.txt")
    )
    return common, common + rare


@cache
def graded_english(length: int) -> dict[str, tuple[int, bool]]:
    """Each word's size in SCOWL, which is high for rare words, and whether it is inflected."""
    _require_length(length, GRADED_LENGTHS)
    graded: dict[str, tuple[int, bool]] = {}
    for group in (_ENGLISH / f"graded-{length}.txt").read_text("ascii").split("# ")[1:]:
        _, size, form, *words = group.split()
        graded |= dict.fromkeys(words, (int(size), form == "inflected"))
    return graded


def _require_length(length: int, lengths: range) -> None:
    if length not in lengths:
        raise BadInput(
            f"The English words have {lengths[0]} to {lengths[-1]} letters, not {length}. "
            f"Change {option('pegs')}, or give your own {option('words')}."
        )


def _is_word(entry: str) -> bool:
    return entry.isalpha() or (
        entry[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in entry)
    )


def _has_digit(line: str) -> bool:
    return any(map(str.isdigit, line))
