"""Word lists: the English one that comes with Pegwise, and a user's own."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from pegwise import files
from pegwise.errors import BadInput, TooLarge, counted, quoted
from pegwise.model.alphabet import MAX_SYMBOLS, Alphabet
from pegwise.model.codes import Code, Codes, as_column, code_in, columns_of
from pegwise.model.space import Space, repeat_in

MAX_BYTES = 20_000_000
ENGLISH_LENGTHS = range(3, 9)
LATIN = Alphabet.parse("a-z")


@dataclass(frozen=True)
class CodeList(Space):
    """A sorted list of words of one length."""

    pegs: int
    repeats: bool
    spelling: bytes = field(repr=False)
    """The letters of each word in turn."""
    kind: str = field(compare=False)
    """What a word of this list is, in a message."""

    @classmethod
    def of(cls, words: list[str], alphabet: Alphabet, repeats: bool, kind: str) -> "CodeList":
        numbers = {ord(letter): number for number, letter in enumerate(alphabet.symbols)}
        kept = sorted(words if repeats else (w for w in words if len(set(w)) == len(w)))
        if not kept:
            raise BadInput("Every word of that length repeats a letter. Allow --repeats.")
        return cls(len(kept[0]), repeats, "".join(kept).translate(numbers).encode("latin-1"), kind)

    @property
    def size(self) -> int:
        return len(self.spelling) // self.pegs

    def code_at(self, index: int) -> Code:
        if not 0 <= index < self.size:
            raise IndexError(index)
        return code_in(self._codes, index)

    def index_of(self, code: Code) -> int:
        return int(columns_of(as_column(code), self._codes)[0])

    def blocks(self) -> Iterator[Codes]:
        yield self._codes

    def objection(self, code: Code, alphabet: Alphabet) -> str | None:
        if bytes(code) in self._known:
            return None
        if not self.repeats and (repeat := repeat_in(code, alphabet)):
            return repeat
        if alphabet.write(range(len(alphabet))).isascii():
            return f"is not {self.kind}"
        bare = _unaccented(alphabet.write(code))
        near = (w for w in map(alphabet.write, sorted(self._known)) if _unaccented(w) == bare)
        return f"is not {self.kind}" + next((f"; {word} is" for word in near), "")

    @cached_property
    def _codes(self) -> Codes:
        return np.frombuffer(self.spelling, np.uint8).reshape(-1, self.pegs).T.copy()

    @cached_property
    def _known(self) -> frozenset[bytes]:
        starts = range(0, len(self.spelling), self.pegs)
        return frozenset(self.spelling[start : start + self.pegs] for start in starts)


@dataclass(frozen=True)
class WordList:
    """A user's words, of any lengths. Each is a secret and a guess."""

    words: frozenset[str] = field(repr=False)
    skipped: int = field(default=0, compare=False)
    """How many entries were no words."""

    @classmethod
    def load(cls, path: Path) -> "WordList":
        content = files.read(path, MAX_BYTES)
        if len(content) > MAX_BYTES:
            raise TooLarge(f"A word list has at most {MAX_BYTES // 10**6} MB. Use a shorter one.")
        return cls.parse(files.decode(content, "the word list"))

    @classmethod
    def parse(cls, text: str) -> "WordList":
        """Words on lines or between commas, in any case. What follows a word on its line may be
        a count or a spelling checker's flags. An accented letter is a letter of its own."""
        text = unicodedata.normalize("NFKC", re.sub("[\u200b-\u200f\ufeff\xad\x1a]", "", text))
        lines = [line.strip() for line in text.lower().replace("ς", "σ").splitlines()]
        lines = [line for line in lines if line and not line.startswith("#")]
        rows = [re.split(r"[,;\t|]" if lines[1:] else r"[,;|\s]", line) for line in lines]
        if rows[1:] and rows[0][1:] and _has_digit(lines[1]) and not _has_digit(lines[0]):
            del rows[0]  # The titles of the columns.
        cells = (cell.strip(' "[]').partition("/")[0] for row in rows for cell in row)
        entries = {re.sub(r"^[0-9]+[.)]? +| +[0-9.]+$", "", cell) for cell in cells}
        words = frozenset(entry for entry in entries if _is_word(entry))
        if not words:
            raise BadInput(
                "The word list holds no word. Give a text file with a word on each line."
            )
        return cls(words, sum(any(map(str.isalpha, entry)) for entry in entries - words))

    def of_length(self, length: int) -> list[str]:
        words = sorted(word for word in self.words if len(word) == length)
        if not words:
            lengths = sorted({len(word) for word in self.words})
            raise BadInput(
                f"The word list has no word of {counted(length, 'letter')}. "
                f"Give --pegs as one of {quoted(', '.join(map(str, lengths)))[1:-1]}."
            )
        return words


def letters_of(words: list[str]) -> Alphabet:
    """With Latin letters, all of a to z: a guess may try one that no word has."""
    letters = set("".join(words))
    letters |= {*LATIN.symbols} if not letters.isdisjoint(LATIN.symbols) else set()
    if len(letters) >= MAX_SYMBOLS:
        raise TooLarge(f"The words use over {MAX_SYMBOLS - 1} letters. Use a list with fewer.")
    return Alphabet(tuple(sorted(letters)))


def fingerprint(words: list[str]) -> str:
    """Stands for a list in the name of a game, which never names a file."""
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:8]


@cache
def english(length: int) -> tuple[list[str], list[str]]:
    """The common words, which may be secrets, and all the words, which may be guessed."""
    if length not in ENGLISH_LENGTHS:
        raise BadInput(
            f"The English words have {ENGLISH_LENGTHS[0]} to {ENGLISH_LENGTHS[-1]} letters, "
            f"not {length}. Change --pegs, or give your own --words."
        )
    folder = Path(__file__).parent.parent / "english"
    common, rare = (
        [word for word in (folder / name).read_text("ascii").split() if len(word) == length]
        for name in ("common.txt", "rare.txt")
    )
    return common, common + rare


def _is_word(entry: str) -> bool:
    return entry.isalpha() or (
        entry[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in entry)
    )


def _has_digit(line: str) -> bool:
    return any(map(str.isdigit, line))


def _unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
