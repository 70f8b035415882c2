"""One look at every guess from a position: to bound its cost, or to list what is worth trying."""

from typing import NamedTuple

from pegwise.kernels.jit import helper, inline
from pegwise.kernels.lanes import LANES, i64, lowest_bit, peek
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
from pegwise.kernels.partitions.split_limits import Floats, demands
from pegwise.kernels.partitions.tables import (
    Board,
    leading,
    outcome_of,
    score_gathered,
    symmetry_tests,
    take,
)

LEAST, EVERY, BEST = 0, 1, 2
"""What a survey is for: the least bound; every guess below a bar; the most promising guesses."""

GUESS_BITS = 27
UNIT = 256  # estimates are whole numbers of this fraction of a guess
_HANDFUL = 6


class Aim(NamedTuple):
    """What is minimised. The tables are indexed by the guesses left and the size of a set.

    A position costs `step` for each candidate, plus the costs of its parts.
    """

    floors: Floats  # the cost if every guess split perfectly; convex, and exact for sizes to 2
    estimates: Floats  # a likely cost, convex too; it only sets the order of the guesses
    step: int
    countdown: int  # 1, or 0 where there is no limit on guesses and the tables have one real row
    width: int  # how many guesses are tried at a position with more than `narrow_above` candidates
    narrow_above: int


class Options(NamedTuple):
    """Guesses to try. Each position on the search's stack has a stretch of these arrays."""

    keys: Words  # the estimate, then the guess: in this order they are tried
    bounds: Words
    shapes: Words  # a hash of the part sizes, while the most promising are being picked


class _Found(NamedTuple):
    bar: float  # what the price of the parts must be below
    least_parts: int
    most_size: int
    result: int  # LEAST: 1 if the bound is reached for certain. Else: how many are listed.


@helper
def survey(
    board: Board,
    aim: Aim,
    members: Ints,
    symmetries: int,
    left: int,
    purpose: int,
    below: int,
    options: Options,
    first: int,
    scratch: Scratch,
    stop: Bytes,
) -> tuple[int, int]:
    """For LEAST, a lower bound on the cost and whether it is the cost. Otherwise lists guesses from
    `first` on, for EVERY those whose bound is `below`, and returns 0 and their number."""
    count, row = len(members), left - aim.countdown
    prices = aim.estimates[row] if purpose == BEST else aim.floors[row]
    charge, outcomes = aim.step * count, board.most_parts + 1
    found = _Found(float(below - charge) if purpose == EVERY else 1e18, i64(1), count, i64(0))
    if purpose == LEAST and count <= _HANDFUL:
        bar, is_sure = _least_by_hand(board, aim, members, left, scratch.spare)
        # No probe can do better than to give each candidate a part of its own.
        if bar <= count * prices[1]:
            return charge + int(bar), is_sure
    take(board, members, scratch)
    tests = scratch.spare[: symmetry_tests(board, members, symmetries, scratch.spare)]

    # Blocks below 0 stand for the candidates, 64 at a time. One of their parts is the free win.
    at, block, bar = 0, -1, -1.0
    while block < len(board.probes) and not peek(stop, 0):
        if found.bar != bar:
            bar, free = found.bar, prices[1] if block < 0 else 0.0
            least, most = demands(
                prices, False, count, outcomes, bar + free, found.least_parts, found.most_size
            )
            # A guess that leaves the set whole is no use, unless the set is that guess.
            found = _Found(bar, least, min(most, max(count - 1, 1)), found.result)
        if found.least_parts > min(count, outcomes - (block >= 0)):
            break
        if block < 0:
            filled = i64(0)
            while at < count and filled < LANES:
                guess = scratch.gathered[filled] = board.own[members[at]]
                filled += leading(board, tests, guess >> 6) >> (guess & 63) & 1
                at += 1
            score_gathered(board, members, scratch, filled)
            lanes = first_lanes(filled)
        else:
            lanes = board.probes[block] & leading(board, tests, block)
            if lanes:
                lanes = score_and_screen(
                    board.table, block, scratch, count, lanes, found.least_parts, found.most_size
                )
        if lanes:
            lanes = size_parts(
                scratch, count, board.kinds, lanes, found.least_parts, found.most_size
            )
        if lanes:
            found = _weigh(
                board, aim, row, count, purpose, block, lanes, found, options, first, scratch
            )
        if block >= 0 or at == count:
            bar = bar if block >= 0 else -1.0
            block += 1
    return (charge + int(found.bar) if purpose == LEAST else 0), found.result


@helper
def _least_by_hand(
    board: Board, aim: Aim, members: Ints, left: int, seen: Ints
) -> tuple[float, int]:
    """The least price among the candidates as guesses. For so few, filling a block is slower."""
    count, prices = len(members), aim.floors[left - aim.countdown]
    least, is_sure = 1e18, 0
    for candidate in range(count):
        guess, price, largest = board.own[members[candidate]], 0.0, 0
        for at in range(count):
            seen[at] = -1 if at == candidate else outcome_of(board, members[at], guess)
            rank = 0
            for earlier in range(at):
                rank += seen[earlier] == seen[at]
            price += 0.0 if at == candidate else prices[rank + 1] - prices[rank]
            largest = max(largest, rank + 1)
        if price < least:
            least, is_sure = price, int(largest <= 2)
            if largest == 1:
                break
    return least, is_sure


@helper
def _weigh(
    board: Board,
    aim: Aim,
    row: int,
    count: int,
    purpose: int,
    block: int,
    lanes: int,
    found: _Found,
    options: Options,
    first: int,
    scratch: Scratch,
) -> _Found:
    """Price the lanes that passed the screen."""
    bar, result, win = found.bar, found.result, board.kind_of[board.win]
    floors, estimates = aim.floors[row], aim.estimates[row]
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        if block >= 0 and part_size(scratch, count, win, lane):
            continue  # A candidate, which has had its turn.
        price = estimate = 0.0
        largest = shape = 0
        for kind in range(len(board.kinds)):
            size = part_size(scratch, count, kind, lane) if kind != win else 0
            price, estimate = price + floors[size], estimate + estimates[size]
            largest, shape = max(largest, size), shape * 1_000_003 + size
        if (estimate if purpose == BEST else price) >= bar:
            continue
        guess = scratch.gathered[lane] if block < 0 else block * LANES + lane
        key, bound = int(estimate) << GUESS_BITS | guess, aim.step * count + int(price)
        if purpose == LEAST:
            bar, result = price, int(largest <= 2 or (aim.countdown and row <= 1))
        elif purpose == EVERY:
            options.keys[first + result], options.bounds[first + result] = key, bound
            result += 1
        else:
            result = _shortlist(options, first, result, aim.width, key, bound, shape)
            if result == aim.width:
                bar = float((options.keys[first + result - 1] >> GUESS_BITS) + 1)
    return _Found(bar, found.least_parts, found.most_size, result)


@inline
def _shortlist(
    options: Options, first: int, listed: int, width: int, key: int, bound: int, shape: int
) -> int:
    """Keep the `width` least keys in order. Guesses with the same part sizes count as one."""
    keys, bounds, shapes = options
    at = listed
    while at and keys[first + at - 1] > key:
        at -= 1
    for other in range(at):
        if shapes[other] == shape:
            return listed
    if at == width:
        return listed
    listed = min(listed + 1, width)
    for later in range(listed - 1, at, -1):
        keys[first + later], bounds[first + later] = (
            keys[first + later - 1],
            bounds[first + later - 1],
        )
        shapes[later] = shapes[later - 1]
    keys[first + at], bounds[first + at], shapes[at] = key, bound, shape
    return listed
