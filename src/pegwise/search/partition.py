"""How guesses split a set of candidates: in NumPy, or compiled where that repays loading Numba."""

import sys
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pegwise.limits import Limits, clock
from pegwise.model.codes import Codes
from pegwise.model.game import Game
from pegwise.model.rules import AdditiveRule, Exact, MarkingRule, Pegs
from pegwise.model.space import Sequences
from pegwise.search.measures import Floats, Measure
from pegwise.search.parts import Parts, outcome_rows, runs_of
from pegwise.threads import in_threads

Sizes = NDArray[np.int32]
"""A row for each guess and a column for each of `game.all_outcomes`."""

MOST_OUTCOMES = 252
_MOST_TABULATED = 10**8
_WORTH_LOADING = 10**8  # NumPy scores this many pairs in the time that Numba takes to load.
_WORTH_CALLING = 10**5
_PAIRS_A_TASK = 1 << 25
_CANDIDATES_A_TASK = 1 << 13


def is_additive(game: Game) -> bool:
    """Whether the hot loop can score it: an outcome in one byte, with values spare for padding."""
    return isinstance(game.rule, AdditiveRule) and game.rule.key_count < MOST_OUTCOMES


def has_scorer(game: Game) -> bool:
    """Whether the kernels have a scorer for the rule itself."""
    return isinstance(game.rule, MarkingRule) and game.rule.symbols <= 254


def has_wide_keys(game: Game) -> bool:
    """Whether a counter for every key would not stay in cache."""
    return game.rule.key_count > 1 << 16


def fits_board(game: Game, candidates: int) -> bool:
    """Whether the compiled searches surely take it: as sums, or as a table of every outcome."""
    is_small = candidates * game.guesses.size <= _MOST_TABULATED
    has_few_parts = min(candidates + 1, game.outcome_count) <= MOST_OUTCOMES
    return not game.lies and (is_additive(game) or (is_small and has_few_parts))


def can_walk(game: Game) -> bool:
    """Whether codes that fit can be searched for without a list. Errors must fit a signed byte."""
    return (
        type(game.rule) in (Pegs, Exact)
        and isinstance(game.secrets, Sequences)
        and game.pegs <= 120
        and not game.lies
    )


def pair_cost(game: Game, limits: Limits) -> int:
    """How many pairs the hot loop scores in the time that one of this game takes."""
    if game.lies or limits.instant:
        if has_scorer(game):
            return 400 if has_wide_keys(game) else 150
        return 50 if game.lies or not is_additive(game) else 30
    if has_scorer(game):
        return 100 if has_wide_keys(game) else 30
    return 1 if is_additive(game) else 40


def prefers_kernel(game: Game, pairs: int, limits: Limits) -> bool:
    loaded = "pegwise.search.compiled" in sys.modules
    in_numpy = pairs * (1 if is_additive(game) else 8)
    return not limits.instant and in_numpy >= (_WORTH_CALLING if loaded else _WORTH_LOADING)


def split_costs(
    game: Game, candidates: Codes, guesses: Codes, measure: Measure, limits: Limits
) -> Iterator[Floats]:
    """The cost of each guess's split, for one run of guesses after another."""
    if is_additive(game):
        yield from map(measure.costs, part_sizes(game, candidates, guesses, limits))
        return
    count, total = candidates.shape[1], guesses.shape[1]
    price: Callable[[Codes], Floats] = partial(plain_costs, game, candidates, measure)
    if prefers_kernel(game, count * total, limits):
        with clock.paused():
            from pegwise.search import compiled
        price = compiled.pricer(game, candidates, measure)
    step = max(_PAIRS_A_TASK // 16 // max(count, 64), 1)
    runs = (guesses[:, start : start + step] for start in range(0, total, step))
    for done, costs in enumerate(in_threads(price, runs, limits.threads), 1):
        limits.report("Trying guesses", min(done * step, total), total)
        yield costs


def plain_costs(game: Game, candidates: Codes, measure: Measure, guesses: Codes) -> Floats:
    """For any rule, in NumPy."""
    costs = []
    for some in runs_of(guesses, candidates.shape[1]):
        parts = Parts.of(outcome_rows(game, candidates, some))
        costs.append(
            (parts.largest if measure.largest else parts.summed)(measure.price(parts.sizes))
        )
    return np.concatenate(costs)


def part_sizes(game: Game, candidates: Codes, guesses: Codes, limits: Limits) -> Iterator[Sizes]:
    """The sizes of the parts of an additive game, for one run of guesses after another."""
    count, total = candidates.shape[1], guesses.shape[1]
    split: Callable[[Game, Codes, Codes], Sizes] = plain_part_sizes
    if prefers_kernel(game, count * total, limits):
        with clock.paused():
            from pegwise.search import compiled
        split = compiled.part_sizes

    # Every task is short, whatever the shape of the job, so none needs to be told to stop.
    firsts = range(0, count, _CANDIDATES_A_TASK)
    step = min(_PAIRS_A_TASK // min(count, _CANDIDATES_A_TASK), 1 << 13)
    starts = range(0, total, step)

    def work(task: tuple[int, int]) -> Sizes:
        start, first = task
        some = candidates[:, first : first + _CANDIDATES_A_TASK]
        return split(game, some, guesses[:, start : start + step])

    results = in_threads(work, ((s, f) for s in starts for f in firsts), limits.threads)
    for done in range(len(starts)):
        sizes = next(results)
        for more in range(1, len(firsts)):
            sizes += next(results)
            limits.report("Trying guesses", done * len(firsts) + more, len(starts) * len(firsts))
        limits.report("Trying guesses", done + 1, len(starts))
        yield sizes


def plain_part_sizes(game: Game, candidates: Codes, guesses: Codes) -> Sizes:
    """In NumPy."""
    kinds = np.array(game.all_outcomes)
    width, rows = int(kinds[-1]) + 1, []
    for some in runs_of(guesses, max(candidates.shape[1], width)):
        cells = outcome_rows(game, candidates, some) + np.arange(some.shape[1])[:, None] * width
        counts = np.bincount(cells.ravel("K"), minlength=some.shape[1] * width)
        rows.append(counts.reshape(-1, width)[:, kinds])
    return np.concatenate(rows, dtype=np.int32)
