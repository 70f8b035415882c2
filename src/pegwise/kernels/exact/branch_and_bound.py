"""Branch and bound over strategies, on an explicit stack.

The search asks whether a position can be solved for less than an upper bound, and tries its guesses
in turn. A guess splits the position into parts, each with a lower bound. While their sum is below
the upper bound, a part is searched in the same way, and either is solved or has its bound raised.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pegwise.kernels.arrays import Bytes, Longs
from pegwise.kernels.exact.move_generation import (
    BEST,
    EVERY,
    GUESS_BITS,
    LEAST,
    CostTables,
    Moves,
)
from pegwise.kernels.exact.stack import RECENT, Frame, Part, Stack, Subset
from pegwise.kernels.exact.transposition_table import BOUNDED, SOLVED, UNSEEN, look_up, record
from pegwise.kernels.exact.variants import (
    add_legality_tests,
    charge,
    legality_key,
    moves_of,
    perfect_cost,
    play,
)
from pegwise.kernels.jit import helper, inline
from pegwise.kernels.lanes import i64, peek
from pegwise.kernels.partitions.tables import (
    GameTables,
    sort_into_parts,
    symmetries_after,
    symmetry_tests,
)

STOPPED, TOO_DEEP = -1, -2
_ODD = 0x2545F4914F6CDD1D


class Shared(NamedTuple):
    """What all the threads of a search use."""

    zobrist: Longs  # [secret, 2]: a set's key is the exclusive or of its members'
    transpositions: Longs
    stop: Bytes
    backwards: bool  # At the top, take the largest part first: from the other end than usual.


@helper
def search(
    tables: GameTables, costs: CostTables, shared: Shared, stack: Stack, given: int, lists: bool
) -> int:
    """The least cost of the first frame, with its guess in `best`, if that is below the frame's
    upper bound; else that bound. It tries the `given` moves already on the stack, or generates its
    own if that is negative. With `lists` it only generates them, and returns their number."""
    frames, depth = stack.frames, i64(0)
    top: Frame = frames[0]
    top.room, top.first_move, top.depth = top.count, 0, 0
    top.lower_bound = perfect_cost(costs.weighted, costs, stack.members[: top.count], top.left)
    _set_key(tables, costs, shared, stack, top)
    state, known = look_up(shared.transpositions, top.key, top.check)
    if state == SOLVED and given < 0 and not lists:  # Only the guess is wanted.
        top.lower_bound, top.upper_bound = known, min(top.upper_bound, known + 1)
    _open(tables, costs, shared, stack, top, given)
    if lists:
        return STOPPED if peek(shared.stop, 0) else top.moves
    while not peek(shared.stop, 0):
        frame: Frame = frames[depth]
        if frame.guess >= 0 and frame.total < frame.upper_bound:
            below: Frame = frames[depth + 1]
            if _next_part(costs, frame, stack.parts[depth], below):
                if depth + 2 == len(frames):
                    return TOO_DEEP
                below.room = frame.room + frame.count
                below.first_move = frame.first_move + frame.moves
                _open(tables, costs, shared, stack, below, i64(-1))
                depth += 1
                continue
            frame.upper_bound, frame.best = frame.total, frame.guess
        if frame.upper_bound > frame.lower_bound and _next_guess(
            tables, costs, shared, stack, depth
        ):
            continue
        if depth == 0:
            return STOPPED if peek(shared.stop, 0) else frame.upper_bound
        state, cost = SOLVED if frame.best >= 0 else BOUNDED, frame.upper_bound
        if not peek(shared.stop, 0):  # Move generation that was cut short proves nothing.
            record(shared.transpositions, frame.key, frame.check, frame.count, state, cost)
        depth -= 1
        above: Frame = frames[depth]
        _learn(above, stack.parts[depth, above.cursor], state, cost)
        above.cursor += 1
    return STOPPED


@inline
def _set_key(
    tables: GameTables, costs: CostTables, shared: Shared, stack: Stack, subset: Subset
) -> None:
    """Hash the set, with all else that its cost depends on."""
    members = stack.members
    key, check = legality_key(stack.hard, subset.depth, tables.own[members[subset.start]])
    more = (subset.left + (costs.width << 20 if subset.count > costs.narrow_above else 0)) * _ODD
    key, check = key ^ more, check ^ more
    for at in range(subset.start, subset.start + subset.count):
        key ^= shared.zobrist[members[at], 0]
        check ^= shared.zobrist[members[at], 1]
    subset.key, subset.check = key, check


@helper
def _open(
    tables: GameTables, costs: CostTables, shared: Shared, stack: Stack, frame: Frame, given: int
) -> None:
    """List the frame's moves, as a heap."""
    frame.best, frame.guess, frame.tried, frame.moves = -1, -1, 0, given
    if given < 0:
        purpose = i64(BEST if frame.count > costs.narrow_above else EVERY)
        frame.moves = _generate(
            tables, costs, shared, stack, frame, purpose, frame.upper_bound, frame.first_move
        )[1]
    for at in range(frame.moves // 2 - 1, -1, -1):
        _sift_down(stack.moves, frame.first_move, frame.moves, at)


@inline
def _generate(
    tables: GameTables,
    costs: CostTables,
    shared: Shared,
    stack: Stack,
    subset: Subset,
    purpose: int,
    below: int,
    first: int,
) -> tuple[int, int]:
    members, scratch = stack.members[subset.start : subset.start + subset.count], stack.scratch
    count = symmetry_tests(tables, members, subset.symmetries, scratch.spare)
    count = add_legality_tests(
        stack.hard, subset.depth, tables.own[members[0]], scratch.spare, count
    )
    tests, left, moves, stop = scratch.spare[:count], subset.left, stack.moves, shared.stop
    return moves_of(
        costs.weighted,
        tables,
        costs,
        members,
        tests,
        left,
        purpose,
        below,
        moves,
        first,
        scratch,
        stop,
    )


@helper
def _sift_down(moves: Moves, first: int, size: int, at: int) -> None:
    keys, bounds = moves.keys[first:], moves.bounds[first:]
    key, bound = keys[at], bounds[at]
    while 2 * at + 1 < size:
        child = 2 * at + 1
        if child + 1 < size and keys[child + 1] < keys[child]:
            child += 1
        if keys[child] >= key:
            break
        keys[at], bounds[at], at = keys[child], bounds[child], child
    keys[at], bounds[at] = key, bound


@helper
def _next_guess(
    tables: GameTables, costs: CostTables, shared: Shared, stack: Stack, depth: int
) -> bool:
    """Take up the next guess that no quick bound rules out."""
    frame: Frame = stack.frames[depth]
    parts: Sequence[Part] = stack.parts[depth]
    keys, bounds, first = stack.moves.keys, stack.moves.bounds, frame.first_move
    while frame.moves and not peek(shared.stop, 0):
        guess, bound = keys[first] & (1 << GUESS_BITS) - 1, bounds[first]
        frame.moves -= 1
        keys[first], bounds[first] = keys[first + frame.moves], bounds[first + frame.moves]
        _sift_down(stack.moves, first, frame.moves, i64(0))
        if bound >= frame.upper_bound or not _split(tables, costs, shared, stack, depth, guess):
            continue
        for at in range(frame.parts):
            state, known = look_up(shared.transpositions, parts[at].key, parts[at].check)
            _learn(frame, parts[at], state, known)
        for at in range(frame.parts - 1, -1, -1):
            part = parts[at]
            if (
                frame.total < frame.upper_bound
                and part.state == UNSEEN
                and part.count <= costs.narrow_above
            ):
                least, is_sure = _generate(
                    tables, costs, shared, stack, part, i64(LEAST), first, first
                )
                if peek(shared.stop, 0):
                    return False
                state = SOLVED if is_sure else BOUNDED
                record(shared.transpositions, part.key, part.check, part.count, state, least)
                _learn(frame, part, state, least)
        if frame.total < frame.upper_bound:
            return True
    frame.guess = -1
    return False


@inline
def _split(
    tables: GameTables, costs: CostTables, shared: Shared, stack: Stack, depth: int, guess: int
) -> bool:
    """Lay out the parts that take a search. False if a recent guess gave the very same parts."""
    frame: Frame = stack.frames[depth]
    start, count, room, left = frame.start, frame.count, frame.room, frame.left - costs.countdown
    parts, members, ends = stack.parts[depth], stack.members, stack.ends
    own = members[start : start + count]
    sort_into_parts(tables, own, guess, stack.outcomes, ends, members[room:])
    symmetries = symmetries_after(tables, frame.symmetries, guess)
    order = -1 if shared.backwards and room == count else 1
    play(stack.hard, depth, depth + 1, guess)
    total, listed, begin, key, check = charge(costs.weighted, costs, own), 0, 0, 0, 0
    for slot in range(len(tables.all_outcomes)):
        size, begin = ends[slot] - begin, ends[slot]
        if not size or tables.all_outcomes[slot] == tables.win:
            continue
        lower_bound = perfect_cost(
            costs.weighted, costs, members[room + begin - size : room + begin], left
        )
        total += lower_bound
        if size > 2 and (left > 1 or not costs.countdown):
            at = listed
            while at and order * parts[at - 1].count > order * size:
                parts[at] = parts[at - 1]
                at -= 1
            part: Part = parts[at]
            part.start, part.count, part.left = room + begin - size, size, left
            part.symmetries, part.lower_bound, part.state = symmetries, lower_bound, UNSEEN
            part.depth = depth + 1
            _set_key(tables, costs, shared, stack, part)
            listed, key, check = listed + 1, key + part.key, check + part.check
    frame.guess, frame.parts, frame.total, frame.cursor = guess, listed, total, 0
    recent = stack.recent[depth]
    for at in range(min(frame.tried, RECENT)):
        if recent[at, 0] == key + total and recent[at, 1] == check:
            return False
    recent[frame.tried % RECENT, 0], recent[frame.tried % RECENT, 1] = key + total, check
    frame.tried += 1
    return True


@inline
def _learn(frame: Frame, part: Part, state: int, cost: int) -> None:
    if state != UNSEEN:
        frame.total += max(cost - part.lower_bound, 0)
        part.lower_bound, part.state = max(cost, part.lower_bound), state


@inline
def _next_part(costs: CostTables, frame: Frame, parts: Sequence[Part], below: Frame) -> bool:
    """Set up the search of the next part that is not solved, going round. False if there is none.

    Refuting a guess gets steeply dearer as a part's bound nears its true cost. So each part must
    close only its share of the gap to the upper bound, by size; the last must close all the rest.
    """
    for _ in range(2):
        to_come = 0
        for at in range(frame.parts - 1, frame.cursor - 1, -1):
            if parts[at].state != SOLVED:
                to_come, chosen = to_come + parts[at].count, at
        if to_come:
            part, gap = parts[chosen], frame.upper_bound - frame.total
            below.start, below.count, below.symmetries = part.start, part.count, part.symmetries
            below.left, below.key, below.check, below.depth = (
                part.left,
                part.key,
                part.check,
                part.depth,
            )
            whole, rest = gap // to_come, gap % to_come  # Apart, or a large gap would overflow.
            share = whole * part.count - (-rest * part.count // to_come)
            share = gap if frame.count > costs.narrow_above else share
            below.lower_bound, below.upper_bound = part.lower_bound, part.lower_bound + share
            frame.cursor = chosen
            return True
        frame.cursor = 0
    return False
