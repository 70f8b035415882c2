"""Clues as constraints for OR-Tools CP-SAT: one Boolean for each place and symbol."""

from importlib.util import find_spec
from itertools import pairwise
from random import Random
from typing import Any

from pegwise.errors import BadInput, how_to_install
from pegwise.limits import Budget, clock
from pegwise.model.codes import Code
from pegwise.model.position import GameState
from pegwise.search.large.bounds import deduce
from pegwise.threads import in_threads

INSTALL = how_to_install("cp-sat")


def has_solver() -> bool:
    return find_spec("ortools") is not None


def require_solver() -> None:
    if not has_solver():
        raise BadInput(f"This needs OR-Tools. {INSTALL}")


def fitting(position: GameState, most: int, budget: Budget, rng: Random) -> tuple[list[Code], bool]:
    """Up to `most` codes that fit, and whether it is proven that there are no others."""
    model, codes = _Model(position, budget, rng), list[Code]()
    found: bool | None = None
    while len(codes) < most and (found := model.solve()):
        codes.append(model.code())
        model.model.add_bool_or(
            [~model.holds[place][symbol] for place, symbol in enumerate(codes[-1])]
        )
    return codes, found is False


def conflict(position: GameState, budget: Budget) -> tuple[int, ...]:
    """Numbers of clues that no code fits together: each clue goes if the rest still conflict."""
    kept = list(range(len(position.clues)))
    for at in reversed(range(len(kept))):
        others = GameState(position.game, tuple(position.clues[n] for n in kept if n != at))
        if fitting(others, 1, budget.share(1, 0.5), Random(0)) == ([], True):
            kept.remove(at)
    return tuple(at + 1 for at in kept)


class _Model:
    def __init__(self, position: GameState, budget: Budget, rng: Random) -> None:
        with clock.paused():
            from ortools.sat.python import cp_model
        self.sat: Any = cp_model
        self.deadline = budget.deadline
        game, model = position.game, self.sat.CpModel()
        rules, symbols = deduce(GameState(game)), range(len(game.alphabet))
        self.model, self.solver = model, self.sat.CpSolver()
        self.solver.parameters.random_seed = rng.getrandbits(30)
        self.solver.parameters.num_workers = 1  # With more, which code comes first is a race.
        self.solver.parameters.catch_sigint_signal = False
        self.holds = [[model.new_bool_var("") for _ in symbols] for _ in range(game.pegs)]
        for place, allowed in zip(self.holds, rules.allowed.tolist(), strict=True):
            model.add_exactly_one(place)
            model.add_bool_and(
                [~holds for holds, may in zip(place, allowed, strict=True) if not may]
            )

        # copies[symbol][n]: the code has more than n of the symbol.
        copies: list[list[Any]] = []
        has_totals = rules.total is not None
        for symbol in symbols if has_totals or not game.secrets.repeats else ():
            if clock.now() > self.deadline:
                return
            shown = max((clue.guess.count(symbol) for clue in position.clues), default=0)
            count = sum(place[symbol] for place in self.holds)
            model.add(count <= int(rules.most[symbol]))
            copies.append([model.new_bool_var("") for _ in range(shown)])
            for n, more in enumerate(copies[-1]):
                model.add(count > n).only_enforce_if(more)
                model.add(count <= n).only_enforce_if(~more)
            for fewer, more in pairwise(copies[-1]):
                model.add_implication(more, fewer)
        # This follows from the rest, but only by counting, which the solver is slow to see.
        model.add(sum(more for each in copies for more in each) <= game.pegs)
        for clue in position.clues:
            if clock.now() > self.deadline:  # Then `solve` gives up, so the rest is not missed.
                break
            # A blank is not among the symbols.
            exact = (self.holds[p][s] for p, s in enumerate(clue.guess) if s in symbols)
            model.add(sum(exact) == clue.feedback[0])
            if has_totals:
                shared = (more for s in symbols for more in copies[s][: clue.guess.count(s)])
                model.add(sum(shared) == sum(clue.feedback))

    def solve(self) -> bool | None:
        """Whether there is a solution; `None` if the time ran out."""
        if (seconds := self.deadline - clock.now()) <= 0:
            return None
        self.solver.parameters.max_time_in_seconds = seconds
        (status,) = in_threads(self.solver.solve, [self.model], 1, stop=self.solver.stop_search)
        known = {self.sat.OPTIMAL: True, self.sat.FEASIBLE: True, self.sat.INFEASIBLE: False}
        return known.get(status)

    def code(self) -> Code:
        return tuple([self.solver.value(holds) for holds in place].index(1) for place in self.holds)
