"""Cut lines into pieces that hold at most one guess each, and take off their clue numbers."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.languages.language import Language
from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.feedback import read_feedback
from pegwise.puzzles.parsing.words import meanings

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[Nn]o\.)(?<!\.\.)\s+|(?<=。)|(?<=[!?])(?=\w)")
_CODE = re.compile(
    r"(?<![0-9.])[0-9]{3,}(?![0-9%])"
    r"|(?<![0-9])[0-9]([ ,-]|, | - |\] ?\[)[0-9](?:\1[0-9])+(?![0-9])"
)
_BULLET = re.compile(
    r"(?:\[[0-9:/., APM]{4,}\](?: [^:0-9]{1,30}:)|[-•·>#▪►👉🔹🔸]+(?![0-9])(?=.*\w))\s*"
)
_NUMBERED = re.compile(
    r"(?:#[0-9]{1,4}\b[.:)-]?|\(?[0-9]{1,4}\)(?! ?\()|[0-9]{1,2}[.:](?![0-9][.:]|[0-9]$|$)"
    r"|\(?[A-Za-z][.)](?=\s|$)|[0-9]{1,2}\.$)\s*"
)
_NAMED = re.compile(
    r"([^\W\d]+) ?(?:[Nn]o\.? ?|#)?(?:[0-9]{1,2}(?![0-9])[次个個条條]?|[A-Z](?= ?[:.)]))?"
    r" ?([:.)-]?)\s*"
)
_BARE_NUMBER = re.compile(r"\|? ?([0-9]{1,4})\s*[\s,;|:-]\s*(?=\S)")


@dataclass(frozen=True)
class Piece:
    line: int
    text: str


def pieces_of(lines: list[str], language: Language) -> list[Piece]:
    pieces = []
    for number, line in _without_row_numbers(_joined_digits(lines)):
        for sentence in _SENTENCE_END.split(_unlabelled(line, language)):
            parts = _one_guess_each(_unlabelled(sentence, language), language)
            parts[1:] = [_unlabelled(part.strip(), language) for part in parts[1:]]
            pieces += [Piece(number, part.strip()) for part in parts if part.strip(' \t,;|"')]
    return pieces


def _joined_digits(lines: list[str]) -> list[tuple[int, str]]:
    """Text copied from a picture often has each digit of a guess on a line of its own."""
    joined = []
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    for is_digit, group in groupby(filled, lambda item: len(item[1]) == 1 and item[1].isdigit()):
        run = list(group)
        joined += [(run[0][0], "".join(d for _, d in run))] if is_digit and len(run) > 2 else run
    return joined


def _without_row_numbers(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A bare 1, 2, 3 down the left is a numbering, unless a guess starts with it too."""
    leads = {number: m for number, line in lines if (m := _BARE_NUMBER.match(line))}
    values = [int(lead[1]) for lead in leads.values()]
    if not values or values[0] > 1 or values != list(range(values[0], values[0] + len(values))):
        return lines
    rests = {number: lead.string[lead.end() :] for number, lead in leads.items()}
    if any(re.match(r"[0-9](?![0-9])", rest) for rest in rests.values()):
        gaps = {lead[0].lstrip("| ")[len(lead[1]) :] for lead in leads.values()}
        if any(rest[1:].startswith(gap) for rest in rests.values() for gap in gaps):
            return lines
    elif not all(re.match(r"\W*[0-9]{2}", rest) for rest in rests.values()):
        # Before words it may as well be a count, as in "1 correct" under its guess.
        rows = [at for at, (number, _) in enumerate(lines) if number in leads]
        if len(rows) < 2 or rows[-1] - rows[0] >= len(rows):
            return lines
    return [(number, rests.get(number, line)) for number, line in lines]


def _unlabelled(text: str, language: Language) -> str:
    for pattern in (_BULLET, _NUMBERED):
        label = pattern.match(text)
        # In "97: 1 0" the number is a short guess, since all that follows is its feedback.
        if label and not (
            label[0].strip()[-1] == ":" and _is_feedback(text[label.end() :], language)
        ):
            text = text[label.end() :]
    label = _NAMED.match(text)
    if label and _is_label(label[1], language):
        # In "Guess 6 8 2" the 6 is no clue number.
        is_digit = not label[2] and re.match(r"[, ]*[0-9](?![0-9])", text[label.end() :])
        is_digit = is_digit or (label[2] == "-" and re.match(r"[0-9]-", text[label.end() :]))
        return text[label.end(1) :].lstrip() if is_digit else text[label.end() :]
    return text


def _is_feedback(text: str, language: Language) -> bool:
    tally = (
        None if _CODE.search(text) else read_feedback(text, 2, [language, *LANGUAGES.values()], 0)
    )
    return tally is not None and len(tally.numbers) <= 2


def _is_label(word: str, language: Language) -> bool:
    kinds = [found.meaning for found in meanings(word, language)]
    return (
        bool(kinds) and kinds[0] in (M.LABEL, M.GUESS) and (len(kinds) == 1 or not word.isascii())
    )


def _one_guess_each(text: str, language: Language) -> list[str]:
    if all(re.fullmatch(r"[^=]+=(?:[0-9,]+|win)[,;]?", word) for word in text.split()):
        return text.split()  # As on the command line.
    codes = list(_CODE.finditer(text))
    compact = [code for code in codes if not code[1]]
    codes = compact if len(compact) > 1 or (compact and codes[0] is compact[0]) else codes
    if len(codes) < 2:
        return text.split(";") if len(re.findall(r";[^;]+[:=>→]", text)) and ":" in text else [text]
    described_first = not text[codes[-1].end() :].strip(" .)]") and codes[0].start() > 15
    cuts = (
        [code.end() for code in codes[:-1]] if described_first else _starts(text, codes, language)
    )
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _starts(text: str, codes: list[re.Match[str]], language: Language) -> list[int]:
    """Where each later guess begins, with its bracket and its clue number."""
    cuts = []
    for before, code in pairwise(codes):
        gap = text[max(before.end(), code.start() - 30) : code.start()]
        label = re.search(r"([^\W\d]+) ?#?[0-9]{1,2} ?[:.)-]\s*[(\[]?$", gap)
        if not label or not _is_label(label[1], language):
            label = re.search(r"(?:(?<=\s)[0-9]{1,2}\)\s*)?[(\[]?$", gap)
        cuts.append(code.start() - (len(label[0]) if label else 0))
    return cuts
