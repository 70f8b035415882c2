"""The guess whose split of the candidates is best by a measure."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pegwise.errors import option
from pegwise.limits import Limits
from pegwise.model.codes import Code, Codes, code_in
from pegwise.model.position import GameState
from pegwise.search.lies.volumes import lying_costs
from pegwise.search.partitions.costs import split_costs
from pegwise.search.partitions.measures import TIE, Floats, Measure
from pegwise.search.partitions.sampling import sample_of, thinned
from pegwise.search.partitions.symmetry import canonical_guesses, symmetries_of
from pegwise.threads import in_threads

_WORTH_REDUCING = 200_000  # Fewer pairs than this are scored before the symmetries are found.


@dataclass(frozen=True)
class Scan:
    """Which guesses to try, and how to compare them.

    With `guess_sample`, at most that many of the candidates are tried, and that many other codes.
    With `candidate_sample`, a split is costed on at most that many of the candidates.
    """

    measure: Measure
    consistent: bool = False
    guess_sample: int | None = None
    candidate_sample: int | None = None


def best_guess(position: GameState, scan: Scan, limits: Limits) -> Code:
    """Ties go to a guess that could be the secret, then to the earliest."""
    game, candidates = position.game, position.require_candidates(limits)
    if candidates.shape[1] <= 2 or (scan.consistent and scan.guess_sample == 1):
        return code_in(candidates, 0)
    sample = thinned(candidates, scan.candidate_sample or candidates.shape[1])
    tie = TIE * sample.shape[1]
    best, least = code_in(candidates, 0), np.inf
    perfect = -np.inf if game.lies else scan.measure.costs(np.ones(sample.shape[1]))
    for probing in (False,) if scan.consistent else (False, True):
        if least <= perfect + tie:
            break  # Every candidate already has a part of its own.
        guesses, done = _guesses(position, scan, probing, limits), 0
        for costs in costs_at(position, sample, guesses, scan.measure, limits):
            if costs.min() < least - tie:
                first = int(np.argmax(costs <= costs.min() + tie))
                best, least = code_in(guesses, done + first), costs[first]
            done += len(costs)
            if least <= perfect + tie:
                break
    return best


def costs_at(
    position: GameState, sample: Codes, guesses: Codes, measure: Measure, limits: Limits
) -> Iterator[Floats]:
    """What each guess's split of these candidates costs, for one run of guesses after another."""
    if position.game.lies:
        return lying_costs(position, sample, guesses, measure, limits)
    return split_costs(position.game, sample, guesses, measure, limits)


def _guesses(position: GameState, scan: Scan, probing: bool, limits: Limits) -> Codes:
    """The candidates, or all the codes, less those that need not be tried."""
    game, candidates = position.game, position.candidates(limits)
    if scan.guess_sample:
        return (
            sample_of(game.guesses, scan.guess_sample)
            if probing
            else thinned(candidates, scan.guess_sample)
        )
    if probing:
        limits.require_memory(
            2 * game.guesses.size * game.pegs,
            "Trying every guess",
            f"Try a sample with {option('scan', 1000)}, or only possible guesses with "
            f"{option('consistent', True)}.",
        )
    size = game.guesses.size if probing else candidates.shape[1]
    symmetries = []
    if size * candidates.shape[1] >= _WORTH_REDUCING:
        symmetries = symmetries_of(game, [clue.guess for clue in position.clues], candidates)
    step = 1 << 17
    blocks = (candidates[:, start : start + step] for start in range(0, size, step))
    kept = in_threads(
        lambda block: canonical_guesses(block, symmetries),
        game.guesses.blocks() if probing else blocks,
        limits.threads,
    )
    return np.concatenate(list(kept), axis=1)
