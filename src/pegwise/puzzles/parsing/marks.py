"""A mark for each place, as Wordle players write it: beside, before, under or apart from words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pegwise.errors import BadInput, counted
from pegwise.games.palette import COLOUR_NAMES
from pegwise.games.word_lists import GRADED_LENGTHS, graded_english
from pegwise.model.rules.slots import MARK_NAME, Slots
from pegwise.puzzles.parsing.notations import read_notation
from pegwise.puzzles.parsing.rows import Hints, Ignored, ParsedClue, Reading, check_clue_count
from pegwise.puzzles.parsing.tally import Tally

_SQUARES = "⬛⬜⚫⚪■□🟨🟦🟪🟡🟩🟧🟢"
_IN_SQUARES = re.compile(rf"[{_SQUARES}](?:[ ,]?[{_SQUARES}]){{2,}}")
_MARKS = re.compile(
    rf"(?i){_IN_SQUARES.pattern}|(?:{MARK_NAME})(?:[ ,;/'\"]{{0,4}}(?:{MARK_NAME})){{2,}}"
    r"|(?<![\w.?-])(?:[gyxb._?-]{3,}|[012]{3,})(?![\w/])"
    r"|(?<!\w)[012gyxb](?:[ ,'\"]{1,4}[012gyxb]){3,}(?!\w)"
)
_GUESS = re.compile(r"(?<!\w)(?:[^\W_](?: [^\W_]){2,}|[^\W_]{3,})(?!\w)")
_NUMBERING = re.compile(
    r"^\W*(?:[^\W\d]+ ?#?)?[0-9]{1,2}(?:/[0-9]+|st|nd|rd|th)?(?: ?[.:)-]| (?=\D{3}))"
)
_TITLE = re.compile(r"(?i)\W*(?:\w+ ){0,3}(?:wordle\b|\w+ #?[0-9,. ]+ [0-9x]/[0-9]+)")
_NUMBER = re.compile(r"\b(?=[0-9]*[3-9])[0-9]{3,}\b(?! +[a-z]+ [a-z])")
_COLOUR_INITIALS = {*"abcdefghkmopruvwy"}
_LONGEST = 500


def are_words(guesses: Sequence[str]) -> bool:
    """Whether they are words, and not the initials of colours."""
    words = [guess.lower() for guess in guesses]
    if not words or not all(w.isalpha() and len(w) in GRADED_LENGTHS for w in words):
        return False
    if {*words} <= {*COLOUR_NAMES} - {"green", "white", "black", "brown"}:
        return False
    has_vowels = 2 * sum(bool(re.search("[aeiouy]|[^a-z]", word)) for word in words) >= len(words)
    is_coded = all({*word} <= _COLOUR_INITIALS for word in words)
    known = sum(word in graded_english(len(word)) for word in words) if has_vowels else 0
    return 2 * known > len(words) or (has_vowels and not is_coded and len(words[0]) > 4)


def with_marks(tally: Tally | None, guess: str, text: str) -> Tally | None:
    """The tally of a feedback, with its reading as a mark for each place if it has one."""
    marks = Slots.read(text) or ()
    has_key_pegs = bool({*"⬛⚫■"} & {*text} and {*"⬜⚪□"} & {*text})
    if len(marks) < 3 or has_key_pegs or not (_IN_SQUARES.search(text) or are_words([guess])):
        return tally
    return (
        replace(tally or Tally(), marks=marks)
        if tally is None or len(marks) == len(guess)
        else tally
    )


def take_marks(lines: list[str], hints: Hints) -> tuple[Reading, list[str]]:
    """The rows, and the lines with theirs blanked. Nothing, if the text is not of this kind."""
    rows: list[ParsedClue] = []
    apart: list[tuple[int, str]] = []
    texts = [_NUMBERING.sub("", line) if len(line) <= _LONGEST else "" for line in lines]
    has_numbers = any(_NUMBER.search(text) and not _TITLE.match(text) for text in texts)
    for at, text in enumerate(texts):
        marks = [found[0] for found in _MARKS.finditer(text) if Slots.read(found[0])]
        # Names of colours beside a count are a guess, not marks.
        if not marks or (re.match(MARK_NAME, marks[0].lower()) and re.search("[0-9]", text)):
            continue
        if marks[0][0].isdigit() and (has_numbers or re.search(f"{marks[-1]}\\s*[:=-]", text)):
            continue  # It is a guess that happens to have only small digits.
        if marks[0].isalpha() and re.match(rf"{marks[0]}(?: *[:=]|\W+[0-9])", text):
            continue  # Or only the colours green, yellow and blue.
        guesses = _guesses(_MARKS.sub(" ; ", text), _length(marks[0]), len(marks))
        if len(guesses) == len(marks) and (found := _rows(guesses, marks, at, lines)):
            rows += found
            check_clue_count(len(rows))
        elif not guesses and not re.search("[0-9]", _MARKS.sub("", text).partition("(")[0]):
            apart += [(at, each) for each in marks if re.search(r"[^._?-]|^.{4,11}$", each)]
    used = {row.line - 1 for row in rows if row.line}
    reading = Reading(rows)
    if apart:
        used |= _pair(apart, texts, used, lines, reading, hints)
    guesses = [row.guess for row in reading.rows]
    if not (are_words(guesses) or any(row.tally and any(row.tally.marks) for row in reading.rows)):
        return Reading(), lines
    titles = [at for at, line in enumerate(lines) if at not in used and _TITLE.match(line[:80])]
    reading.chatter += [at + 1 for at in titles]
    used |= {*titles}
    return reading, ["" if at in used else line for at, line in enumerate(lines)]


def _length(marks: str) -> int:
    return len(Slots.read(marks) or ())


def _guesses(text: str, length: int, wanted: int) -> list[str]:
    """Among other words of their length, guesses stand out by capitals or by coming last."""
    words = [found[0].replace(" ", "") for found in _GUESS.finditer(text)]
    fitting = [word for word in words if len(word) == length]
    if len(fitting) > wanted:
        labelled = re.findall(r"(\w+)(?: ?#?[0-9]{1,2})? ?:(?! +;)", text)
        fitting = [w for w in fitting if w.isupper() and w not in labelled] or [
            w for w in fitting if w not in labelled
        ]
    # A word of the wrong length is kept where nothing else could be meant, and then refused.
    return fitting or (words if len(words) == wanted and are_words(words) and length > 3 else [])


def _rows(guesses: list[str], marks: list[str], at: int, lines: list[str]) -> list[ParsedClue]:
    rows = []
    for guess, text in zip(guesses, marks, strict=True):
        counts = read_notation(text) if _length(text) == len(guess) else None
        tally = with_marks(counts, guess, text)
        if not (tally and tally.marks):
            return []
        rows.append(ParsedClue(guess, tally, lines[at], at + 1))
    return rows


def _pair(
    apart: list[tuple[int, str]],
    texts: list[str],
    used: set[int],
    lines: list[str],
    reading: Reading,
    hints: Hints,
) -> set[int]:
    """Give marks that stand alone the words that do, in order. Returns the lines that it took."""
    length, taken = _length(apart[0][1]), {at for at, _ in apart}
    words: list[tuple[int, str]] = []
    for at, text in enumerate(texts):
        listing = re.sub(r"^[^:]*:(?=.*\w)", "", text)
        found = [each[0].replace(" ", "") for each in _GUESS.finditer(listing)]
        if at not in used and at not in taken and {*map(len, found)} == {length}:
            words += [(at, word) for word in found if word.lower() != "wordle"]
    is_grid = all(_IN_SQUARES.fullmatch(m) or ":" in m for _, m in apart) and any(
        any(Slots.read(marks) or ()) for _, marks in apart
    )
    if len(words) == len(apart) - 1 > 0 and {*(Slots.read(apart[-1][1]) or ())} == {2}:
        at, _ = apart.pop()
        reading.ignored.append(Ignored(at + 1, lines[at], "the winning row has no word"))
    if len(words) != len(apart):
        rest = (text for text in texts if not _TITLE.match(text))
        is_grid &= not any(re.search(r"\w\W+\w\W+\w\b(?<!\w\w)", text) for text in rest)
        if is_grid and (are_words([word for _, word in words]) or not (words or hints.alphabet)):
            raise BadInput(
                f"The text has {counted(len(apart), 'row')} of marks and "
                f"{counted(len(words), 'word')} to go with them. Write each word beside its marks."
            )
        return set()
    pairs = zip(words, apart, strict=True)
    rows = [row for (at, word), (_, marks) in pairs for row in _rows([word], [marks], at, lines)]
    if len(rows) < len(words):
        return set()
    reading.extend(Reading(rows))
    return taken | {at for at, _ in words}
