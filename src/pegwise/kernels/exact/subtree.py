"""The way into the exact search: ask about one position, and read out the tree that it found."""

from typing import NamedTuple

from pegwise.kernels.exact.branch_and_bound import (
    BAR,
    COUNT,
    LEFT,
    START,
    SYMMETRIES,
    WINNER,
    Shared,
    Stack,
    search,
)
from pegwise.kernels.exact.move_generation import Aim
from pegwise.kernels.jit import helper, kernel
from pegwise.kernels.lanes import i64
from pegwise.kernels.partitions.part_sizes import Ints, Words
from pegwise.kernels.partitions.tables import Board, sort_into_parts, symmetries_after

NO_BAR = 1 << 52

# A node of the tree: its position in a frame's first four fields, and then these.
PARENT, GUESS, WINS = range(LEFT + 1, LEFT + 4)
NODE = WINS + 1


class Place(NamedTuple):
    members: Ints
    symmetries: int
    left: int


@kernel
def answer(
    board: Board,
    aim: Aim,
    shared: Shared,
    stack: Stack,
    place: Place,
    bar: int,
    given: int,
    nodes: Words,
) -> tuple[int, int]:
    """What `search` returns, and how many `nodes` hold a tree of that cost, parents first.

    With no options `given` it only lists them. The members end up sorted into the tree's parts.
    """
    members, size = place.members, 1
    nodes[0, START], nodes[0, COUNT] = 0, len(members)
    nodes[0, SYMMETRIES], nodes[0, LEFT] = place.symmetries, place.left
    cost = _ask(board, aim, shared, stack, members, nodes[0], bar, given)
    if cost < 0 or given < 0 or nodes[0, GUESS] < 0:
        return cost, 0
    at = 0
    while at < size:
        node = nodes[at]
        if at and node[COUNT] > 2 and (node[LEFT] > 1 or not aim.countdown):
            # Its cost is in the memo, or was until it gave way, so this is quick.
            result = _ask(board, aim, shared, stack, members, node, i64(NO_BAR), i64(-1))
            if result < 0:
                return result, 0
        elif at:
            node[GUESS] = board.own[members[node[START]]]
        size = _branch(board, aim, stack, members, nodes, at, size)
        at += 1
    return cost, size


@helper
def _ask(
    board: Board,
    aim: Aim,
    shared: Shared,
    stack: Stack,
    members: Ints,
    node: Words,
    bar: int,
    given: int,
) -> int:
    top = stack.frames[0]
    for at in range(node[COUNT]):
        stack.members[at] = members[node[START] + at]
    top[START], top[COUNT], top[SYMMETRIES] = 0, node[COUNT], node[SYMMETRIES]
    top[LEFT], top[BAR] = node[LEFT], bar
    result = search(board, aim, shared, stack, given, given < 0 and bar != NO_BAR)
    node[GUESS] = top[WINNER]
    return result


@helper
def _branch(
    board: Board, aim: Aim, stack: Stack, members: Ints, nodes: Words, at: int, size: int
) -> int:
    """Add a node for each part that the guess at node `at` leaves. Returns the new size."""
    node, begin = nodes[at], 0
    own = members[node[START] : node[START] + node[COUNT]]
    sort_into_parts(board, own, node[GUESS], stack.outcomes, stack.ends, stack.members)
    for member in range(len(own)):
        own[member] = stack.members[member]
    node[WINS] = 0
    for kind in range(len(board.kinds)):
        count, begin = stack.ends[kind] - begin, stack.ends[kind]
        if count and board.kinds[kind] == board.win:
            node[WINS] = 1
        elif count:
            child, size = nodes[size], size + 1
            child[START], child[COUNT] = node[START] + begin - count, count
            child[SYMMETRIES] = symmetries_after(board, node[SYMMETRIES], node[GUESS])
            child[LEFT], child[PARENT] = node[LEFT] - aim.countdown, at
    return size
