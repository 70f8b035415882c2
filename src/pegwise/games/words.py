"""Word games: Jotto and Word Mastermind, on English words or on a user's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.errors import BadInput, amount, counted, option
from pegwise.games import palette
from pegwise.games.base import GameType, Spaces
from pegwise.games.file_options import FileOption
from pegwise.games.options import (
    BLANKS,
    GUESS_REPEATS,
    NO_LEADING_ZERO,
    PEGS,
    REPEATS,
    GameOption,
    switch,
)
from pegwise.games.registry import register
from pegwise.games.symbols import describe_repeats
from pegwise.games.word_lists import english, letters_of, of_length, parse_words
from pegwise.model.alphabet import Alphabet
from pegwise.model.appearance import Peg
from pegwise.model.code_list import CodeList
from pegwise.model.rules import Rule
from pegwise.model.settings import Settings
from pegwise.model.space import Sequences, Space

WORDS = FileOption(
    "words", "Play with the words in this file.", "", "FILE", parse_words, noun="word list"
)
ANY_LETTERS = switch(
    "any_letters", "In a word game, a guess need not be a word.", "Guesses need not be words"
)
_A_GUESS = f"in the word list ({option('any_letters', True)} allows any letters)"


@dataclass(frozen=True, eq=False)
class WordGame(GameType):
    options: tuple[GameOption, ...] = (
        PEGS,
        WORDS,
        REPEATS,
        GUESS_REPEATS,
        NO_LEADING_ZERO,
        ANY_LETTERS,
        BLANKS,
    )
    hidden: tuple[GameOption, ...] = (NO_LEADING_ZERO,)

    has_tiles = True
    keyboard = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

    def implied(self, settings: Settings) -> Settings:
        is_chosen = settings.get("words") or settings.get("any_letters")
        return settings.over(Settings(game=WORD_MASTERMIND.name)) if is_chosen else settings

    def takes_length_from_clues(self, said: Settings) -> bool:
        return "words" in said and said.game is None

    def spaces(self, settings: Settings) -> Spaces:
        if settings.symbols is not None or settings.rule == "grand":
            raise BadInput(
                "A word game takes its letters from its words. "
                f"Leave out {option('symbols')} and {option('shapes')}."
            )
        if settings.get("words_fingerprint") == "english":
            settings = settings.but(words_fingerprint=None)
        pegs, repeats = settings["pegs"], settings["repeats"]
        common: Sequence[str]
        every: Sequence[str]
        if "words" in settings:
            common = every = of_length(settings["words"], pegs)
            settings, kind = settings.but(words=common), "in the word list"
        else:
            (common, every), kind = english(pegs), "among the common words that can be the secret"
        alphabet, guesses_repeat = (
            letters_of(every),
            repeats or settings.get("guess_repeats", False),
        )
        guesses: Space = Sequences(pegs, len(alphabet), guesses_repeat)
        secrets = _listed(common, alphabet, repeats, kind)
        if not (settings.get("any_letters") or settings.get("blanks")):
            guesses = _listed(every, alphabet, guesses_repeat, _A_GUESS)
        settings = settings.but(no_leading_zero=None, guess_repeats=guesses_repeat != repeats)
        return Spaces(alphabet, secrets, guesses, settings)

    def describe(self, spaces: Spaces, rule: Rule) -> list[str]:
        words = f"one of {amount(spaces.secrets.size)} words of {counted(rule.pegs, 'letter')}"
        free = ["any letters as a guess"] * bool(spaces.guesses.sequences)
        return [words, *describe_repeats(spaces), *free]

    def pegs(self, spaces: Spaces) -> list[Peg]:
        return palette.tiles(spaces.alphabet)

    def name_base(self, settings: Settings) -> GameType:
        is_jotto = settings.rule == "common" or (settings.rule, settings.pegs) == ("slots", 5)
        return JOTTO if is_jotto else WORD_MASTERMIND


def _listed(words: Sequence[str], alphabet: Alphabet, repeats: bool, kind: str) -> CodeList:
    kept = words if repeats else [word for word in words if len(set(word)) == len(word)]
    if not kept:
        raise BadInput(
            f"Every word of that length repeats a letter. Allow {option('repeats', True)}."
        )
    return CodeList.of(kept, alphabet, repeats, kind)


JOTTO = WordGame(
    "jotto",
    "Jotto: a five-letter word",
    Settings(pegs=5, repeats=True, rule="common"),
    book="the best found",
)
WORD_MASTERMIND = WordGame(
    "words", "Word Mastermind", Settings(pegs=4, repeats=True), book="the best found"
)
register(JOTTO)
register(WORD_MASTERMIND)
