"""The ways in which one piece of text might divide into a guess and what is said of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from pegwise.errors import BadInput
from pegwise.games.inference import length_of
from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.rows import Hints
from pegwise.puzzles.parsing.words import meanings

_NUMBER = re.compile(r"(?<![0-9A-Za-z#$€£])[0-9]+(?![0-9]| ?%)")
_JOINTS = {"", ",", "-", "][", ")(", "|", "/", ";", ".", "_", '","'}
_BOUNDARY = re.compile(r"\s*(?:[=:|\t→⇒]|-+>| - )|[\s,;]+|(?<=[^\W\d])(?=[^\w\s])")
_IN_PROSE = {M.FILLER, M.IS, M.CODE, M.DIGIT, M.DIGITS, M.NUMERAL, M.LABEL, M.AND, M.MAY, M.IN}
_MOST_CUTS = 40
_LONGEST = 8000


@dataclass(frozen=True)
class Cut:
    guess: str
    length: int
    in_digits: bool
    before: str
    after: str
    is_marked: bool = True
    """Whether a sign shows where the guess ends. If not, no strange word may follow it."""

    @property
    def shape(self) -> tuple[bool, int]:
        return self.in_digits, self.length


def digit_cuts(text: str, hints: Hints) -> Iterator[Cut]:
    """`682` anywhere, and `6 8 2`, whose last numbers may already be the feedback."""
    numbers = list(_NUMBER.finditer(text[:_LONGEST]))
    for at, number in enumerate(numbers[:6]):
        is_glued = re.match(r"[A-Za-z](?![A-Za-z]{2})", text[number.end() :])
        if len(number[0]) >= (2 if at == 0 else 3) and not is_glued:
            before, after = text[: number.start()], text[number.end() :]
            yield Cut(number[0], len(number[0]), True, before, after)
    at = 0
    while at < min(len(numbers), 6):
        run = _run(text, numbers[at:], hints)
        shortest = 3 if re.search(r"\w", text[: numbers[at].start()]) else 2
        for length in range(max(len(run) - 2, shortest), len(run) + 1):
            guess = ",".join(number[0] for number in run[:length])
            before, after = text[: run[0].start()], text[run[length - 1].end() :]
            yield Cut(guess, length, True, before, after)
        at += max(len(run) - 1, 1)


def _run(text: str, numbers: list[re.Match[str]], hints: Hints) -> list[re.Match[str]]:
    """The first short numbers, as long as the same sign stands between them."""
    widest = max(map(len, hints.alphabet.symbols)) if hints.alphabet else 0
    run: list[re.Match[str]] = []
    joints = set()
    for number in numbers:
        if run:
            joints.add("".join(text[run[-1].end() : number.start()].split()))
        if len(number[0]) > max(widest, 2) or len(joints) > 1 or not joints <= _JOINTS:
            break
        run.append(number)
    return run


def symbol_cuts(text: str, hints: Hints) -> Iterator[Cut]:
    """Letters, names or emoji at the start, ending at any gap; the shortest guess first."""
    text = text.lstrip('|" \t')
    if len(text) > _LONGEST:
        return
    gaps = [gap for gap in _BOUNDARY.finditer(text) if gap.start()]
    marked = next((gap for gap in gaps if gap[0].strip(" ,;|\t")), None)
    ends = [gap.start() for gap in gaps[-_MOST_CUTS:]]
    ends += [m.end() for m in re.finditer(r"[🔴-🟫](?=[●○⚫⚪]+$)", text)] if not gaps else []
    for end in [marked.start()] if marked else [*ends, len(text)]:
        guess = re.sub(r'[\t"]+', " ", text[:end]).strip(" ,;|.")
        if (
            guess
            and not _is_prose(guess, hints)
            and (length := length_of(guess, hints.alphabet)) >= (1 if marked else 2)
        ):
            in_digits = not re.search(r"[^\W\d]|[^\x00-\x7f]", guess)
            yield Cut(guess, length, in_digits, "", text[end:], bool(marked))


def _is_prose(guess: str, hints: Hints) -> bool:
    """Whether it has the small words of a sentence, and is not just symbols of the game."""
    if hints.alphabet:
        with suppress(BadInput):
            return not hints.alphabet.read(guess)
    words = (
        re.findall(r"[a-zà-ÿ]{2,}|[\u3400-\u9fff]+", guess.lower()) if not guess.isupper() else []
    )
    kinds = [word.meaning for word in meanings(" ".join(words), hints.languages[0])]
    return M.RESULT in kinds or sum(kind in _IN_PROSE for kind in kinds) * 3 >= len(kinds) > 1
