"""List the codes that fit without going through those that do not: first how many of each symbol
the totals allow, then in which orders. For at most 64 clues."""

from pegwise.kernels.arrays import Bytes, Ints
from pegwise.kernels.jit import helper, kernel
from pegwise.kernels.lanes import LANES, add, at_most, load, minimum, splat, store
from pegwise.kernels.large.clue_arrays import ClueArrays, row

GAVE_UP = -1


@kernel
def list_fitting(arrays: ClueArrays, sums: Bytes, picks: Ints, steps: int, found: Bytes) -> int:
    """Fill `found` and return how many there are; or give up, if they or the `steps` run over.

    `sums` [4, row, clue] and `picks` [3, row] are scratch, with a row for each symbol or place.
    """
    pegs, symbols = arrays.allowed.shape
    totals, to_come, counts = sums[0], sums[1], picks[0]
    store(to_come, symbols * LANES, splat(0, sums))
    for symbol in range(symbols - 1, -1, -1):
        reach = load(to_come, (symbol + 1) * LANES)
        for copy in range(arrays.most[symbol]):
            reach = add(reach, load(arrays.copies, row(arrays.copies, symbol, copy)))
        store(to_come, symbol * LANES, reach)
    store(totals, 0, splat(0, sums))

    wanted, listed, symbol, left = load(arrays.total, 0), 0, 0, pegs
    counts[0] = -1
    while symbol >= 0:
        steps -= 1
        if steps < 0 or listed > len(found):
            return GAVE_UP
        count = counts[symbol] = counts[symbol] + 1
        total = load(totals, (symbol + (count > 0)) * LANES)
        if 0 < count <= arrays.most[symbol]:
            total = add(total, load(arrays.copies, row(arrays.copies, symbol, count - 1)))
        if count > min(left, arrays.most[symbol]) or ~at_most(total, wanted):
            symbol -= 1
            left += counts[symbol] if symbol >= 0 else 0
            continue
        store(totals, (symbol + 1) * LANES, total)
        reach = minimum(load(to_come, (symbol + 1) * LANES), splat(left - count, sums))
        if count < arrays.least[symbol] or ~at_most(wanted, add(total, reach)):
            continue
        if symbol < symbols - 1:
            symbol, left = symbol + 1, left - count
            counts[symbol] = -1
        elif count == left:
            listed, steps = _arrange(arrays, sums, picks, steps, found, listed)
    return listed if listed <= len(found) and steps >= 0 else GAVE_UP


@helper
def _arrange(
    arrays: ClueArrays, sums: Bytes, picks: Ints, steps: int, found: Bytes, listed: int
) -> tuple[int, int]:
    pegs, symbols = arrays.allowed.shape
    exacts, to_come, counts, present, choices = sums[2], sums[3], picks[0], picks[1], picks[2]
    distinct = 0
    for symbol in range(symbols):
        present[distinct] = symbol
        distinct += counts[symbol] > 0
    store(to_come, pegs * LANES, splat(0, sums))
    for place in range(pegs - 1, -1, -1):
        reach = load(to_come, (place + 1) * LANES)
        for at in range(distinct):
            if arrays.allowed[place, present[at]]:
                reach = add(reach, load(arrays.matches, row(arrays.matches, place, present[at])))
        store(to_come, place * LANES, reach)
    store(exacts, 0, splat(0, sums))

    wanted, place, steps = load(arrays.exact, 0), 0, steps - pegs * distinct // 4
    choices[0] = -1
    while place >= 0 and steps >= 0 and listed <= len(found):
        steps -= 1
        choices[place] += 1
        if choices[place] == distinct:
            place -= 1
            if place >= 0:
                counts[present[choices[place]]] += 1
            continue
        symbol = present[choices[place]]
        if not (counts[symbol] and arrays.allowed[place, symbol]):
            continue
        match = load(arrays.matches, row(arrays.matches, place, symbol))
        exact = add(load(exacts, place * LANES), match)
        if ~(
            at_most(exact, wanted) & at_most(wanted, add(exact, load(to_come, (place + 1) * LANES)))
        ):
            continue
        if place < pegs - 1:
            store(exacts, (place + 1) * LANES, exact)
            counts[symbol] -= 1
            place += 1
            choices[place] = -1
            continue
        for each in range(pegs if listed < len(found) else 0):
            found[listed, each] = present[choices[each]]
        listed += 1
    return listed, steps
