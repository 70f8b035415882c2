"""Branch and bound over strategies, on an explicit stack.

A position asks whether it can be solved for less than a bar. It tries guesses in turn. A guess
splits it into parts, each with a lower bound; while their sum is below the bar, a part is asked
the same question, and either is solved or has its bound raised.
"""

from typing import NamedTuple

from pegwise.kernels.exact.move_generation import (
    BEST,
    EVERY,
    GUESS_BITS,
    LEAST,
    Aim,
    Options,
    survey,
)
from pegwise.kernels.exact.transposition_table import BOUNDED, SOLVED, UNSEEN, recall, remember
from pegwise.kernels.jit import helper, inline
from pegwise.kernels.lanes import i64, peek
from pegwise.kernels.partitions.part_sizes import Bytes, Ints, Scratch, Words
from pegwise.kernels.partitions.tables import Board, sort_into_parts, symmetries_after

STOPPED, TOO_DEEP = -1, -2
_ODD = 0x2545F4914F6CDD1D
RECENT = 16  # Guesses that split alike have the same estimate, so they come close together.

# A frame: the position; where its parts and its guesses are kept; the guess in hand.
START, COUNT, SYMMETRIES, LEFT, NAME, CHECK, FLOOR, BAR, WINNER = range(9)
ROOM, FIRST, OPTIONS, GUESS, PARTS, TOTAL, CURSOR, TRIED = range(9, 17)
FRAME = TRIED + 1 + 2 * RECENT  # and the hashes of the last splits tried
# A part: the position's fields as far as FLOOR, and then what is known of it.
STATE = FLOOR + 1
PART = STATE + 1


class Stack(NamedTuple):
    """One thread's working memory."""

    frames: Words  # [depth, field]
    parts: Words  # [depth, part, field], smallest first
    members: Ints
    options: Options
    outcomes: Bytes
    ends: Ints
    scratch: Scratch


class Shared(NamedTuple):
    hashes: Words  # [secret, 2]: a set's hash is the exclusive or of its members'
    memo: Words
    stop: Bytes
    backwards: bool  # At the top, take the largest part first: from the other end than usual.


@helper
def search(board: Board, aim: Aim, shared: Shared, stack: Stack, given: int, lists: bool) -> int:
    """The least cost of the first frame if that is below its bar, with the guess in WINNER; else
    the bar. It tries the `given` options already on the stack, or finds its own if that is
    negative. With `lists` it only finds them, and returns their number."""
    frames, depth = stack.frames, i64(0)
    top = frames[0]
    top[ROOM], top[FIRST], top[FLOOR] = top[COUNT], 0, int(aim.floors[top[LEFT], top[COUNT]])
    _name(aim, shared, stack.members, top)
    state, known = recall(shared.memo, top[NAME], top[CHECK])
    if state == SOLVED and given < 0 and not lists:  # Only the guess is wanted.
        top[FLOOR], top[BAR] = known, min(top[BAR], known + 1)
    _open(board, aim, shared, stack, top, given)
    if lists:
        return STOPPED if peek(shared.stop, 0) else int(top[OPTIONS])

    while not peek(shared.stop, 0):
        frame, parts = frames[depth], stack.parts[depth]
        if frame[GUESS] >= 0 and frame[TOTAL] < frame[BAR]:
            below = frames[depth + 1]
            if _next_part(aim, frame, parts, below):
                if depth + 2 == len(frames):
                    return TOO_DEEP
                below[ROOM], below[FIRST] = (
                    frame[ROOM] + frame[COUNT],
                    frame[FIRST] + frame[OPTIONS],
                )
                _open(board, aim, shared, stack, below, i64(-1))
                depth += 1
                continue
            frame[BAR], frame[WINNER] = frame[TOTAL], frame[GUESS]
        if frame[BAR] > frame[FLOOR] and _next_guess(board, aim, shared, stack, frame, parts):
            continue
        if depth == 0:
            return STOPPED if peek(shared.stop, 0) else int(frame[BAR])
        state = SOLVED if frame[WINNER] >= 0 else BOUNDED
        if not peek(shared.stop, 0):  # A survey that was cut short proves nothing.
            remember(shared.memo, frame[NAME], frame[CHECK], frame[COUNT], state, frame[BAR])
        depth -= 1
        _learn(frames[depth], stack.parts[depth, frames[depth, CURSOR]], state, frame[BAR])
        frames[depth, CURSOR] += 1
    return STOPPED


@inline
def _name(aim: Aim, shared: Shared, members: Ints, position: Words) -> None:
    """Hash the set, with all else that its cost depends on."""
    name = (position[LEFT] + (aim.width << 20 if position[COUNT] > aim.narrow_above else 0)) * _ODD
    check = name
    for at in range(position[START], position[START] + position[COUNT]):
        name ^= shared.hashes[members[at], 0]
        check ^= shared.hashes[members[at], 1]
    position[NAME], position[CHECK] = name, check


@helper
def _open(board: Board, aim: Aim, shared: Shared, stack: Stack, frame: Words, given: int) -> None:
    """List the frame's guesses, as a heap."""
    frame[WINNER], frame[GUESS], frame[TRIED], frame[OPTIONS] = -1, -1, 0, given
    if given < 0:
        purpose = i64(BEST if frame[COUNT] > aim.narrow_above else EVERY)
        frame[OPTIONS] = _survey(
            board, aim, shared, stack, frame, purpose, frame[BAR], frame[FIRST]
        )[1]
    for at in range(frame[OPTIONS] // 2 - 1, -1, -1):
        _sift(stack.options, frame[FIRST], frame[OPTIONS], at)


@inline
def _survey(
    board: Board,
    aim: Aim,
    shared: Shared,
    stack: Stack,
    position: Words,
    purpose: int,
    below: int,
    first: int,
) -> tuple[int, int]:
    members = stack.members[position[START] : position[START] + position[COUNT]]
    symmetries, left = position[SYMMETRIES], position[LEFT]
    options, scratch, stop = stack.options, stack.scratch, shared.stop
    return survey(
        board, aim, members, symmetries, left, purpose, below, options, first, scratch, stop
    )


@helper
def _sift(options: Options, first: int, size: int, at: int) -> None:
    keys, bounds = options.keys[first:], options.bounds[first:]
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
    board: Board, aim: Aim, shared: Shared, stack: Stack, frame: Words, parts: Words
) -> bool:
    """Take up the next guess that no quick bound rules out."""
    keys, bounds, first = stack.options.keys, stack.options.bounds, frame[FIRST]
    while frame[OPTIONS] and not peek(shared.stop, 0):
        guess, bound = keys[first] & (1 << GUESS_BITS) - 1, bounds[first]
        frame[OPTIONS] -= 1
        keys[first], bounds[first] = keys[first + frame[OPTIONS]], bounds[first + frame[OPTIONS]]
        _sift(stack.options, first, frame[OPTIONS], i64(0))
        if bound >= frame[BAR] or not _split(board, aim, shared, stack, frame, parts, guess):
            continue
        for at in range(frame[PARTS]):
            state, known = recall(shared.memo, parts[at, NAME], parts[at, CHECK])
            _learn(frame, parts[at], state, known)
        for at in range(frame[PARTS] - 1, -1, -1):
            part = parts[at]
            if (
                frame[TOTAL] < frame[BAR]
                and part[STATE] == UNSEEN
                and part[COUNT] <= aim.narrow_above
            ):
                least, is_sure = _survey(board, aim, shared, stack, part, i64(LEAST), first, first)
                if peek(shared.stop, 0):
                    return False
                state = SOLVED if is_sure else BOUNDED
                remember(shared.memo, part[NAME], part[CHECK], part[COUNT], state, least)
                _learn(frame, part, state, least)
        if frame[TOTAL] < frame[BAR]:
            return True
    frame[GUESS] = -1
    return False


@inline
def _split(
    board: Board, aim: Aim, shared: Shared, stack: Stack, frame: Words, parts: Words, guess: int
) -> bool:
    """Lay out the parts that take a search. False if a recent guess gave the very same parts."""
    start, count, left = frame[START], frame[COUNT], frame[LEFT] - aim.countdown
    members, ends = stack.members, stack.ends
    room = frame[ROOM]
    sort_into_parts(
        board, members[start : start + count], guess, stack.outcomes, ends, members[room:]
    )
    symmetries = symmetries_after(board, frame[SYMMETRIES], guess)
    order = -1 if shared.backwards and room == count else 1
    total, listed, begin, name, check = aim.step * count, 0, 0, 0, 0
    for kind in range(len(board.kinds)):
        size, begin = ends[kind] - begin, ends[kind]
        if board.kinds[kind] == board.win:
            continue
        floor = int(aim.floors[left, size])
        total += floor
        if size > 2 and (left > 1 or not aim.countdown):
            at = listed
            while at and order * parts[at - 1, COUNT] > order * size:
                for field in range(PART):
                    parts[at, field] = parts[at - 1, field]
                at -= 1
            part, listed = parts[at], listed + 1
            part[START], part[COUNT], part[LEFT] = room + begin - size, size, left
            part[SYMMETRIES], part[FLOOR], part[STATE] = symmetries, floor, UNSEEN
            _name(aim, shared, members, part)
            name, check = name + part[NAME], check + part[CHECK]
    frame[GUESS], frame[PARTS], frame[TOTAL], frame[CURSOR] = guess, listed, total, 0
    for at in range(TRIED + 1, TRIED + 1 + 2 * min(frame[TRIED], RECENT), 2):
        if frame[at] == name + total and frame[at + 1] == check:
            return False
    at = TRIED + 1 + 2 * (frame[TRIED] % RECENT)
    frame[at], frame[at + 1], frame[TRIED] = name + total, check, frame[TRIED] + 1
    return True


@inline
def _learn(frame: Words, part: Words, state: int, cost: int) -> None:
    if state != UNSEEN:
        frame[TOTAL] += max(cost - part[FLOOR], 0)
        part[FLOOR], part[STATE] = max(cost, part[FLOOR]), state


@inline
def _next_part(aim: Aim, frame: Words, parts: Words, below: Words) -> bool:
    """Set up the question to the next part that is not solved, going round. False if none is.

    Refuting a guess gets steeply dearer as a part's bound nears its true cost. So each part is
    asked only for its share of the gap to the bar, by size; the last is asked for all that is left.
    """
    for _ in range(2):
        to_come = 0
        for at in range(frame[PARTS] - 1, frame[CURSOR] - 1, -1):
            if parts[at, STATE] != SOLVED:
                to_come, chosen = to_come + parts[at, COUNT], at
        if to_come:
            part, gap = parts[chosen], frame[BAR] - frame[TOTAL]
            for field in range(STATE):
                below[field] = part[field]
            is_narrow = frame[COUNT] > aim.narrow_above
            below[BAR] = part[FLOOR] + (gap if is_narrow else -(-gap * part[COUNT] // to_come))
            frame[CURSOR] = chosen
            return True
        frame[CURSOR] = 0
    return False
