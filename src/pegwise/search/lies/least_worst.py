"""The strategy with the least worst case against a codemaker who may lie."""

from itertools import count

from pegwise.limits import Limits, clock
from pegwise.model.codes import Code
from pegwise.model.position import GameState
from pegwise.search.exact.objective import SearchOptions, SearchResult
from pegwise.search.exact.tasks import Stopped
from pegwise.search.lies.minimax import Minimax
from pegwise.search.lies.volumes import guesses_needed, histories
from pegwise.search.trees.tree import unfold

_NARROW = 3


def least_worst(start: GameState, search: SearchOptions, limits: Limits) -> SearchResult:
    """A narrow search finds a depth that works; wider ones then lower it, or prove it least."""
    began, can_stop = clock.now(), False
    histories(start, limits)  # A tree that would be too large is refused before the search.

    def step() -> None:
        limits.report("Searching", 0, 1)
        if can_stop and limits.seconds and clock.now() - began > limits.seconds:
            raise Stopped

    minimax = Minimax(start, search.consistent, limits, step)

    def works(guesses: int, width: int | None) -> bool:
        return minimax.guess_within(start, guesses, width, search.first) is not None

    width: int | None = 1
    worst = next(guesses for guesses in count(1) if works(guesses, width))
    lower_bound = guesses_needed(start, start.candidates(limits))
    stopped, can_stop = None, True
    try:
        for wider in (min(_NARROW, search.width or _NARROW), search.width):
            while worst > lower_bound and works(worst - 1, wider):
                worst, width = worst - 1, wider
        lower_bound = worst if search.width is None else lower_bound
    except Stopped:
        stopped = "timeout"
    except KeyboardInterrupt:
        stopped = "interrupt"
    can_stop = False

    def choose(position: GameState) -> Code:
        left = worst - (len(position.clues) - len(start.clues))
        first = search.first if left == worst else None
        guess = minimax.guess_within(position, left, width, first)
        # The search skips answers that leave less than others, and a narrow one may miss there.
        guess = guess or minimax.guess_within(position, left)
        assert guess is not None
        return guess

    finding = SearchResult(unfold(start, choose, limits), lower_bound, worst == lower_bound)
    allowed = None if search.max_guesses is None else search.max_guesses - len(start.clues)
    finding.impossible = allowed is not None and lower_bound > allowed
    finding.stopped, finding.seconds = stopped, clock.now() - began
    return finding
