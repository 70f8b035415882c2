"""How each class of guess splits the candidates of a position."""

from collections.abc import Iterator

import numpy as np

from pegwise.limits import Limits
from pegwise.model.codes import Codes
from pegwise.model.position import GameState
from pegwise.search.backend.dispatch import is_additive
from pegwise.search.partitions.costs import part_sizes
from pegwise.search.partitions.parts import Parts, outcome_rows, outcome_runs, runs_of
from pegwise.search.partitions.symmetry import one_per_class, symmetries_of


def guess_classes(position: GameState, consistent: bool, limits: Limits) -> Codes:
    """The earliest guess of each class under symmetry."""
    game, candidates = position.game, position.candidates(limits)
    symmetries = symmetries_of(game, [clue.guess for clue in position.clues], candidates)
    size = candidates.shape[1] if consistent else game.guesses.size
    limits.require_memory(
        size * (4 * game.pegs + 4 * len(symmetries) + 24),
        "A scoreboard",
        "Use a smaller game, or ask for the best guess alone.",
    )
    # Merging absent symbols concerns no candidate, and maps each to itself.
    return one_per_class(
        candidates if consistent else position.legal(game.guesses.listed()), symmetries
    )


def sizes_by_outcome(
    position: GameState, guesses: Codes, limits: Limits, by_weight: bool = False
) -> Iterator[dict[int, int]]:
    """For each guess, how many codes are left after each outcome, or what they weigh."""
    game, candidates = position.game, position.candidates(limits)
    weights = position.weights(limits) if by_weight else np.ones(candidates.shape[1], np.int64)
    if game.lies:
        may_lie = position.lie_counts(candidates) < game.lies
        for some in runs_of(guesses, candidates.shape[1]):
            for row in outcome_rows(game, candidates, some):
                is_liar = may_lie & (row != game.win)
                told, which = np.unique(row[~is_liar], return_inverse=True)
                masses = np.bincount(which, weights[~is_liar]).astype(np.int64)
                sure = dict(zip(told.tolist(), masses.tolist(), strict=True))
                liars = int(weights[is_liar].sum())
                sizes = ((o, sure.get(o, 0) + liars * (o != game.win)) for o in game.all_outcomes)
                yield {outcome: size for outcome, size in sizes if size}
    elif is_additive(game) and not by_weight:
        for run in part_sizes(game, candidates, guesses, limits.quiet()):
            for counts in run.tolist():
                yield {o: n for o, n in zip(game.all_outcomes, counts, strict=True) if n}
    else:
        each = weights.astype(np.float64) if by_weight else None
        for outcomes in outcome_runs(game, candidates, guesses):
            yield from Parts.of(outcomes, each).each()
