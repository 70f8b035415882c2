"""A random walk among the codes that nearly fit the clues."""

from pegwise.kernels.jit import kernel
from pegwise.kernels.large.clue_arrays import (
    Evidence,
    Trial,
    can_swap,
    copy_code,
    lift,
    measure,
    put,
    roll,
    row,
    squared,
    squared_after,
    squared_after_swap,
    swap,
)
from pegwise.kernels.partitions.part_sizes import Bytes, Ints

ODDS = 1 << 30


@kernel
def walk(
    evidence: Evidence, trial: Trial, odds: Ints, stride: int, samples: Bytes, misfits: Ints
) -> None:
    """Metropolis moves on the sum of squared errors: recolour a place, or swap two.

    `odds[n]` of `ODDS` is the chance of taking a move that is n worse. Of every `stride` moves the
    best code goes into `samples`, and its sum into `misfits`.
    """
    code, counts, dice = trial.code, trial.counts, trial.dice
    pegs, symbols = len(code), len(counts)
    measure(evidence, trial)
    exact, total = squared(trial.exact), squared(trial.total)
    for sample in range(len(samples)):
        misfits[sample] = ODDS
        for _ in range(stride):
            here, luck = roll(dice, pegs), roll(dice, ODDS)
            old = int(code[here])
            # While the totals fit, recolouring seldom leads anywhere.
            if roll(dice, 8) < (2 if total == 0 else 4):
                new = roll(dice, symbols)
                if new != old and evidence.allowed[here, new] and counts[new] < evidence.most[new]:
                    table = evidence.copies
                    gone, come = row(table, old, counts[old] - 1), row(table, new, counts[new])
                    next_total = squared_after(trial.total, table, gone, come)
                    table = evidence.matches
                    gone, come = row(table, here, old), row(table, here, new)
                    next_exact = squared_after(trial.exact, table, gone, come)
                    if (
                        luck
                        < odds[min(max(next_exact + next_total - exact - total, 0), len(odds) - 1)]
                    ):
                        lift(evidence, trial, here)
                        put(evidence, trial, here, new)
                        exact, total = next_exact, next_total
            else:
                there = roll(dice, pegs)
                if can_swap(evidence, code, here, there):
                    next_exact = squared_after_swap(evidence, trial, here, there)
                    if luck < odds[min(max(next_exact - exact, 0), len(odds) - 1)]:
                        swap(evidence, trial, here, there)
                        exact = next_exact
            if exact + total < misfits[sample]:
                misfits[sample] = exact + total
                copy_code(code, samples[sample])
