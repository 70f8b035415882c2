"""The codes that fit a puzzle, and all that is worth saying about them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice

import numpy as np

from pegwise.errors import BadInput
from pegwise.limits import Limits
from pegwise.model import listing
from pegwise.model.codes import Code, Codes, as_codes
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import Filtered, GameState
from pegwise.puzzles.diagnosis.conflicts import Conflicts
from pegwise.puzzles.diagnosis.diagnose import Diagnosis, diagnose
from pegwise.puzzles.puzzle import Puzzle
from pegwise.puzzles.unlisted import budget_for, find_fitting
from pegwise.search.backend.dispatch import can_search_unlisted
from pegwise.search.large import cp_sat

USUAL_LIMIT = 100
MAX_LIMIT = 10**6
_SAMPLES = 8  # Answers kept at least, to look near them for a code that shows a clue is needed.


@dataclass(frozen=True)
class Answer:
    puzzle: Puzzle
    remaining: tuple[int | None, ...]
    """How many codes were left after each clue; `None` on a board too large to count them."""
    count: int
    solutions: list[Code]
    """The first of the codes that fit, in order."""
    unneeded: tuple[int, ...] | None = None
    """The numbers of clues that can all be left out without changing the answer, if known."""
    without_repeats: Filtered | None = None
    """The other answer, if repeats were only assumed and it matters."""
    diagnosis: Diagnosis | None = None
    """Given when nothing fits."""
    is_counted: bool = True
    """If not, `count` is only how many codes were found."""


def solve(puzzle: Puzzle, limit: int, limits: Limits) -> Answer:
    if not 0 <= limit <= MAX_LIMIT:
        raise BadInput(f"The limit on codes shown is 0 to {MAX_LIMIT:,}, not {limit}.")
    if (
        puzzle.clues
        and can_search_unlisted(puzzle.game)
        and puzzle.game.secrets.size > listing.MOST_PER_PUZZLE
    ):
        return _solve_unlisted(puzzle, limit, limits)
    position, limits = GameState(puzzle.game, puzzle.clues), limits.with_deadline()
    filtered = position.filter(max(limit, _SAMPLES), limits)
    answer = Answer(puzzle, filtered.remaining, filtered.count, filtered.first[:limit])
    if not filtered.count:
        return replace(answer, diagnosis=diagnose(puzzle, limits))
    return replace(
        answer,
        unneeded=None if puzzle.game.lies else unneeded_clues(position, filtered, limits),
        without_repeats=_without_repeats(puzzle, filtered.count, limit, limits),
    )


def _solve_unlisted(puzzle: Puzzle, limit: int, limits: Limits) -> Answer:
    position, budget = GameState(puzzle.game, puzzle.clues), budget_for(limits)
    codes, is_all = find_fitting(position, max(limit, 1) + 1, budget, limits)
    remaining = (*[None] * (len(puzzle.clues) - 1), len(codes) if is_all else None)
    answer = Answer(puzzle, remaining, len(codes), codes[:limit], is_counted=is_all)
    if is_all and not codes and cp_sat.has_solver() and not puzzle.refusal():
        conflicts = Conflicts([cp_sat.conflict(position, budget, limits.threads)], smallest=False)
        return replace(answer, diagnosis=Diagnosis(conflicts, [], []))
    return answer


def unneeded_clues(position: GameState, filtered: Filtered, limits: Limits) -> tuple[int, ...]:
    """Drop clues from the last to the first, each if the others still rule out all that it does."""
    game, clues = position.game, position.clues
    before = (game.secrets.size, *filtered.remaining)
    kept = [at for at in range(len(clues)) if before[at + 1] < before[at]]
    nearby = _neighbours(game, filtered.first[:_SAMPLES])
    for at in reversed(kept[:-1]):  # The last one that ruled out a code was the only one to do so.
        others = GameState(game, tuple(clues[other] for other in kept if other != at))
        if not _rules_out_more(clues[at], others, nearby, limits):
            kept.remove(at)
    return tuple(at + 1 for at in range(len(clues)) if at not in kept)


def _rules_out_more(clue: Clue, others: GameState, nearby: Codes, limits: Limits) -> bool:
    game = others.game
    near = nearby.compress(~game.fits(nearby, clue), axis=1)
    for other in others.clues:
        near = near.compress(game.fits(near, other), axis=1)
    if any(others.allows(tuple(code)) for code in near.T.tolist()):
        return True
    return any(not game.fits(block, clue).all() for block in others.blocks(limits))


def _neighbours(game: GameSpec, codes: list[Code]) -> Codes:
    def near(code: Code) -> Iterator[Code]:
        for place, symbol in np.ndindex(game.pegs, len(game.alphabet)):
            yield (*code[:place], symbol, *code[place + 1 :])
        for a, b in combinations(range(game.pegs), 2):
            yield (*code[:a], code[b], *code[a + 1 : b], code[a], *code[b + 1 :])

    return as_codes([each for code in codes for each in islice(near(code), 500)], game.pegs)


def _without_repeats(puzzle: Puzzle, count: int, limit: int, limits: Limits) -> Filtered | None:
    game = puzzle.game
    if not puzzle.repeats_assumed or game.pegs > len(game.alphabet):
        return None
    strict = replace(game.settings, repeats=False, guess_repeats=True).build()
    filtered = GameState(strict, puzzle.clues).filter(limit, limits)
    return filtered if filtered.count < count else None
