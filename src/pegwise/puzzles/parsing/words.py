"""From text to meanings, in any of the languages, forgiving small typos."""

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.languages.language import Language, Meaning

_WORD = re.compile(
    r"[0-9]+|[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+|[,;:.!?()/。%]|(?<=\d) ?[-~] ?(?=\d)"
)
_HUGE = 10**9


class Word(NamedTuple):
    meaning: Meaning
    value: int = 0


def split_words(text: str) -> list[str]:
    """Words without case or accents. Each Chinese character is one."""
    text = text.casefold()
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)
        )
    return _WORD.findall(re.sub(r"n't\b", " not", text.replace("can't", "cannot")))


def languages_for(text: str) -> list[Language]:
    """Every language, the one that knows most of the words first."""
    words = split_words(text[:5000])
    return sorted(LANGUAGES.values(), key=lambda each: -sum(map(_vocabulary(each).knows, words)))


@lru_cache(maxsize=4096)
def meanings(text: str, language: Language) -> tuple[Word, ...]:
    vocabulary, words = _vocabulary(language), split_words(text)
    found, at = [], 0
    while at < len(words):
        length, word = vocabulary.longest_at(words, at)
        found.append(word)
        at += length
    return tuple(found)


class _Vocabulary:
    def __init__(self, language: Language) -> None:
        entries = [(Word(meaning), text) for meaning, text in language.words.items()]
        for value, forms in enumerate(language.numbers.split()):
            entries.append((Word(Meaning.NUMBER, value), forms.replace("/", " ")))
        self.phrases: dict[tuple[str, ...], Word] = {}
        self.longest: dict[str, int] = {}
        for word, text in entries:
            # One pass over all the entries is quicker than one for each.
            for entry in " ".join(split_words(" ; ".join(text.split()))).split(" ; "):
                phrase = tuple(entry.split())
                self.phrases.setdefault(phrase, word)
                self.longest[phrase[0]] = max(self.longest.get(phrase[0], 0), len(phrase))

    def knows(self, word: str) -> bool:
        return word in self.longest

    def longest_at(self, words: list[str], at: int) -> tuple[int, Word]:
        text = words[at]
        for length in range(min(self.longest.get(text, 0), len(words) - at), 0, -1):
            if word := self.phrases.get(tuple(words[at : at + length])):
                return length, word
        if text.isascii() and text.isdigit():
            return 1, Word(Meaning.NUMBER, int(text) if len(text) < 10 else _HUGE)
        if text == "%":
            return 1, Word(Meaning.HEDGE)
        if not text.isalpha():
            return 1, Word(Meaning.TO if text.strip() in "-~" else Meaning.PAUSE)
        return 1, self._mistyped(text)

    def _mistyped(self, text: str) -> Word:
        """A word one slip away, if all such words mean the same."""
        if not 3 <= len(text) <= 20 or text in _number_words():  # "one" is no slip for "ohne".
            return Word(Meaning.UNKNOWN)
        from rapidfuzz import distance, process  # It is slow to import, and most texts need none.

        near = process.extract(
            text, self._long_words, scorer=distance.OSA.distance, score_cutoff=1, limit=None
        )
        meant = {self.phrases[known,] for known, *_ in near if _is_a_likely_slip(text, known)}
        if len(meant) > 1:
            meant -= {Word(Meaning.FILLER), Word(Meaning.HEDGE)}
        return meant.pop() if len(meant) == 1 else Word(Meaning.UNKNOWN)

    @cached_property
    def _long_words(self) -> list[str]:
        return [known for known, *more in self.phrases if not more and len(known) >= 3]


_vocabulary = cache(_Vocabulary)


@cache
def _number_words() -> frozenset[str]:
    return frozenset(split_words(" ".join(language.numbers for language in LANGUAGES.values())))


def _is_a_likely_slip(typed: str, known: str) -> bool:
    """Of words one edit apart. Short words get less leeway, since `fine` is not a slip for `five`,
    nor `done` for `one`; and the first letter is seldom the wrong one."""
    is_swapped = sorted(typed) == sorted(known)
    is_doubled = len(typed) > len(known) and re.sub(r"(.)\1", r"\1", typed) in (
        known,
        re.sub(r"(.)\1", r"\1", known),
    )
    is_long = len(known) >= (4 if len(typed) < len(known) else 5)
    return is_swapped or is_doubled or (is_long and typed[0] == known[0])
