"""The result of an exact search, as plain values."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from pegwise.errors import NotFound, counted
from pegwise.search.exact.objective import SearchOptions, SearchResult
from pegwise.search.trees.formats import save_tree
from pegwise.search.trees.tree import Tree


@dataclass(frozen=True)
class Optimum:
    """The best tree found. Guesses are counted from the position at which the search began."""

    objective: str
    opening: str
    games: int
    total: int
    mean: float
    worst: int
    histogram: tuple[int, ...]
    wins: int
    """Games won within `max_guesses`; all of them if there is no limit."""
    proven: bool
    lower_bound: int
    """No strategy has a lower total, worst case, or number of games lost, by the objective."""
    stopped: str | None
    """Why the search ended early: `timeout`, `interrupt`, or `cluster` if that was lost."""
    seconds: float
    _tree: Tree = field(repr=False, compare=False)

    def save_tree(self, path: str | PathLike[str]) -> None:
        save_tree(self._tree, Path(path))


def optimum_of(finding: SearchResult, search: SearchOptions) -> Optimum:
    tree, histogram = finding.tree, finding.tree.histogram()
    if finding.impossible:
        raise NotFound(
            f"No strategy always wins within {counted(search.max_guesses or 0, 'guess')}; that is "
            "proven. Raise --max-guesses, or win as many as possible with --objective wins."
        )
    left = (
        None if search.max_guesses is None else max(search.max_guesses - len(tree.start.clues), 0)
    )
    games, total = sum(histogram), sum(n * won for n, won in enumerate(histogram, 1))
    return Optimum(
        objective=search.objective,
        opening=tree.start.game.write(tree.opening),
        games=games,
        total=total,
        mean=total / games,
        worst=len(histogram),
        histogram=histogram,
        wins=sum(histogram[:left]),
        proven=finding.proven,
        lower_bound=finding.lower_bound,
        stopped=finding.stopped,
        seconds=round(finding.seconds, 6),
        _tree=tree,
    )
