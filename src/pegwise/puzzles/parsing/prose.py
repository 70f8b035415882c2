"""The grammar of a feedback in words. It sees only meanings, so every language shares it.

A feedback is a run of clauses. Each starts at a quantity, and says of that many symbols that they
are right or wrong, and perhaps that they are well or badly placed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pegwise.puzzles.languages.language import Meaning as M
from pegwise.puzzles.parsing.tally import Tally
from pegwise.puzzles.parsing.words import Word

_NAMED = {
    M.BULL: "exact",
    M.COW: "misplaced",
    M.BLACK: "black",
    M.WHITE: "white",
    M.RED: "red",
    M.GREEN: "green",
    M.YELLOW: "yellow",
}
_QUANTITIES = {M.NUMBER, M.NONE, M.ALL, M.OTHER, M.REST}
_NOUNS = {M.DIGIT, M.DIGITS, M.NUMERAL}
_SILENT = {M.FILLER, M.IS, M.IT, M.GUESS, M.RESULT, M.LABEL, M.TO, *_NOUNS}
_JOINTS = {M.AND, M.BUT, M.PAUSE}
_FOREIGN = {M.HEDGE, M.REPEAT, M.DISTINCT, M.MAY, M.FIRST, M.LAST, M.BETWEEN, M.SUM, M.ODD}
_OPPOSITE = {M.GOOD: M.BAD, M.BAD: M.GOOD, M.EXACT: M.MISPLACED, M.MISPLACED: M.EXACT}
VERDICTS = {M.GOOD, M.BAD, M.PLACE, M.EXACT, M.MISPLACED, M.TOTAL, *_NAMED}


class _Unreadable(Exception):
    pass


@dataclass
class _Clause:
    quantity: list[Word] = field(default_factory=list)
    words: list[M] = field(default_factory=list)
    nested: bool = False

    def has(self, *meanings: M) -> bool:
        return any(word.meaning in meanings for word in self.quantity)

    @property
    def number(self) -> int | None:
        if self.has(M.NONE):
            return 0
        return next((w.value for w in self.quantity if w.meaning is M.NUMBER), None)


def read_prose(words: Sequence[Word], pegs: int, unknown: int = 2) -> Tally | None:
    """`None` if it is no feedback, or has more than `unknown` strange words, or leaves a doubt."""
    if sum(word.meaning is M.UNKNOWN for word in words) > unknown:
        return None
    try:
        said = _simplified(words)
        kinds = {word.meaning for word in said} - _JOINTS - {M.AMONG}
        if kinds <= {M.WIN, M.GOOD, M.ALL} and kinds - {M.ALL}:
            return Tally(won=True) if M.WIN in kinds or M.ALL in kinds else None
        if kinds and kinds <= {M.BAD, M.NONE} and len(kinds) == 1:
            return Tally(counts={"total": 0})
        if kinds and kinds <= _NAMED.keys():
            names = [_NAMED[word.meaning] for word in said if word.meaning in _NAMED]
            return Tally(counts={name: names.count(name) for name in names}, by_marks=True)
        return _tally(_clauses(said, pegs), pegs)
    except _Unreadable:
        return None


def _simplified(words: Sequence[Word]) -> list[Word]:
    """Drop what says nothing, and fold each negation and idiom into one meaning."""
    said: list[Word] = []
    words = [word for word in words if word.meaning not in _SILENT - _NOUNS]
    for at, word in enumerate(words):
        meaning, last = word.meaning, said[-1].meaning if said else None
        ahead = [w.meaning for w in words[at + 1 : at + 3]]
        names_a_place = ahead[:1] == [M.PLACE] or (
            ahead[1:] == [M.PLACE] and ahead[0] in (M.GOOD, M.BAD, M.OTHER, M.DISTINCT)
        )
        if meaning is M.ARTICLE or (word == Word(M.NUMBER, 1) and last is M.IN):
            if names_a_place or ahead[:1] == [M.NUMBER]:
                continue
            word = Word(M.NUMBER, 1)
        elif meaning in (M.OTHER, M.REST, M.DISTINCT) and (
            (ahead[:1] == [M.PLACE] and last is M.IN) or (meaning is M.DISTINCT and last is M.PLACE)
        ):
            word = Word(M.BAD)
        elif meaning is M.CODE and last is M.IN:  # "in the code"
            said.pop()
            word = Word(M.GOOD)
        elif meaning is M.HAS and at and words[at - 1].meaning is M.CODE:
            word = Word(M.GOOD)
        elif meaning in (M.CODE, M.HAS, *_NOUNS) or (meaning is M.EVEN and last is M.NOT):
            continue
        elif meaning in _FOREIGN or meaning is M.EVEN:
            raise _Unreadable
        _append_folding_not(said, word)
    return [word for word in said if word.meaning is not M.IN]


def _append_folding_not(said: list[Word], word: Word) -> None:
    back = -2 if said[-1:] == [Word(M.IN)] else -1
    if len(said) < -back or said[back].meaning is not M.NOT or word.meaning in {M.IN, *_JOINTS}:
        said.append(word)
    elif word.meaning in _OPPOSITE:
        said[back:] = [Word(_OPPOSITE[word.meaning])]
    elif word.meaning is M.PLACE:  # In "not placed well" the negation belongs to what follows.
        said[back:] = [word, Word(M.NOT)]
    elif word.meaning is M.NONE or word == Word(M.NUMBER, 1):
        said[back:] = [Word(M.NONE)]
    else:
        raise _Unreadable


def _clauses(said: list[Word], pegs: int) -> list[_Clause]:
    content = [word.meaning for word in said if word.meaning not in {M.UNKNOWN, *_JOINTS}]
    if content and content[0] in VERDICTS and content[-1] is M.NUMBER:
        return _labelled_clauses(said)
    clauses = [_Clause()]
    lead: list[M] = []  # The joints since the last word that said something.
    for word in said:
        clause = clauses[-1]
        if word.meaning in _QUANTITIES:
            if clause.quantity and (clause.words or _JOINTS & {*lead}):
                clause = _Clause(nested=M.BUT in lead or M.AMONG in lead)
                clauses.append(clause)
            elif word.meaning is M.NUMBER and clause.has(M.NUMBER) and word.value != pegs:
                raise _Unreadable  # Only "two of the four" may have two numbers in a row.
            clause.quantity.append(word)
            lead = []
        elif word.meaning in _JOINTS or word.meaning is M.AMONG:
            clause.nested |= word.meaning is M.AMONG and not clause.words and not lead
            lead.append(word.meaning)
        else:
            clause.words += [*(joint for joint in lead if joint in _JOINTS), word.meaning]
            lead = []
    return clauses


def _labelled_clauses(said: list[Word]) -> list[_Clause]:
    """`bulls: 1, cows: 2`: each number follows its name."""
    clauses = [_Clause()]
    for word in said:
        if word.meaning is M.NUMBER:
            clauses[-1].quantity.append(word)
            clauses.append(_Clause())
        elif word.meaning in _QUANTITIES:
            raise _Unreadable
        elif word.meaning is not M.AMONG:
            clauses[-1].words.append(word.meaning)
    return clauses[:-1]


def _placement(words: list[M]) -> bool | None:
    """Whether the clause says that its symbols are in place."""
    verdicts = {word is M.EXACT for word in words if word in (M.EXACT, M.MISPLACED)}
    for at in (at for at, word in enumerate(words) if word is M.PLACE):
        beside = {*words[max(at - 1, 0) : at], *words[at + 1 : at + 2]}
        if beside & {M.BAD, M.NOT, M.MISPLACED}:
            verdicts.add(False)
        elif M.UNKNOWN in beside or (M.BUT in beside and M.GOOD not in beside):
            raise _Unreadable  # The strange word may be the one that says "badly".
        elif M.PLACE not in beside or M.GOOD in beside:
            verdicts.add(True)
    if False in verdicts and M.PLACE in words and M.EXACT not in words:
        return False  # "placed in the wrong spot" names the place twice.
    if len(verdicts) > 1:
        raise _Unreadable
    return verdicts.pop() if verdicts else None


def _name(words: list[M], previous: str | None) -> str | None:
    """What the clause counts."""
    placed, named = _placement(words), [_NAMED[word] for word in words if word in _NAMED]
    if named:
        if len(named) > 1:
            raise _Unreadable
        return named[0]
    if placed is not None:
        return "exact" if placed else "misplaced"
    if M.NOT in words:  # "one is in place and the other is not"
        if previous not in ("exact", "misplaced", "right"):
            raise _Unreadable
        return {"exact": "misplaced", "misplaced": "exact", "right": "wrong"}[previous]
    if M.GOOD in words and (M.BAD in words or M.UNKNOWN in words):
        raise _Unreadable
    if M.TOTAL in words:
        return "total"
    return "right" if M.GOOD in words else "wrong" if M.BAD in words else None


def _tally(clauses: list[_Clause], pegs: int) -> Tally:
    counts: dict[str, int] = {}
    nested, right_is_total, name = None, False, None
    for clause in clauses:
        name, before = _name(clause.words, name), dict(counts)
        besides = clause.has(M.OTHER, M.REST)
        if not clause.quantity or (name is None and counts):
            raise _Unreadable
        if counts and (name == "wrong" or (besides and clause.has(M.NONE))):
            continue  # "and the rest are wrong" adds nothing.
        if name is None:  # "two digits: one in place, ..." or "of the four digits, ..."
            if len(clauses) == 1 or M.UNKNOWN in clause.words:
                raise _Unreadable
            if clause.number is not None and clause.number < pegs:
                counts["total"] = clause.number
            continue
        count = _count(clause, counts, pegs)
        if name in counts and not besides and (name, count) not in (("exact", 1), ("misplaced", 1)):
            raise _Unreadable
        counts[name] = counts.get(name, 0) + count
        right_is_total |= name in ("exact", "misplaced") and _also_says_right(clause.words)
        if before and nested is None:
            is_part = clause.nested or (clause.has(M.ALL) and not besides)
            repeats_right = name == "misplaced" and _also_says_right(clause.words)
            nested = False if besides or repeats_right else True if is_part else None
    if not counts:
        raise _Unreadable
    in_prose = not any(word in _NAMED for clause in clauses for word in clause.words)
    return Tally(counts=counts, nested=nested, right_is_total=right_is_total, in_prose=in_prose)


def _also_says_right(words: list[M]) -> bool:
    """Whether the clause has a "right" besides the one that goes with its "place"."""
    for_place = M.PLACE in words and not {M.BAD, M.NOT, M.MISPLACED} & {*words}
    return words.count(M.GOOD) > for_place


def _count(clause: _Clause, counts: dict[str, int], pegs: int) -> int:
    if clause.number is not None:
        return clause.number
    whole = counts.get("total", counts.get("right"))
    told = counts.get("exact", 0) + counts.get("misplaced", 0)
    if clause.has(M.REST) and not told and whole is not None:
        return pegs - whole  # "one is right, the others are misplaced"
    if clause.has(M.REST):
        return (pegs - counts.get("wrong", 0) if whole is None else whole) - told
    if clause.has(M.OTHER):
        return 1
    return pegs if whole is None else whole
