"""List the codes that fit without going through those that do not: first how many of each symbol
the totals allow, then in which orders. For at most 64 clues."""

from pegwise.kernels.jit import helper, kernel
from pegwise.kernels.lanes import LANES, add, at_most, load, minimum, splat, store
from pegwise.kernels.large.clue_arrays import Evidence, row
from pegwise.kernels.partitions.part_sizes import Bytes, Ints

GAVE_UP = -1


@kernel
def list_fitting(evidence: Evidence, sums: Bytes, picks: Ints, steps: int, found: Bytes) -> int:
    """Fill `found` and return how many there are; or give up, if they or the `steps` run over.

    `sums` [4, row, clue] and `picks` [3, row] are scratch, with a row for each symbol or place.
    """
    pegs, symbols = evidence.allowed.shape
    totals, to_come, counts = sums[0], sums[1], picks[0]
    store(to_come, symbols * LANES, splat(0, sums))
    for symbol in range(symbols - 1, -1, -1):
        reach = load(to_come, (symbol + 1) * LANES)
        for copy in range(evidence.most[symbol]):
            reach = add(reach, load(evidence.copies, row(evidence.copies, symbol, copy)))
        store(to_come, symbol * LANES, reach)
    store(totals, 0, splat(0, sums))

    wanted, listed, symbol, left = load(evidence.total, 0), 0, 0, pegs
    counts[0] = -1
    while symbol >= 0:
        steps -= 1
        if steps < 0 or listed > len(found):
            return GAVE_UP
        count = counts[symbol] = counts[symbol] + 1
        total = load(totals, (symbol + (count > 0)) * LANES)
        if 0 < count <= evidence.most[symbol]:
            total = add(total, load(evidence.copies, row(evidence.copies, symbol, count - 1)))
        if count > min(left, evidence.most[symbol]) or ~at_most(total, wanted):
            symbol -= 1
            left += counts[symbol] if symbol >= 0 else 0
            continue
        store(totals, (symbol + 1) * LANES, total)
        reach = minimum(load(to_come, (symbol + 1) * LANES), splat(left - count, sums))
        if count < evidence.least[symbol] or ~at_most(wanted, add(total, reach)):
            continue
        if symbol < symbols - 1:
            symbol, left = symbol + 1, left - count
            counts[symbol] = -1
        elif count == left:
            listed, steps = _arrange(evidence, sums, picks, steps, found, listed)
    return listed if listed <= len(found) and steps >= 0 else GAVE_UP


@helper
def _arrange(
    evidence: Evidence, sums: Bytes, picks: Ints, steps: int, found: Bytes, listed: int
) -> tuple[int, int]:
    pegs, symbols = evidence.allowed.shape
    exacts, to_come, counts, present, choices = sums[2], sums[3], picks[0], picks[1], picks[2]
    kinds = 0
    for symbol in range(symbols):
        present[kinds] = symbol
        kinds += counts[symbol] > 0
    store(to_come, pegs * LANES, splat(0, sums))
    for place in range(pegs - 1, -1, -1):
        reach = load(to_come, (place + 1) * LANES)
        for kind in range(kinds):
            if evidence.allowed[place, present[kind]]:
                reach = add(
                    reach, load(evidence.matches, row(evidence.matches, place, present[kind]))
                )
        store(to_come, place * LANES, reach)
    store(exacts, 0, splat(0, sums))

    wanted, place, steps = load(evidence.exact, 0), 0, steps - pegs * kinds // 4
    choices[0] = -1
    while place >= 0 and steps >= 0 and listed <= len(found):
        steps -= 1
        choices[place] += 1
        if choices[place] == kinds:
            place -= 1
            if place >= 0:
                counts[present[choices[place]]] += 1
            continue
        symbol = present[choices[place]]
        if not (counts[symbol] and evidence.allowed[place, symbol]):
            continue
        match = load(evidence.matches, row(evidence.matches, place, symbol))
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
