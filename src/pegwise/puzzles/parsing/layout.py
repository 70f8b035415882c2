"""Find the clues in running text: beside their guesses, under or above them, or in a paragraph.

A line alone is ambiguous (`6 8 2 1 0`), so every way to cut each piece is tried, and the length
of guess that makes most of them readable wins.
"""

import re
from collections import Counter
from dataclasses import dataclass

from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.cuts import Cut, digit_cuts, symbol_cuts
from pegwise.puzzles.parsing.feedback import read_feedback
from pegwise.puzzles.parsing.pieces import Piece
from pegwise.puzzles.parsing.prose import VERDICTS
from pegwise.puzzles.parsing.rows import Hints, Ignored, ParsedClue, Reading, check_clue_count
from pegwise.puzzles.parsing.statements import read_statements
from pegwise.puzzles.parsing.tally import Tally
from pegwise.puzzles.parsing.words import meanings

_MOST_SENTENCES = 4  # in one description
_SURE, _DOUBTFUL = 3, 1


@dataclass(frozen=True)
class _Find:
    """A cut, its feedback if that could be read, and which other pieces it took for it."""

    cut: Cut
    tally: Tally | None
    taken: range
    weight: int


def read_pieces(pieces: list[Piece], hints: Hints) -> Reading:
    layout = _Layout(pieces, hints)
    reading, taken = Reading(), set[int]()
    chosen = layout.chosen()
    by_marks = any(find.tally and find.tally.by_marks for find in chosen.values())
    for at, find in chosen.items():
        piece, tally = pieces[at], find.tally
        if at in taken:
            continue
        if tally is None and by_marks and _is_bare(find.cut):
            tally = Tally(counts={"total": 0})
            reading.assumed.append(f"line {piece.line} has no marks, so nothing in it is right")
        if tally:
            text = " ".join(pieces[n].text for n in sorted({at, *find.taken}))
            reading.rows.append(ParsedClue(find.cut.guess, tally, text, piece.line))
            taken |= {at, *find.taken}
    for at, piece in enumerate(pieces):
        if at not in taken:
            _account_for(piece, at in chosen, reading, hints)
    return reading


def _account_for(piece: Piece, has_guess: bool, reading: Reading, hints: Hints) -> None:
    statements, puzzling = read_statements(piece.text, hints.languages[0])
    reading.statements += [(statement, piece.line, piece.text) for statement in statements]
    starts_with_code = re.match(r"\W*[0-9]{2,}[\s=:,;]+[-+0-9?]", piece.text)
    if (has_guess or starts_with_code) and not statements:
        reason = "it looks like a clue, but its feedback could not be read"
    elif not statements and _describes(piece.text, hints.pegs or 9, hints):
        reason = "it looks like a feedback, but has no guess"
    elif puzzling:
        reason = f"{'part of it' if statements else 'it'} is not a condition that Pegwise knows"
    else:
        reading.chatter += [] if statements else [piece.line]
        return
    reading.ignored.append(Ignored(piece.line, piece.text, reason))


def _describes(text: str, pegs: int, hints: Hints) -> bool:
    tally = read_feedback(text, pegs, hints.languages[:1], 1)
    return bool(tally and (tally.in_prose or tally.counts.keys() - {"total"}))


def _is_bare(cut: Cut) -> bool:
    return not re.search(r"[^\s:=>→|,;.()\[\]\"-]", cut.before + cut.after)


class _Layout:
    def __init__(self, pieces: list[Piece], hints: Hints) -> None:
        self.pieces, self.hints = pieces, hints
        self.cuts = [list(digit_cuts(piece.text, hints)) for piece in pieces]

    def chosen(self) -> dict[int, _Find]:
        """For each piece that holds a guess, the best way to read it."""
        finds = self._finds(above=False)
        votes = self._votes(finds)
        if not votes:
            return {at: each[0] for at, each in enumerate(finds) if each and each[0].cut.in_digits}
        upside_down = self._finds(above=True)
        if max(self._votes(upside_down).values(), default=0) > max(votes.values()):
            finds, votes = upside_down, self._votes(upside_down)
        shape = max(votes, key=lambda shape: (shape[1] == self.hints.pegs, votes[shape], shape))
        best = {at: _best(each, shape) for at, each in enumerate(finds)}
        return {at: find for at, find in best.items() if find}

    def _votes(self, finds: list[list[_Find]]) -> Counter[tuple[bool, int]]:
        votes: Counter[tuple[bool, int]] = Counter()
        for each in finds:
            for shape in dict.fromkeys(find.cut.shape for find in each if find.weight):
                votes[shape] += max(find.weight for find in each if find.cut.shape == shape)
        return votes

    def _finds(self, above: bool) -> list[list[_Find]]:
        finds: list[list[_Find]] = []
        sure = 0
        for at, piece in enumerate(self.pieces):
            if re.fullmatch(r"[+-] ?\d+\W*[+-] ?\d+", piece.text):  # A feedback under its guess.
                finds.append([])
                continue
            each = [self._read(at, cut, above) for cut in self.cuts[at]]
            if not any(find.weight == _SURE for find in each):
                for cut in symbol_cuts(piece.text, self.hints):
                    each.append(self._read(at, cut, above))
                    # What follows a count is part of the feedback, not of the guess.
                    if each[-1].weight and each[-1].tally and not each[-1].tally.by_marks:
                        break
            sure += any(find.weight == _SURE and not find.taken for find in each)
            check_clue_count(sure)
            finds.append(each)
        return finds

    def _read(self, at: int, cut: Cut, above: bool) -> _Find:
        own = cut.after
        if _is_bare(cut) and above:
            return self._joined(cut, [range(first, at) for first in self._reach(at, -1)], "")
        if self._says_something(cut.before):
            own = f"{cut.before} {own}"
        spans = [range(at + 1, last + 1) for last in self._reach(at, 1)]
        if not cut.in_digits:  # Else a title would take the first clue for its feedback.
            spans = [span for span in spans if not any(map(self._stands_alone, span))]
        if _is_bare(cut):
            below = self._joined(cut, spans, "")
            return below if below.tally else self._joined(cut, [range(0)], own)
        line = self.pieces[at].line
        spans = [s for s in spans if all(self._goes_on(self.pieces[n], line, own) for n in s)]
        return self._joined(cut, [range(0), *spans], own)

    def _joined(self, cut: Cut, spans: list[range], own: str) -> _Find:
        """The longest of the spans that, after the piece's own words, reads as one feedback."""
        for span in reversed(spans):
            text = " ".join([own, *(self.pieces[n].text for n in span)])
            tally = read_feedback(text, cut.length, self.hints.languages, 2 * cut.is_marked)
            if tally and len(tally.numbers) <= 2:
                return _Find(cut, tally, span, self._weight(cut, tally))
        return _Find(cut, None, range(0), 0)

    def _weight(self, cut: Cut, tally: Tally) -> int:
        numbers, counts = tally.numbers, tally.counts
        if numbers and len(numbers) != self.hints.numbers:
            return _DOUBTFUL
        if len(numbers) == 2 and max(numbers) > cut.length:
            return _DOUBTFUL
        # Any sentence that ends in "none" or "all right" would pass for a clue in names.
        is_vague = not numbers and not counts.keys() - {"total", "right", "wrong"}
        if is_vague and not cut.in_digits and not self.hints.alphabet:
            return _DOUBTFUL if _looks_coded(cut) or " " in cut.guess else 0
        return _SURE

    def _reach(self, at: int, step: int) -> list[int]:
        """The neighbouring pieces that could belong to a description, nearest first."""
        near: list[int] = []
        for other in range(at + step, at + step * (_MOST_SENTENCES + 1), step):
            if not 0 <= other < len(self.pieces):
                break
            text = self.pieces[other].text
            if any(cut.length > 2 for cut in self.cuts[other]) or text.endswith("?"):
                break
            whole = None if near else read_feedback(text, 9, self.hints.languages, 0)
            # "It has 5 digits" is a condition; "two digits, one misplaced" only starts as one.
            is_condition = read_statements(text, self.hints.languages[0])[0] and not (
                whole and whole.counts.keys() & {"exact", "misplaced"}
            )
            if is_condition or not (whole or self._has_verdict(text)):
                break
            near.append(other)
        return near

    def _stands_alone(self, at: int) -> bool:
        cuts = (cut for cut in symbol_cuts(self.pieces[at].text, self.hints) if cut.is_marked)
        return any(read_feedback(cut.after, cut.length, self.hints.languages) for cut in cuts)

    def _goes_on(self, piece: Piece, line: int, own: str) -> bool:
        """Whether a piece carries on a description that has begun, and is no stray one."""
        if piece.line == line:
            return True
        first = next(iter(meanings(piece.text, self.hints.languages[0])), None)
        starts_anew = first is not None and first.meaning in (M.NUMBER, M.NONE, M.ALL)
        is_open = own.rstrip().endswith(",") or not read_feedback(own, 9, self.hints.languages)
        return piece.line <= line + 2 and (is_open or not starts_anew)

    def _has_verdict(self, text: str) -> bool:
        kinds = [word.meaning for word in meanings(text[:400], self.hints.languages[0])]
        return bool(VERDICTS & {*kinds}) and kinds.count(M.UNKNOWN) * 4 < len(kinds)

    def _says_something(self, before: str) -> bool:
        """Whether the text before a guess is part of its feedback: "One digit of 682 is right"."""
        if not re.search(r"[^\s(\[|\"]", before):
            return False
        kinds = {word.meaning for word in meanings(before[-400:], self.hints.languages[0])}
        if kinds & {M.NUMBER, M.NONE, M.ALL} and kinds & {*VERDICTS, M.DIGIT, M.DIGITS, M.NUMERAL}:
            return True
        tally = read_feedback(before, 9, self.hints.languages, 0)
        return bool(tally and len(tally.numbers) != 1 and before.strip(" -"))


def _best(finds: list[_Find], shape: tuple[bool, int]) -> _Find | None:
    """The reading in the puzzle's own shape; else one that will be refused with its reason."""
    fitting = [find for find in finds if find.cut.shape == shape]
    slips = [
        find
        for find in finds
        if find.weight == _SURE
        and not re.search(r"\w", find.cut.before)
        and (find.cut.in_digits == shape[0] or find.cut.length == shape[1])
    ]
    readable = sorted((find for find in fitting if find.tally), key=lambda find: -find.weight)
    if shape[0]:  # "99% will fail" is no guess of digits.
        fitting = [find for find in fitting if "%" not in find.cut.guess]
    else:  # Any four words have the shape of four names; a clue has numbers or is bare.
        fitting = [f for f in fitting if re.search(r"[0-9?]", f.cut.after) or _looks_coded(f.cut)]
    return next(iter(readable or slips or fitting), None)


def _looks_coded(cut: Cut) -> bool:
    return (
        cut.guess.isupper()
        or not re.search(r"\w", cut.guess)
        or (cut.is_marked and not _is_bare(cut))
    )
