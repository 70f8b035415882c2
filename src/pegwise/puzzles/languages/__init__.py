"""One module a language: the words that are read, and the sentences that are written."""

from pegwise.puzzles.languages import (
    chinese,
    dutch,
    english,
    french,
    german,
    italian,
    japanese,
    korean,
    portuguese,
    russian,
    spanish,
    swedish,
    turkish,
    vietnamese,
)
from pegwise.puzzles.languages.language import Language

LANGUAGES: dict[str, Language] = {
    "en": english.LANGUAGE,
    "fr": french.LANGUAGE,
    "es": spanish.LANGUAGE,
    "de": german.LANGUAGE,
    "zh": chinese.LANGUAGE,
    "pt": portuguese.LANGUAGE,
    "it": italian.LANGUAGE,
    "nl": dutch.LANGUAGE,
    "sv": swedish.LANGUAGE,
    "ru": russian.LANGUAGE,
    "tr": turkish.LANGUAGE,
    "vi": vietnamese.LANGUAGE,
    "ja": japanese.LANGUAGE,
    "ko": korean.LANGUAGE,
}
