"""The best strategy from a position, proven or as good as the width and the time allow."""

from pathlib import Path

from pegwise.errors import BadInput
from pegwise.limits import Limits, clock
from pegwise.model.position import Position
from pegwise.search.exact.objective import Finding, Search
from pegwise.search.lies.least_worst import least_worst


def optimise(
    start: Position,
    search: Search,
    limits: Limits,
    checkpoint: Path | None = None,
    scheduler: str | None = None,
) -> Finding:
    """`limits.seconds` is for the whole search. Stopped early, it gives what it has."""
    if start.game.lies:
        if search.objective != "worst" or checkpoint or scheduler:
            raise BadInput(
                "With lies the search is for the least worst case, in one run. "
                "Use --objective worst, without --checkpoint or --scheduler."
            )
        return least_worst(start, search, limits)
    with clock.paused():
        from pegwise.search.exact.driver import Campaign
    return Campaign(start, search, limits, checkpoint, scheduler).finish()
