"""The best strategy from a position, proven or as good as the width and the time allow."""

from pathlib import Path

from pegwise.errors import BadInput, option
from pegwise.limits import Limits, clock
from pegwise.model.position import GameState
from pegwise.search.exact.objective import SearchOptions, SearchResult
from pegwise.search.lies.least_worst import least_worst


def optimise(
    start: GameState,
    search: SearchOptions,
    limits: Limits,
    checkpoint_path: Path | None = None,
    cluster: str | None = None,
) -> SearchResult:
    """`limits.seconds` is for the whole search. Stopped early, it gives what it has."""
    if start.game.lies:
        if search.objective != "worst" or checkpoint_path or cluster:
            raise BadInput(
                "With lies the search is for the least worst case, in one run. "
                f"Use {option('objective', 'worst')}, without {option('checkpoint')} or "
                f"{option('scheduler')}."
            )
        return least_worst(start, search, limits)
    with clock.paused():
        from pegwise.search.exact.driver import Driver
    return Driver(start, search, limits, checkpoint_path, cluster).finish()
