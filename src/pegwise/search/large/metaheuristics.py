"""Run the published searches for a code until one fits or the budget is spent."""

import math
from random import Random

import numpy as np

from pegwise.limits import ROUND, Budget
from pegwise.model.codes import Code
from pegwise.search.backend.compiled import metaheuristics
from pegwise.search.large.clue_tables import ClueTables, CodeRows

_METHODS = {
    "draw": metaheuristics.DRAW,
    "vary": metaheuristics.VARY,
    "rebuild": metaheuristics.REBUILD,
}
_POPULATION = 400
_CONSISTENT_SET = 30


def run_method(tables: ClueTables, method: str, rng: Random, budget: Budget) -> Code:
    game, arrays, trial = tables.game, tables.arrays, tables.trial(rng)
    # Guesses rank by their pegs, and then by the black ones among them.
    favourite = max(tables.position.clues, key=lambda clue: (sum(clue.feedback), clue.feedback))
    guess, marks = np.array(favourite.guess, np.uint8), np.array([*favourite.feedback, 0], np.int32)
    guess = np.where(guess < len(game.alphabet), guess, trial.code)  # A blank is no peg to keep.
    best, least, order = trial.code.copy(), 1 << 40, np.zeros(game.pegs, np.int32)
    moves = 70 * game.pegs + 10 * len(game.alphabet) if method == "rebuild" else 2 * game.pegs
    number, steps = _METHODS[method], math.ceil(ROUND / tables.move_seconds / moves)
    for _ in budget.rounds():
        least = metaheuristics.run_method(
            number, arrays, trial, guess, marks, steps, best, least, order
        )
        if not least:
            break
    return _legal(tables, best, rng)


def evolve(tables: ClueTables, rng: Random, budget: Budget) -> Code:
    game, trial = tables.game, tables.trial(rng)
    # What the first parents have against the rules is mended in their children.
    draw = np.random.default_rng(rng.getrandbits(64)).integers
    population = draw(0, len(game.alphabet), (_POPULATION, game.pegs), np.uint8)
    energies = np.full(_POPULATION, 1 << 30, np.int32)
    births = math.ceil(ROUND / tables.move_seconds / (game.pegs + _POPULATION // 8))
    for _ in budget.rounds():
        metaheuristics.breed(tables.arrays, trial, population, energies, births)
        if np.count_nonzero(energies == 0) >= _CONSISTENT_SET:
            break
    fittest = population[energies == energies.min()][:_CONSISTENT_SET]
    outcomes = game.outcomes(fittest.T[:, None], fittest.T[:, :, None])
    return _legal(tables, fittest[np.argmax([len(set(row)) for row in outcomes.tolist()])], rng)


def _legal(tables: ClueTables, found: CodeRows, rng: Random) -> Code:
    """Where the bounds leave a place no symbol, a search may have had to break the rules."""
    code, game = tuple(found.tolist()), tables.game
    return game.secrets.sample(rng) if game.secret_objection(code) else code
