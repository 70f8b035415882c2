"""A sentence that is no clue is a condition, harmless chatter, or something to warn about."""

import re

from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.feedback import read_feedback
from pegwise.puzzles.parsing.prose import NAMED, VERDICTS
from pegwise.puzzles.parsing.rows import Hints, Ignored, Reading
from pegwise.puzzles.parsing.statements import read_statements
from pegwise.puzzles.parsing.words import kinds_of

_MOST_KEPT = 200
_LONGEST = 500


def account_for_sentence(text: str, line: int, pegs: int, reading: Reading, hints: Hints) -> None:
    if len(reading.prose) < _MOST_KEPT:
        reading.prose.append(text[:_LONGEST])
    kinds = kinds_of(text[:_LONGEST], hints.language)
    statements, puzzling = read_statements(text, hints.language)
    reading.statements += [(statement, line, text) for statement in statements]
    has_code = re.search(rf"(?<![0-9#])[0-9]{{{max(pegs, 2)}}}(?![0-9])", text)
    starts_with_code = re.match(r"\W*[0-9]{2,}[\s=:,;]+[-+0-9?]", text)
    if not statements and (starts_with_code or (has_code and kinds & VERDICTS)):
        reason = "it looks like a clue, but its feedback could not be read"
    elif (
        kinds & NAMED.keys() and kinds & {M.GOOD, M.PLACE, M.NONE} and not re.search("[0-9]", text)
    ):
        reason = ""  # It explains what a bull or a black peg is.
    elif not statements and _describes(text, pegs, hints):
        reason = "it looks like a feedback, but has no guess"
    else:
        part = "part of it" if statements else "it"
        reason = f"{part} is not a condition that Pegwise knows" * puzzling
    if reason:
        reading.ignored.append(Ignored(line, text, reason))
    elif not statements:
        reading.chatter.append(line)


def _describes(text: str, pegs: int, hints: Hints) -> bool:
    tally = read_feedback(text, pegs, hints.language)
    if tally and tally.by_marks and tally.counts.keys() == {"exact", "misplaced"}:
        return not re.search(r"\w", text)  # "Bulls and cows" is a title.
    return bool(tally and (tally.in_prose or tally.counts.keys() - {"total", "dash"}))
