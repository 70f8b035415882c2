"""A listed game as the kernels see it, and the steps that every search over it takes."""

from typing import NamedTuple

import numpy as np

from pegwise.kernels.jit import helper, inline
from pegwise.kernels.lanes import LANES, i64, lowest_bit
from pegwise.kernels.partitions.part_sizes import Bytes, Ints, Scratch, Words, score_block


class Board(NamedTuple):
    """Secrets and guesses are numbered in lexicographic order. Sets of guesses are bit sets."""

    table: Bytes  # [block, feature, lane]
    rows: Ints  # [secret, feature]
    own: Ints  # [secret]: the guess that wins against it
    holds: Words  # [secret]: a bit for each symbol in it
    kinds: Bytes  # the outcomes, commonest first, padded to whole groups
    kind_of: Bytes  # [outcome]: its place in `kinds`
    win: int
    most_parts: int  # how many outcomes there are besides the win
    probes: Words  # the guesses to try besides the candidates
    leaders: Words  # [test, word]: the guesses that a symmetry does not map to an earlier one
    fixed: Words  # [symmetry, word]: the guesses that it maps to themselves
    absent: Ints  # [symbol, later symbol]: the test that applies if both are ruled out, or -1


@helper
def take(board: Board, members: Ints, scratch: Scratch) -> None:
    """Make these secrets the candidates in `scratch`."""
    for candidate in range(len(members)):
        for feature in range(board.rows.shape[1]):
            scratch.rows[candidate, feature] = board.rows[members[candidate], feature]


@helper
def score_gathered(board: Board, members: Ints, scratch: Scratch, lanes: int) -> None:
    """Score the first `lanes` of `scratch.gathered`, which rise, as one block."""
    for lane in range(lanes):
        guess = np.uint32(scratch.gathered[lane])
        source, place = board.table[guess >> 6], guess & 63
        if len(members) * board.rows.shape[1] < len(source):  # Only the rows that will be read.
            for candidate in range(len(members)):
                for at in range(board.rows.shape[1]):
                    feature = scratch.rows[candidate, at] >> 6
                    scratch.block[0, feature, lane] = source[feature, place]
        else:
            for feature in range(len(source)):
                scratch.block[0, feature, lane] = source[feature, place]
    score_block(scratch.block, i64(0), scratch, len(members))
    lane = 0
    for candidate in range(len(members)):  # Under some rules only this tells a win from full marks.
        own = board.own[members[candidate]]
        while lane < lanes - 1 and scratch.gathered[lane] < own:
            lane += 1
        if scratch.gathered[lane] == own:
            scratch.outcomes[candidate, lane] = board.win


@helper
def symmetry_tests(board: Board, members: Ints, symmetries: int, tests: Ints) -> int:
    """List the rows of `leaders` that a guess worth trying is in; return how many."""
    count = 0
    while symmetries:
        tests[count] = lowest_bit(symmetries)
        symmetries &= symmetries - 1
        count += 1
    present = 0
    for secret in members:
        present |= board.holds[secret]
    previous = -1
    for symbol in range(len(board.absent)):
        if not present >> symbol & 1:
            if previous >= 0 and board.absent[previous, symbol] >= 0:
                tests[count] = board.absent[previous, symbol]
                count += 1
            previous = symbol
    return count


@inline
def leading(board: Board, tests: Ints, block: int) -> int:
    """The lanes of a block that pass all the tests."""
    lanes = -1
    for test in tests:
        lanes &= board.leaders[test, block]
    return lanes


@helper
def symmetries_after(board: Board, symmetries: int, guess: int) -> int:
    """The symmetries that survive playing the guess."""
    left = symmetries
    while symmetries:
        symmetry = lowest_bit(symmetries)
        symmetries &= symmetries - 1
        if not board.fixed[symmetry, guess // LANES] >> guess % LANES & 1:
            left ^= 1 << symmetry
    return left


@inline
def outcome_of(board: Board, secret: int, guess: int) -> int:
    if board.own[secret] == guess:
        return board.win
    block, lane, outcome = board.table[guess >> 6], guess & 63, 0
    for feature in range(board.rows.shape[1]):
        outcome += block[board.rows[secret, feature] >> 6, lane]
    return outcome


@helper
def sort_into_parts(
    board: Board, members: Ints, guess: int, outcomes: Bytes, ends: Ints, parts: Ints
) -> None:
    """Write the members to `parts`, part by part in the order of `kinds`, each still sorted."""
    for kind in range(len(board.kinds)):
        ends[kind] = 0
    for at in range(len(members)):
        outcomes[at] = board.kind_of[outcome_of(board, members[at], guess)]
        ends[outcomes[at]] += 1
    start = 0
    for kind in range(len(board.kinds)):
        start, ends[kind] = start + ends[kind], start
    for at in range(len(members)):
        parts[ends[outcomes[at]]] = members[at]
        ends[outcomes[at]] += 1
