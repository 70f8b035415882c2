"""A feedback as it was written, before the rest of the puzzle settles what it means."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tally:
    """Bare `numbers`, or `counts` by what they were called, or a win.

    The names in `counts` are `exact`, `misplaced`, `total` and `wrong`; `right`, which may mean
    exact or total; a colour; or a letter.
    """

    numbers: tuple[int, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    won: bool = False
    nested: bool | None = None
    """Whether the other counts are part of `right` ("of which") or on top of it ("another")."""
    right_is_total: bool = False
    """It calls a misplaced symbol right, which shows what the word means in this puzzle."""
    by_marks: bool = False
    """Each peg has a mark of its own, so in this puzzle no mark at all means none."""
    in_prose: bool = False
    """A count that is not mentioned may be unknown rather than 0."""
    marks: tuple[int, ...] = ()
    """The same as a mark for each place, if it can be read so."""

    @property
    def may_be_counts(self) -> bool:
        """Key pegs are written in order, exact ones first. Marks for each place seldom are."""
        return bool(self.counts) and list(self.marks) == sorted(self.marks, reverse=True)
