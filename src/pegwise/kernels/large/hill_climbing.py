"""Improve a guess, a peg at a time, by how well it splits a sample of codes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.kernels.jit import helper, inline, kernel
from pegwise.kernels.large.clue_arrays import copy_code, roll
from pegwise.kernels.partitions.part_sizes import Bytes, Ints, Words
from pegwise.kernels.partitions.split_limits import Floats

Shorts = NDArray[np.uint16]


class Jury(NamedTuple):
    """The sample, and how a split of it is priced."""

    codes: Bytes  # [place, code]
    counts: Bytes  # [symbol, code]; all 0 where the rule tells no total
    prices: Floats  # [size]
    win: int  # the key of a win
    bonus: float  # what a chance of winning takes off the price
    repeats: bool  # whether a guess may have any
    never_first: int  # a symbol that may not lead, or -1


class Sheet(NamedTuple):
    guess: Bytes
    counts: Ints  # [symbol], of the guess
    keys: Shorts  # [code]
    next_keys: Shorts
    sizes: Ints  # [key], all 0 between uses
    dice: Words


@kernel
def climb(jury: Jury, sheet: Sheet, starts: Bytes, moves: int, best: Bytes) -> float:
    """Take the best of `starts`, and try that many random changes to it, keeping those that are
    no worse. Leaves the result in `best`, and returns its price."""
    guess, pegs, least = sheet.guess, len(sheet.guess), np.inf
    for start in range(len(starts) + 1):
        copy_code(starts[start] if start < len(starts) else best, guess)
        _score(jury, sheet)
        price = _price(jury, sheet.keys, sheet.sizes)
        if price < least:
            least = price
            copy_code(guess, best)

    for _ in range(moves):
        here, there = roll(sheet.dice, pegs), roll(sheet.dice, 2 * pegs)
        old, new = int(guess[here]), roll(sheet.dice, len(sheet.counts))
        if there >= pegs and roll(sheet.dice, 2):  # A symbol that is likely to be right here.
            new = int(jury.codes[here, roll(sheet.dice, jury.codes.shape[1])])
        while there >= pegs and not jury.repeats and sheet.counts[new]:
            there = roll(sheet.dice, pegs)
            there = there if guess[there] == new else pegs
        new = int(guess[there]) if there < pegs else new
        leads = new if here == 0 else old if there == 0 else -2
        if new == old or leads == jury.never_first:
            continue
        _rekey(jury, sheet, here, there, old, new)
        price = _price(jury, sheet.next_keys, sheet.sizes)
        if price <= least:
            least, guess[here] = price, new
            if there < pegs:
                guess[there] = old
            else:
                sheet.counts[old], sheet.counts[new] = sheet.counts[old] - 1, sheet.counts[new] + 1
            for code in range(len(sheet.keys)):
                sheet.keys[code] = sheet.next_keys[code]
    copy_code(guess, best)
    return least


@helper
def _score(jury: Jury, sheet: Sheet) -> None:
    keys, wide = sheet.keys, len(sheet.guess) + 1
    for symbol in range(len(sheet.counts)):
        sheet.counts[symbol] = 0
    for code in range(len(keys)):
        keys[code] = 0
    for place in range(len(sheet.guess)):
        symbol = sheet.guess[place]
        here, counts, had = jury.codes[place], jury.counts[symbol], sheet.counts[symbol]
        for code in range(len(keys)):
            keys[code] += (here[code] == symbol) * wide + (counts[code] > had)
        sheet.counts[symbol] += 1


@inline
def _rekey(jury: Jury, sheet: Sheet, here: int, there: int, old: int, new: int) -> None:
    """The keys after a swap, or after recolouring if `there` is no place."""
    keys, after, mine, wide = sheet.keys, sheet.next_keys, jury.codes[here], len(sheet.guess) + 1
    if there < len(sheet.guess):
        theirs = jury.codes[there]
        for code in range(len(keys)):
            gain = int(mine[code] == new) + int(theirs[code] == old)
            after[code] = keys[code] + wide * (
                gain - int(mine[code] == old) - int(theirs[code] == new)
            )
    else:
        olds, news, had_old, had_new = (
            jury.counts[old],
            jury.counts[new],
            sheet.counts[old],
            sheet.counts[new],
        )
        for code in range(len(keys)):
            total = int(news[code] > had_new) - int(olds[code] >= had_old)
            after[code] = (
                keys[code] + wide * (int(mine[code] == new) - int(mine[code] == old)) + total
            )


@inline
def _price(jury: Jury, keys: Shorts, sizes: Ints) -> float:
    price = 0.0
    for code in range(len(keys)):
        sizes[keys[code]] += 1
    price -= jury.bonus if sizes[jury.win] else 0.0
    if len(keys) < len(sizes):
        for code in range(len(keys)):
            price += jury.prices[sizes[keys[code]]]
            sizes[keys[code]] = 0
    else:
        for key in range(len(sizes)):
            price += jury.prices[sizes[key]]
            sizes[key] = 0
    return price
