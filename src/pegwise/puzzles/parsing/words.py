"""From text to meanings, in any of the languages, forgiving small typos."""

import re
import unicodedata
from collections.abc import Iterator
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
        near = {known for key in _shortened(text) for known in self._by_shortening.get(key, ())}
        meant = {self.phrases[known,] for known in near if _one_slip(text, known)}
        if len(meant) > 1:
            meant -= {Word(Meaning.FILLER), Word(Meaning.HEDGE)}
        return meant.pop() if len(meant) == 1 else Word(Meaning.UNKNOWN)

    @cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for known, *more in self.phrases:
            if not more and len(known) >= 3:
                for key in _shortened(known):
                    index.setdefault(key, []).append(known)
        return index


_vocabulary = cache(_Vocabulary)


@cache
def _number_words() -> frozenset[str]:
    return frozenset(split_words(" ".join(language.numbers for language in LANGUAGES.values())))


def _shortened(word: str) -> Iterator[str]:
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(len(word)))


def _one_slip(typed: str, known: str) -> bool:
    """Two letters swapped, or one dropped, doubled or changed. Short words get less leeway,
    since `fine` is not a slip for `five`, nor `done` for `one`."""
    at = next((i for i, (a, b) in enumerate(zip(typed, known, strict=False)) if a != b), None)
    at = min(len(typed), len(known)) if at is None else at
    if len(typed) == len(known):
        swapped = typed[:at] + typed[at : at + 2][::-1] + typed[at + 2 :] == known
        return swapped or (len(known) >= 5 and at > 0 and typed[at + 1 :] == known[at + 1 :])
    if len(typed) < len(known):
        return len(known) >= 4 and at > 0 and typed[at:] == known[at + 1 :]
    doubled = at > 0 and typed[at] == typed[at - 1]
    return typed[at + 1 :] == known[at:] and (doubled or (len(known) >= 5 and at > 0))
