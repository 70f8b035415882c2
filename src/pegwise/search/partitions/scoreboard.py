"""How each class of guess splits the candidates of a position."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from pegwise.errors import BadInput, listed, quoted
from pegwise.limits import Limits
from pegwise.model.codes import Codes, as_strings, each_code
from pegwise.model.counting import feedback_text
from pegwise.model.position import GameState
from pegwise.search.backend.dispatch import is_additive
from pegwise.search.greedy.one_step import costs_at
from pegwise.search.partitions import measures
from pegwise.search.partitions.costs import part_sizes
from pegwise.search.partitions.parts import Parts, outcome_rows, runs_of
from pegwise.search.partitions.symmetry import one_per_class, symmetries_of

ORDERS = {
    "guess": None,
    "worst": measures.LARGEST_PART,
    "expected": measures.EXPECTED_SIZE,
    "entropy": measures.ENTROPY,
    "parts": measures.MOST_PARTS,
}
_BYTES_A_ROW, _BYTES_A_PART = 1000, 110  # A `Split` with its two dictionaries, and its JSON.
_INSTEAD = "Show fewer guesses with --limit, or ask next for the best guess alone."


@dataclass(frozen=True)
class Split:
    """How one guess splits the candidates. With lies, a code may be in several parts."""

    guess: str
    possible: bool
    parts: dict[str, int]
    """Codes by feedback, written `1,0`. Where full marks do not win, the win is `win`."""
    totals: dict[int, int]
    """Codes by exact + misplaced alone. Empty if the rule has no such total."""

    @property
    def worst(self) -> int:
        return max(self.parts.values())

    @property
    def expected(self) -> float:
        """How many codes are left on average."""
        return sum(size * size for size in self.parts.values()) / sum(self.parts.values())

    @property
    def entropy(self) -> float:
        """How many bits the feedback gives on average."""
        count = sum(self.parts.values())
        return math.fsum(size * math.log2(count / size) for size in self.parts.values()) / count

    def as_fields(self) -> dict[str, object]:
        measured = {"worst": self.worst, "expected": self.expected, "entropy": self.entropy}
        return {**vars(self), **measured}


@dataclass(frozen=True)
class Scoreboard:
    remaining: int
    classes: int
    """How many classes of guesses there are under symmetry."""
    splits: list[Split]


def scoreboard(
    position: GameState,
    limits: Limits,
    consistent: bool = False,
    order: str = "guess",
    limit: int | None = None,
) -> Scoreboard:
    """A row for the earliest guess of each class under symmetry: the first `limit` by `order`."""
    if order not in ORDERS:
        raise BadInput(f"Guesses cannot be sorted by {quoted(order)}. Use {listed(ORDERS, 'or')}.")
    game, candidates = position.game, position.require_candidates(limits)
    guesses = _classes(position, consistent, limits)
    classes, count = guesses.shape[1], candidates.shape[1]
    parts = game.outcome_count if game.lies else min(game.outcome_count, count)
    rows = min(classes, limit or classes)
    limits.require_memory(
        rows * (_BYTES_A_ROW + parts * _BYTES_A_PART // 2), "A scoreboard", _INSTEAD
    )
    is_probe = ~np.isin(as_strings(guesses), as_strings(candidates))
    chosen = np.arange(rows)
    if measure := ORDERS[order]:
        costs = np.concatenate(list(costs_at(position, candidates, guesses, measure, limits)))
        chosen = np.lexsort((is_probe, np.round(costs / count, 9)))[:rows]
    guesses = guesses.take(chosen, axis=1)

    @cache
    def told(outcome: int) -> tuple[str, int | None]:
        if outcome == game.win and not game.rule.full_marks_win:
            return "win", None
        feedback = game.rule.feedback(outcome)
        return feedback_text(feedback), game.rule.total(feedback)

    splits = []
    for guess, sizes in zip(each_code(guesses), _sizes(position, guesses, limits), strict=True):
        by_total: Counter[int] = Counter()
        for outcome, size in sizes.items():
            if (total := told(outcome)[1]) is not None and not game.lies:
                by_total[total] += size
        named = {told(outcome)[0]: size for outcome, size in sizes.items()}
        totals = dict(sorted(by_total.items()))
        splits.append(Split(game.write(guess), game.win in sizes, named, totals))
        limits.report("Counting the parts", len(splits), rows)
    return Scoreboard(count, classes, splits)


def _classes(position: GameState, consistent: bool, limits: Limits) -> Codes:
    game, candidates = position.game, position.candidates(limits)
    symmetries = symmetries_of(game, [clue.guess for clue in position.clues], candidates)
    size = candidates.shape[1] if consistent else game.guesses.size
    limits.require_memory(
        size * (4 * game.pegs + 4 * len(symmetries) + 24),
        "A scoreboard",
        "Use a smaller game, or ask next for the best guess alone.",
    )
    # Merging absent symbols concerns no candidate, and maps each to itself.
    return one_per_class(candidates if consistent else game.guesses.listed(), symmetries)


def _sizes(position: GameState, guesses: Codes, limits: Limits) -> Iterator[dict[int, int]]:
    """For each guess, how many codes are left after each outcome."""
    game, candidates = position.game, position.candidates(limits)
    if game.lies:
        may_lie = position.lie_counts(candidates) < game.lies
        for some in runs_of(guesses, candidates.shape[1]):
            for row in outcome_rows(game, candidates, some):
                sure = Counter(row[~may_lie | (row == game.win)].tolist())
                liars = int(np.count_nonzero(may_lie & (row != game.win)))
                sizes = ((o, sure[o] + liars * (o != game.win)) for o in game.all_outcomes)
                yield {outcome: size for outcome, size in sizes if size}
    elif is_additive(game):
        for run in part_sizes(game, candidates, guesses, limits.quiet()):
            for counts in run.tolist():
                yield {o: n for o, n in zip(game.all_outcomes, counts, strict=True) if n}
    else:
        for some in runs_of(guesses, candidates.shape[1]):
            yield from Parts.of(outcome_rows(game, candidates, some)).each()
