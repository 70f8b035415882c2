"""The best guess on an unlisted board: list what fits if that is little, else sample it."""

from random import Random

import numpy as np

from pegwise.limits import Budget, Limits
from pegwise.model.codes import Code, as_strings
from pegwise.model.position import GameState, contradiction_after
from pegwise.search.exact.goal import Goal
from pegwise.search.large.annealing import Walk, best_fit, walk
from pegwise.search.large.clue_tables import ClueTables, CodeRows
from pegwise.search.large.hill_climbing import Target, climb_to_best_guess
from pegwise.search.partitions import measures

_MOST_FOUND = 60_000
_FULL_SECONDS = 0.2
_LEAST_SWEEPS = 600  # moves for each place and symbol
_SAMPLES = 20_000
_SAMPLE_SIZE = 3000
_ENOUGH_FITTING = 300
_WALKS = 4
_MOST_STARTS = 200


def sampled_guess(
    tables: ClueTables, consistent: bool, rng: Random, budget: Budget, limits: Limits
) -> tuple[Code, int | None]:
    """The guess, and how many codes fit if they could be listed."""
    position, game = tables.position, tables.game
    if budget.work / tables.move_seconds < _LEAST_SWEEPS * game.pegs * len(game.alphabet):
        return best_fit(tables, rng, budget, limits), None  # So poor a sample would only mislead.
    scale = min(budget.work / _FULL_SECONDS, 1)  # Handling the samples takes time too.
    sample_size = max(int(_SAMPLE_SIZE * scale), _ENOUGH_FITTING)
    listed = tables.list_all(int(_MOST_FOUND * scale), budget.work / 10)
    if listed is not None and not len(listed):
        raise contradiction_after(_first_dead_end(position, budget))
    if listed is not None:
        codes, is_all, fitting = listed, True, listed
    else:
        walked = walk(
            tables, rng, budget.share(0.6, 0.65), limits, _WALKS, int(_SAMPLES * scale) + 1
        )
        codes, is_all, fitting = _sample(walked, sample_size)
    remaining = None if listed is None else len(listed)
    if is_all and len(codes) <= 2:
        return tuple(codes[0].tolist()), remaining

    shuffle = np.random.default_rng(rng.getrandbits(64)).permutation
    is_all &= len(codes) <= sample_size
    codes = codes[shuffle(len(codes))[:sample_size]]
    starts = fitting[shuffle(len(fitting))] if len(fitting) else codes
    starts = starts[: _MOST_STARTS * 10 // max(game.pegs, 10)]
    if is_all:  # A part costs the guesses that it will take, and a chance to win counts.
        part_costs, bonus = Goal().estimates(len(codes), 2 * game.pegs + 5)[0], 1.0
    else:
        part_costs, bonus = measures.ENTROPY.part_cost(np.arange(len(codes) + 1.0)), 0.0
    work = budget.share(0.3 if listed is None else min(0.8, len(codes) / 200), 1)
    climbs = 2 if game.pegs > 40 else 4 if len(codes) > 1000 else 16
    climbs = 0 if consistent else max(int(climbs * scale), 2)
    guess = climb_to_best_guess(
        tables, Target(codes, part_costs, bonus), starts, climbs, rng, work, limits
    )
    if any(clue.guess == guess for clue in position.clues):  # It could tell nothing new.
        guess = best_fit(tables, rng, budget.share(0.05, 1), limits)
    return guess, remaining


def _first_dead_end(position: GameState, budget: Budget) -> int:
    """After how many of the clues nothing is left, as far as a quick listing can tell."""
    for count in range(1, len(position.clues)):
        early = ClueTables(GameState(position.game, position.clues[:count]))
        if early.list_all(0, budget.work / 10) is not None:
            return count
    return len(position.clues)


def _sample(met: Walk, size: int) -> tuple[CodeRows, bool, CodeRows]:
    """The codes to split; whether they seem to be all that fit; and those among them that fit.

    Where codes that fit are rare, those that nearly fit stand in: they are unsure of the same pegs.
    """
    fits = np.flatnonzero(met.energies == 0)
    _, firsts, distinct = np.unique(as_strings(met.codes[fits].T), True, True)
    fitting = met.codes[fits[firsts]]
    # By Good and Turing, the share that only one walk met is about the share that none did.
    met_by = np.bincount(np.unique(distinct * _WALKS + met.walks[fits]) // _WALKS)
    if len(fitting) and (met_by == 1).mean() <= 0.6:
        return fitting, True, fitting
    if len(fitting) >= _ENOUGH_FITTING:
        return fitting, False, fitting
    each = [np.flatnonzero(met.walks == number) for number in range(_WALKS)]
    near = [at[np.argsort(met.energies[at], kind="stable")[: size // _WALKS]] for at in each]
    return met.codes[np.concatenate(near)], False, fitting
