"""The one-step strategies: at each position, the guess whose split costs least."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.kernels.jit import helper, inline, kernel
from pegwise.kernels.lanes import LANES, bit_count, i64, lowest_bit, peek
from pegwise.kernels.partitions.part_sizes import (
    Bytes,
    Ints,
    Scratch,
    Words,
    first_lanes,
    part_size,
    score_and_screen,
    size_parts,
)
from pegwise.kernels.partitions.split_limits import demands
from pegwise.kernels.partitions.tables import (
    Board,
    leading,
    score_gathered,
    sort_into_parts,
    symmetries_after,
    symmetry_tests,
    take,
)

_GATHER_COST = 4  # Copying a weight takes about as long as scoring this many pairs.
_TILE_BYTES = 384 << 10


class Pricing(NamedTuple):
    """A split costs the sum, or the largest, of the convex `prices[size]` over its parts."""

    prices: NDArray[np.float64]
    largest: bool
    tie: float  # costs closer than this, for each candidate, are equal
    most_possible: int  # how many of the candidates to try as guesses


class Level(NamedTuple):
    """The positions at one depth of a tree. Each owns a stretch of `members`."""

    members: Ints
    starts: Ints
    stops: Ints
    symmetries: Words  # updated: those left after the guess
    guesses: Ints  # filled in, where it is negative
    parts: Ints  # filled in: `members`, with each stretch sorted into its parts
    outcomes: Bytes  # filled in: the outcome for each of `parts`


class Best(NamedTuple):
    """The best guess so far, and what another must achieve to beat it."""

    guess: int
    cost: float
    least_parts: int
    most_size: int


@kernel
def play_level(
    board: Board,
    pricing: Pricing,
    level: Level,
    positions: Ints,
    bests: NDArray[np.float64],
    scratch: Scratch,
    stop: Bytes,
) -> None:
    """Choose a guess at each of `positions` and split it. `bests` has a row to spare for each.

    Possible guesses go first and only a better guess takes over, which breaks ties as it should.
    The others are tried a tile at a time at every position, so the table is read from cache.
    """
    tile = max(1, _TILE_BYTES // (board.table.shape[1] * LANES))
    for first in range(-tile, len(board.probes), tile):
        for at in range(len(positions)):
            position, row = positions[at], bests[at]
            members = level.members[level.starts[position] : level.stops[position]]
            count = len(members)
            if first < 0:
                best = Best(i64(board.own[members[0]]), np.inf, i64(1), count)
            else:
                best = Best(int(row[0]), row[1], int(row[2]), int(row[3]))
            # A probe cannot win, so it has one part less, unless it is a candidate not yet tried.
            most_parts = min(count, board.most_parts + (first < 0 or pricing.most_possible < count))
            if level.guesses[position] < 0 and count > 2 and best.least_parts <= most_parts:
                take(board, members, scratch)
                found = symmetry_tests(board, members, level.symmetries[position], scratch.spare)
                tests = scratch.spare[:found]
                if first < 0:
                    best = _try_candidates(board, pricing, members, tests, scratch, best, stop)
                else:
                    last = min(first + tile, len(board.probes))
                    best = _try_probes(board, pricing, members, tests, scratch, best, first, last)
            row[0], row[1], row[2], row[3] = best
            if peek(stop, 0):
                return
    for at in range(len(positions)):
        _split(board, level, positions[at], int(bests[at, 0]), scratch.spare)


@helper
def _split(board: Board, level: Level, position: int, best: int, ends: Ints) -> None:
    if level.guesses[position] < 0:
        level.guesses[position] = best
    start, stop, guess = level.starts[position], level.stops[position], level.guesses[position]
    level.symmetries[position] = symmetries_after(board, level.symmetries[position], guess)
    outcomes = level.outcomes[start:stop]
    sort_into_parts(
        board, level.members[start:stop], guess, outcomes, ends, level.parts[start:stop]
    )
    at = 0
    for kind in range(len(board.kinds)):
        while at < ends[kind]:
            outcomes[at] = board.kinds[kind]
            at += 1


@helper
def _try_candidates(
    board: Board,
    pricing: Pricing,
    members: Ints,
    tests: Ints,
    scratch: Scratch,
    best: Best,
    stop: Bytes,
) -> Best:
    count = len(members)
    tried, filled = min(count, pricing.most_possible), i64(0)
    for pick in range(tried):
        guess = board.own[members[_spread(count, tried, pick) if tried < count else pick]]
        if leading(board, tests, guess >> 6) >> (guess & 63) & 1:
            scratch.gathered[filled] = guess
            filled += 1
        if filled == LANES or (filled and pick == tried - 1):
            best = _try_gathered(board, pricing, members, scratch, filled, best)
            filled = i64(0)
            if best.least_parts > board.most_parts + 1 or peek(stop, 0):
                break
    return best


@helper
def _try_probes(
    board: Board,
    pricing: Pricing,
    members: Ints,
    tests: Ints,
    scratch: Scratch,
    best: Best,
    first: int,
    last: int,
) -> Best:
    """Try the blocks from `first` up to `last`: where they lie, or gathered if few lanes count."""
    count, filled = len(members), i64(0)
    wanted = used = 0
    for block in range(first, last):
        lanes = board.probes[block] & leading(board, tests, block)
        wanted += bit_count(lanes)
        used += LANES if lanes else 0
    weights = min(board.table.shape[1], count * board.rows.shape[1])
    gathering = (used - wanted) * count > wanted * weights * _GATHER_COST

    for block in range(first, last):
        lanes = board.probes[block] & leading(board, tests, block)
        while gathering and lanes:
            scratch.gathered[filled] = block * LANES + lowest_bit(lanes)
            lanes &= lanes - 1
            filled += 1
            if filled == LANES:
                best = _try_gathered(board, pricing, members, scratch, filled, best)
                filled = i64(0)
        if lanes and best.least_parts <= count:
            least, most = best.least_parts, best.most_size
            lanes = score_and_screen(board.table, block, scratch, count, lanes, least, most)
            if lanes:
                best = _judge(board, pricing, count, scratch, block, lanes, best)
    return _try_gathered(board, pricing, members, scratch, filled, best) if filled else best


@helper
def _try_gathered(
    board: Board, pricing: Pricing, members: Ints, scratch: Scratch, filled: int, best: Best
) -> Best:
    score_gathered(board, members, scratch, filled)
    return _judge(board, pricing, len(members), scratch, i64(-1), first_lanes(filled), best)


@inline
def _judge(
    board: Board, pricing: Pricing, count: int, scratch: Scratch, block: int, lanes: int, best: Best
) -> Best:
    """Let each lane that was just scored challenge the best. Block -1 is the gathered one."""
    lanes = size_parts(scratch, count, board.kinds, lanes, best.least_parts, best.most_size)
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        cost = 0.0
        for kind in range(len(board.kinds)):
            price = pricing.prices[part_size(scratch, count, kind, lane)]
            cost = max(cost, price) if pricing.largest else cost + price
        if cost < best.cost - pricing.tie * count:
            guess = scratch.gathered[lane] if block < 0 else block * LANES + lane
            least, most = demands(
                pricing.prices,
                pricing.largest,
                count,
                board.most_parts + 1,
                cost - pricing.tie * count,
                best.least_parts,
                best.most_size,
            )
            best = Best(guess, cost, least, most)
    return best


@helper
def _spread(size: int, picks: int, pick: int) -> int:
    """The compiled twin of `search.sampling.spread`."""
    low, high = pick * size // picks, (pick + 1) * size // picks
    return low + ((pick * 2654435761 & 0xFFFFFFFF) * (high - low) >> 32)
