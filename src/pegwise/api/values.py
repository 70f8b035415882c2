"""Tuples and lists that know a little more than their items. Each equals the plain one."""

from collections.abc import Iterable

from pegwise.model.game import Clue
from pegwise.model.markup import table_html
from pegwise.operations.compare import COLUMNS, as_row
from pegwise.operations.evaluate import Evaluation


class Told(tuple[int, ...]):
    """The numbers of a feedback. In Jotto an anagram gets those of a win, so `won` tells which."""

    __slots__ = ()
    won = False


class Win(Told):
    __slots__ = ()
    won = True


def score_of(clue: Clue) -> Told:
    return (Win if clue.won else Told)(clue.feedback)


class Candidates(list[str]):
    """Some of the codes that fit. `total` is how many there are."""

    def __init__(self, codes: Iterable[str] = (), total: int = 0) -> None:
        super().__init__(codes)
        self.total, self.truncated = total, total > len(self)


class Comparison(list[Evaluation]):
    def _repr_html_(self) -> str:
        return table_html(COLUMNS, list(map(as_row, self)))
