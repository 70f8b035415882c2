"""The hot loops of four published searches for a code that fits.

Each runs a number of steps, keeps the best code in `best`, and returns the least misfit so far.
"""

from pegwise.kernels.jit import helper, kernel
from pegwise.kernels.lanes import i64
from pegwise.kernels.large.clue_arrays import (
    Evidence,
    Trial,
    can_swap,
    copy_code,
    lift,
    measure,
    put,
    roll,
    squared,
    squared_after_swap,
    swap,
)
from pegwise.kernels.partitions.part_sizes import Bytes, Ints, Words

DRAW, VARY, REBUILD = range(3)
_TOTAL_WEIGHT = 8  # Venco: get the counts of the colours right before their places.
_NOWHERE = 1 << 40


@kernel
def seek(
    method: int,
    evidence: Evidence,
    trial: Trial,
    favourite: Bytes,
    marks: Ints,
    steps: int,
    best: Bytes,
    least: int,
    order: Ints,
) -> int:
    """`favourite` is the best guess so far, with its exact and misplaced `marks`."""
    for _ in range(steps):
        if least == 0:
            break
        if method == REBUILD:
            misfit = _rebuild(evidence, trial, order)
        else:
            kept, moved = (marks[0], marks[1]) if method == VARY else (0, 0)
            _vary(evidence, trial, favourite, i64(kept), i64(moved), order)
            misfit = _misfit(evidence, trial)
        if misfit < least:
            least = misfit
            copy_code(trial.code, best)
    return least


@kernel
def breed(evidence: Evidence, trial: Trial, population: Bytes, misfits: Ints, births: int) -> None:
    """Steady-state evolution: two tournaments give the parents, and their child, after crossover
    and a mutation or a swap, takes the place of the loser of a third. No code is there twice."""
    dice, code, pegs, size = trial.dice, trial.code, len(trial.code), len(population)
    for _ in range(births):
        mother, father = _contest(misfits, dice, i64(1)), _contest(misfits, dice, i64(1))
        cut, end, changed = roll(dice, pegs), roll(dice, pegs + 1), roll(dice, 2 * pegs)
        _clear(trial)
        for place in range(pegs):
            symbol = int(population[father if cut <= place < end else mother, place])
            if place == changed or not _is_free(evidence, trial, place, symbol):
                symbol = _any_symbol(evidence, trial, place)
            code[place] = symbol
            trial.counts[symbol] += 1
        here, there = roll(dice, pegs), roll(dice, pegs)
        if changed >= pegs and can_swap(evidence, code, here, there):
            code[here], code[there] = code[there], code[here]
        misfit, loser = _misfit(evidence, trial), _contest(misfits, dice, i64(-1))
        is_new = misfit <= misfits[loser] + 2 and misfits[loser] > 0
        for other in range(size if is_new else 0):
            same = 0
            for place in range(pegs if misfits[other] == misfit else 0):
                same += population[other, place] == code[place]
            is_new &= same < pegs
        if is_new:
            misfits[loser] = misfit
            copy_code(code, population[loser])


@helper
def _contest(misfits: Ints, dice: Words, sign: int) -> int:
    first, second = roll(dice, len(misfits)), roll(dice, len(misfits))
    return first if sign * misfits[first] < sign * misfits[second] else second


@helper
def _misfit(evidence: Evidence, trial: Trial) -> int:
    measure(evidence, trial)
    return squared(trial.exact) + squared(trial.total)


@helper
def _clear(trial: Trial) -> None:
    for symbol in range(len(trial.counts)):
        trial.counts[symbol] = 0


@helper
def _is_free(evidence: Evidence, trial: Trial, place: int, symbol: int) -> bool:
    return bool(evidence.allowed[place, symbol] and trial.counts[symbol] < evidence.most[symbol])


@helper
def _any_symbol(evidence: Evidence, trial: Trial, place: int) -> int:
    """One that the bounds allow; failing that, one of the least used."""
    symbols = len(trial.counts)
    chosen = roll(trial.dice, symbols)
    for _ in range(4 * symbols):
        symbol = roll(trial.dice, symbols)
        if _is_free(evidence, trial, place, symbol):
            return symbol
    for symbol in range(symbols):
        chosen = symbol if trial.counts[symbol] < trial.counts[chosen] else chosen
    return chosen


@helper
def _vary(
    evidence: Evidence, trial: Trial, favourite: Bytes, kept: int, moved: int, order: Ints
) -> None:
    """Keep as many pegs as were exact, move as many as were misplaced, and draw the rest anew."""
    code, pegs = trial.code, len(trial.code)
    for at in range(pegs):
        other = roll(trial.dice, at + 1)
        order[at] = order[other]
        order[other] = at
    _clear(trial)
    shift = 1 + roll(trial.dice, max(pegs - kept - 1, 1))
    for at in range(pegs):
        place = order[at if at < kept else kept + (at - kept + shift) % (pegs - kept)]
        symbol = (
            int(favourite[order[at]])
            if at < kept + moved
            else _any_symbol(evidence, trial, i64(place))
        )
        code[place] = symbol
        trial.counts[symbol] += 1


@helper
def _rebuild(evidence: Evidence, trial: Trial, order: Ints) -> int:
    """Take out the 2 to 8 worst pegs, put back the best in each place, then swap while it helps."""
    code, dice, pegs = trial.code, trial.dice, len(trial.code)
    measure(evidence, trial)
    taken = min(2 + roll(dice, 7), pegs)
    for at in range(pegs):
        order[at] = at
    for at in range(taken):
        worst, least = at, _NOWHERE
        for other in range(at, pegs):
            place = i64(order[other])
            lift(evidence, trial, place)
            without = _weighted(trial) + roll(dice, 4 * _TOTAL_WEIGHT)  # Or it would go in circles.
            put(evidence, trial, place, int(code[place]))
            worst, least = (other, without) if without < least else (worst, least)
        order[at], order[worst] = order[worst], order[at]
        lift(evidence, trial, i64(order[at]))
    for at in range(taken):
        place = i64(order[at])
        choice, least = _any_symbol(evidence, trial, place), _NOWHERE
        for symbol in range(len(trial.counts)):
            if _is_free(evidence, trial, place, symbol):
                wanted = trial.counts[symbol] < evidence.least[symbol]
                put(evidence, trial, place, symbol)
                with_it = 4 * (_weighted(trial) - wanted * _TOTAL_WEIGHT) + roll(dice, 12)
                lift(evidence, trial, place)
                choice, least = (symbol, with_it) if with_it < least else (choice, least)
        put(evidence, trial, place, choice)
    exact = squared(trial.exact)
    for _ in range(20 * pegs):
        here, there = roll(dice, pegs), roll(dice, pegs)
        if exact and can_swap(evidence, code, here, there):
            after = squared_after_swap(evidence, trial, here, there)
            if after <= exact:
                swap(evidence, trial, here, there)
                exact = after
    return _weighted(trial)


@helper
def _weighted(trial: Trial) -> int:
    return squared(trial.exact) + _TOTAL_WEIGHT * squared(trial.total)
