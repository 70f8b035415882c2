"""The bridge to the kernels: the one module that imports them, and with them Numba."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pegwise.kernels import jit
from pegwise.kernels.exact import branch_and_bound, move_generation, subtree
from pegwise.kernels.lanes import LANES
from pegwise.kernels.large import annealing, clue_arrays, hill_climbing, listing, metaheuristics
from pegwise.kernels.partitions import histogram, marking
from pegwise.kernels.partitions.greedy import Level, Pricing, play_level
from pegwise.kernels.partitions.part_sizes import (
    BYTE,
    GROUP,
    Bytes,
    Ints,
    Scratch,
    Words,
    fill_part_sizes,
)
from pegwise.kernels.partitions.tables import Board
from pegwise.limits import clock
from pegwise.model.codes import Codes, columns_of
from pegwise.model.game import Game
from pegwise.model.rules import AdditiveRule, Grand, Grid, MarkingRule
from pegwise.search.backend.dispatch import has_scorer, has_wide_keys
from pegwise.search.partitions.measures import Floats, Measure
from pegwise.search.partitions.parts import outcome_rows, runs_of

__all__ = [
    "BYTE",
    "LANES",
    "Board",
    "Level",
    "Pricing",
    "aligned",
    "annealing",
    "branch_and_bound",
    "clue_arrays",
    "hill_climbing",
    "listing",
    "metaheuristics",
    "move_generation",
    "play_level",
    "subtree",
]

jit.while_loading = clock.paused

_SCORERS = {"slots": marking.SLOTS, "grand": marking.GRAND, "grid": marking.GRID}


def part_sizes(game: Game, candidates: Codes, guesses: Codes) -> Ints:
    """The compiled twin of `partition.plain_part_sizes`."""
    kinds, rows = padded(game.all_outcomes), feature_rows(game, candidates)
    weights = weights_table(game, guesses)
    table = aligned(weights.shape)
    table[:] = weights
    by_block = np.zeros((len(table), len(kinds), LANES), np.int32)
    fill_part_sizes(table, kinds, _scratch(table, rows, kinds), by_block)
    sizes = by_block.transpose(0, 2, 1).reshape(-1, len(kinds))
    sizes = sizes[: guesses.shape[1], : len(game.all_outcomes)]
    if not game.rule.full_marks_win:
        found = columns_of(guesses, candidates).clip(max=len(rows) - 1)
        wins = (candidates[:, found] == guesses).all(0)
        sizes[:, game.all_outcomes.index(game.rule.key(game.full_marks))] -= wins
        sizes[:, game.all_outcomes.index(game.win)] += wins
    return sizes


def pricer(game: Game, candidates: Codes, measure: Measure) -> Callable[[Codes], Floats]:
    """The compiled twin of `partition.plain_costs`, from guesses to their costs."""
    count, keys_of = candidates.shape[1], scorer(game, candidates)
    prices, room = measure.prices(count), 4 << min(count, game.outcome_count).bit_length()

    hashed = room if has_wide_keys(game) else 0
    room = hashed or game.rule.key_count + 1

    def price(guesses: Codes) -> Floats:
        table = histogram.Census(np.empty(hashed, np.int64), *np.zeros((2, room), np.int32))
        costs, done = np.empty(guesses.shape[1]), 0
        for some in runs_of(guesses, max(count, LANES)):
            histogram.price_rows(keys_of(some), count, table, prices, measure.largest, costs[done:])
            done += some.shape[1]
        return costs

    return price


def scorer(game: Game, candidates: Codes) -> Callable[[Codes], Words]:
    """From guesses to a row of outcomes for each. A row may run on past the last candidate."""
    rule = game.rule
    if not has_scorer(game):
        return lambda some: np.ascontiguousarray(outcome_rows(game, candidates, some), np.int64)
    assert isinstance(rule, MarkingRule)

    def planes(codes: Codes) -> Codes:
        return np.vstack([codes, *rule.halves(codes)]) if isinstance(rule, Grand) else codes

    whole = np.pad(planes(candidates), ((0, 0), (0, -candidates.shape[1] % LANES)))
    blocks = np.ascontiguousarray(whole.reshape(len(whole), -1, LANES).swapaxes(0, 1))
    lines = rule.lines.values() if isinstance(rule, Grid) else [[0]]
    steps = np.array([(a[0], a[1] - a[0] if a[1:] else 1, len(a)) for a in lines], np.int32)
    tag, radices = _SCORERS[rule.name], np.array(rule.radices, np.int64)

    def keys_of(guesses: Codes) -> Words:
        room = (aligned((rows, LANES)) for rows in (2 * rule.pegs, rule.pegs, len(radices)))
        keys, rows = (
            np.empty((guesses.shape[1], whole.shape[1]), np.int64),
            planes(guesses).T.copy(),
        )
        marking.fill_keys(marking.Marking(tag, radices, steps, *room), blocks, rows, keys)
        return keys

    return keys_of


def weights_table(game: Game, guesses: Codes) -> Bytes:
    """`[block, feature, lane]` of an additive game."""
    whole = np.pad(guesses, ((0, 0), (0, -guesses.shape[1] % LANES)))
    weights = additive_rule(game).weights(whole)
    return weights.reshape(len(weights), -1, LANES).swapaxes(0, 1)


def scratch_for(board: Board, candidates: int) -> Scratch:
    """One thread's working memory for positions of up to this many candidates."""
    rows = np.empty((candidates, board.rows.shape[1]), np.int32)
    return _scratch(board.table, rows, board.kinds)


def additive_rule(game: Game) -> AdditiveRule:
    assert isinstance(game.rule, AdditiveRule)
    return game.rule


def aligned(shape: tuple[int, ...], kind: DTypeLike = np.uint8) -> NDArray[Any]:
    """Zeros on cache lines of their own: no vector straddles two, and no thread shares one."""
    size = math.prod(shape) * np.dtype(kind).itemsize
    raw = np.zeros(size + 2 * LANES, np.uint8)
    skip = -raw.ctypes.data % LANES
    return raw[skip : skip + size].view(kind).reshape(shape)


def feature_rows(game: Game, secrets: Codes) -> Ints:
    return np.ascontiguousarray(additive_rule(game).features(secrets).T * np.int32(LANES))


def _scratch(table: Bytes, rows: Ints, kinds: Bytes) -> Scratch:
    return Scratch(
        rows=rows,
        outcomes=aligned((len(rows), LANES)),
        small=aligned((len(kinds), LANES)),
        large=aligned((len(kinds), LANES), np.uint32),
        block=aligned((1, table.shape[1], LANES)),
        gathered=aligned((LANES,), np.int32),
        spare=np.empty(BYTE + 1, np.int32),
        scores=aligned((1,), np.int64),
    )


def padded(outcomes: list[int]) -> Bytes:
    return np.array(outcomes + [BYTE] * (-len(outcomes) % GROUP), np.uint8)
