"""CSV and Markdown tables, whose header says which column is which."""

import csv
import re
from dataclasses import dataclass, replace

from pegwise.games.inference import length_of
from pegwise.model.rules.additive import Difference
from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.feedback import read_feedback
from pegwise.puzzles.parsing.rows import Hints, Ignored, ParsedClue, Reading, check_clue_count
from pegwise.puzzles.parsing.tally import Tally
from pegwise.puzzles.parsing.words import kinds_of, known_as

_SEPARATORS = ("\t", "|", ";", ",", ":", "  ", " ")
_ENGLISH = LANGUAGES["en"]
_WIDEST = 200
_MOST_LINES_ABOVE = 50


@dataclass(frozen=True)
class _Header:
    separator: str
    width: int
    guesses: list[int]
    """The columns that may hold the guess, or a part of it."""
    is_split: bool
    """Whether each place has a column of its own."""
    names_guess: bool
    counts: dict[int, str]
    result: int | None


def take_table(lines: list[str], hints: Hints) -> tuple[Reading, list[str]]:
    """The rows of the table, if there is one, and the lines with those of the table blanked."""
    filled = [at for at, line in enumerate(lines) if line]
    for at in filled[:_MOST_LINES_ABOVE]:
        # Programs write their headers in English, whatever the language of the puzzle.
        is_english = all(known_as(word, _ENGLISH) for word in re.findall(r"\w+", lines[at][:400]))
        header = _header(lines[at], replace(hints, language=_ENGLISH) if is_english else hints)
        if header is None:
            continue
        body = {n: _cells(lines[n], header.separator) for n in filled if n > at}
        body = {n: cells for n, cells in body.items() if sum(map(bool, cells)) > 1}
        blanked = ["" if n == at or n in body else line for n, line in enumerate(lines)]
        rows = {n: c for n, c in body.items() if lines[n] != lines[at] and not _is_ruler(c)}
        reading = _read_body(header, rows, lines, blanked, hints)
        if (
            any(row.tally for row in reading.rows) or header.names_guess
        ):  # "red, white, green" may be a guess instead.
            return reading, blanked
    return Reading(), lines


def _cells(line: str, separator: str) -> list[str]:
    if separator.isspace() and separator != "\t":
        cells = re.split(f"{separator}+", line)
    else:
        line = line.strip("|") if separator == "|" else line
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            cells = []
    # A spreadsheet keeps a leading zero as ="042" or '042.
    return [cell.strip().removeprefix("=").strip("\"'") for cell in cells]


def _is_ruler(cells: list[str]) -> bool:
    return not "".join(cells).strip("-:=+ ")


def _header(line: str, hints: Hints) -> _Header | None:
    for separator in (s for s in _SEPARATORS if s in line and len(line) < 10 * _WIDEST):
        cells = _cells(line, separator)[:_WIDEST]
        roles = [_role(cell, hints) for cell in cells]
        columns = {role: [at for at, r in enumerate(roles) if r == role] for role in roles}
        counts = {at: role for at, role in enumerate(roles) if role not in _FRAME}
        places, results = columns.get("place", []), columns.get("result", [])
        # "Hint" may head the feedbacks. "Round" heads numbers, and the rows will not read.
        results = results or columns.get("label", [])[-1:]
        numbers = [int(re.findall("[0-9]+", cells[at])[-1]) for at in places]
        if numbers != list(range(1, len(places) + 1)) or (places and separator in " :"):
            continue  # "Hint 6 8 2" is a clue, not the titles of three places.
        guesses = places if len(places) > 1 else columns.get("guess") or []
        if not guesses and len(counts) > 1 and separator.strip(" "):
            guesses = columns.get("other", [])[:2] if len(cells) <= len(counts) + 2 else []
        is_prose = not separator.strip(" :") and len(columns.get("other", [])) > 1
        is_data = "data" in roles or len(set(counts.values())) < len(counts)
        if guesses and (counts or results) and not is_prose and not is_data:
            result = None if counts else results[0]
            named = "guess" in columns and separator not in " :"
            return _Header(separator, len(cells), guesses, guesses is places, named, counts, result)
    return None


_FRAME = {"guess", "place", "result", "label", "other", "data"}


def _role(cell: str, hints: Hints) -> str:
    """One of `_FRAME`, or the name of the count that the column holds."""
    title = re.sub(r"\(.*\)|#|\b(?:no\.? |number )of\b", " ", cell.replace("_", " "), flags=re.I)
    if re.fullmatch(r"[^\W\d]* ?[1-9][0-9]?", title.strip()):
        return "place"
    if re.search("[0-9]", title):
        return "data"
    tally = read_feedback(f"1 {title}", _WIDEST, hints.language) if title.strip() else None
    if tally and len(tally.counts) == 1 and 1 in tally.counts.values():
        return next(iter(tally.counts))
    kinds = kinds_of(title, hints.language)
    if kinds & {M.NUMBER, M.NONE, M.IS}:
        return "data"
    if M.RESULT in kinds or title.strip().casefold() in _RULES_AS_TITLES:
        return "result"
    if kinds & {M.GUESS, M.CODE, M.NUMERAL, M.DIGITS}:
        return "guess"
    return "label" if kinds == {M.LABEL} else "other"


_RULES_AS_TITLES = {Difference.name}


def _read_body(
    header: _Header, body: dict[int, list[str]], lines: list[str], blanked: list[str], hints: Hints
) -> Reading:
    reading = Reading()
    check_clue_count(len(body) - _MOST_LINES_ABOVE)
    rows = {at: _fitted(cells, header) for at, cells in body.items()}
    columns = header.guesses
    if not header.is_split:  # "Attempt" may number the rows while "Code" holds the guess.
        columns = [max(columns, key=lambda c: sum(len(cells[c]) for cells in rows.values()))]
    if len(header.counts) < hints.numbers and header.result is None:
        reading.assumed.append("the table has a column for one count only, so the other is 0")
    for at, cells in rows.items():
        if kinds_of(cells[0].rstrip(":"), hints.language) in ({M.TOTAL}, {M.SUM}):
            reading.chatter.append(at + 1)
            continue
        guess = ", ".join(cells[column] for column in columns).strip(", ")
        tally = _tally(header, cells, length_of(guess, hints.alphabet), hints) if guess else None
        if tally:
            reading.rows.append(ParsedClue(guess, tally, lines[at], at + 1))
            if any(not cells[column] for column in header.counts):
                reading.assumed.append(f"the empty cell in line {at + 1} is 0")
        elif header.separator.isspace() and header.separator != "\t":
            blanked[at] = lines[at]  # Spaces part words too: let the reader of lines try it.
        elif guess and header.result is not None:
            reading.rows.append(ParsedClue(guess, None, lines[at], at + 1, cells[header.result]))
        else:
            reading.ignored.append(Ignored(at + 1, lines[at], "this row could not be read"))
    return reading


def _fitted(cells: list[str], header: _Header) -> list[str]:
    """One cell a column. Unquoted commas are in the feedback if it is last, else in the guess."""
    while len(cells) > header.width and not cells[-1]:
        cells = cells[:-1]
    extra = len(cells) - header.width
    if extra <= 0:
        return cells + [""] * -extra
    at = header.result if header.result == header.width - 1 else header.guesses[-1]
    joint = " " if header.separator.isspace() else ", "
    return [*cells[:at], joint.join(cells[at : at + extra + 1]), *cells[at + extra + 1 :]]


def _tally(header: _Header, cells: list[str], pegs: int, hints: Hints) -> Tally | None:
    if header.result is not None:
        return read_feedback(cells[header.result], pegs, hints.language)
    counts = {name: _count(cells[column]) for column, name in header.counts.items()}
    if min(counts.values()) < 0 or not any(cells[column] for column in header.counts):
        return None
    return Tally(counts=counts)


def _count(cell: str) -> int:
    """A whole number however a spreadsheet wrote it, 0 for a blank, or -1 for anything else."""
    try:
        number = float(cell.replace(",", ".")) if cell.strip("-") else 0.0
    except ValueError:
        return -1
    return int(number) if number.is_integer() and number < 10**6 else -1
