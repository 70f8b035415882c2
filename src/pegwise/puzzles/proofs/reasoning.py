"""Reason from clues to facts as a person would.

A step draws facts from one clue, or two compared, and facts known before. Only where no such step
exists is a fact supposed, to be refuted. Every step is an inclusion between sets of codes, so it
is sound under any rule.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from pegwise.errors import TooLarge, option
from pegwise.limits import Limits
from pegwise.model.codes import Code
from pegwise.model.game import Clue, GameSpec
from pegwise.puzzles.code_sets import CodeSet, clue_sets, code_sets, common, everything, irreducible
from pegwise.puzzles.proofs.facts import Fact, affirmations
from pegwise.puzzles.proofs.proof import Step, joined, needed_for, weight

DIFFICULTIES = ("easy", "medium", "hard")
"""What a puzzle needs at most: one clue at a time, two clues compared, or a case split."""

_MOST_COMPARED = 20  # Pairs are drawn from the first clues only.
_EFFORT = 4 * 10**12  # in bits intersected, with a floor for each intersection: under a minute
_CASES_WEIGHED = 3
_SLACK = 1.25  # Facts this close to the lightest are taken in the same round.


@dataclass(frozen=True)
class _State:
    """What is known, in the order found, and the codes that it leaves."""

    facts: tuple[Fact, ...]
    left: CodeSet


class Reasoner:
    """Holds the set of codes for each fact of one game, to be used on any number of puzzles."""

    def __init__(self, game: GameSpec, limits: Limits) -> None:
        facts = affirmations(game)
        limits.require_memory(
            (3 * len(facts) + 100) * game.secrets.size // 7,
            "Reasoning about this game",
            "Use fewer pegs or symbols.",
        )
        self.game, self.secrets = game, everything(game)
        self._sets: dict[Fact, CodeSet] = {}
        for fact, codes in zip(facts, code_sets(game, [f.holds for f in facts]), strict=True):
            self._sets[fact], self._sets[~fact] = codes, self.secrets ^ codes
        self._questions = [(fact, ~fact, self._sets[fact]) for fact in facts]
        self._fits: list[CodeSet] = []
        self._guesses: list[Code] = []
        self._effort = 0

    def difficulty(self, fits: Sequence[CodeSet]) -> str:
        """How hard it is to get from these clues, as sets, to all that they tell."""
        start = self._begin(fits)
        steps, state = self._advance(start, 2, with_reasons=False)
        if self._undecided(state, common(self.secrets, fits)):
            return DIFFICULTIES[2]
        return DIFFICULTIES[any(len(step.clues) > 1 for step in steps)]

    def prove(self, clues: Sequence[Clue]) -> list[Step]:
        """Steps to what all the answers share, or to a contradiction if there is no answer."""
        start = self._begin(clue_sets(self.game, clues))
        self._guesses = [clue.guess for clue in clues]
        answers = common(self.secrets, self._fits)
        steps, state = self._settle(start, answers)
        goal = {fact for fact in state.facts if fact.is_plain} if answers else set()
        goal -= {Fact(fact.symbol, 1) for fact in goal if fact.place is not None}
        if answers.bit_count() == 1:
            goal = {fact for fact in goal if fact.place is not None}
        return self._polished(steps, goal, ())

    def _begin(self, fits: Sequence[CodeSet]) -> _State:
        self._fits = list(fits)
        self._effort = _EFFORT // (self.secrets.bit_length() + 20_000)
        return _State((), self.secrets)

    def _undecided(self, state: _State, answers: CodeSet) -> list[Fact]:
        """Plain facts that hold of every answer but are not yet known."""
        return [
            fact
            for fact, codes in self._sets.items()
            if fact.is_plain
            and answers & codes == answers
            and state.left & codes not in (0, state.left)
        ]

    def _settle(self, state: _State, answers: CodeSet) -> tuple[list[Step], _State]:
        """Go on until all is known, splitting cases where nothing direct is left."""
        is_easy = not self._undecided(self._advance(state, 1, with_reasons=False)[1], answers)
        steps, state = self._advance(state, 1 if is_easy else 2)
        while self._undecided(state, answers):
            split = self._split(state, answers)
            more, state = self._advance(self._knowing(state, split.so), 2)
            steps += [split, *more]
        return steps, state

    def _split(self, state: _State, answers: CodeSet) -> Step:
        """Refute a plain supposition: by choice one that fails soon and rules out much."""
        wrong = [
            fact
            for fact, codes in self._sets.items()
            if fact.is_plain and not answers & codes and state.left & codes not in (0, state.left)
        ]
        wrong = wrong or [~fact for fact in self._undecided(state, answers)]
        wrong.sort(key=lambda fact: -(state.left & self._sets[fact]).bit_count())
        for most_clues in (1, 2):
            cases = []
            for fact in wrong:
                supposed = self._knowing(state, [fact])
                if not self._advance(supposed, most_clues, with_reasons=False)[1].left:
                    case = self._polished(
                        self._advance(supposed, most_clues)[0], set(), supposed.facts
                    )
                    cases.append(Step((~fact,), case=tuple(case)))
                    if len(cases) == _CASES_WEIGHED:
                        break
            if cases:
                return min(cases, key=weight)
        supposed = self._knowing(state, wrong[:1])
        case = self._polished(self._settle(supposed, 0)[0], set(), supposed.facts)
        return Step((~wrong[0],), case=tuple(case))

    def _advance(
        self, state: _State, most_clues: int, with_reasons: bool = True
    ) -> tuple[list[Step], _State]:
        """Take direct steps until there is none, the lightest first. Without reasons it takes all
        at once and compares two clues only when it must, which ends at the same facts sooner."""
        steps: list[Step] = []
        work: dict[Fact, set[Step]] = {}
        while state.left:
            found = self._direct(state, (0, 1))
            compared = (
                self._direct(state, (2,)) if most_clues > 1 and (with_reasons or not found) else []
            )
            if with_reasons:
                natural = [step for each in found + compared for step in self._natural(each)]
                found = self._lightest(natural or found + compared, state, work)
            else:
                found += compared
            if not found:
                break
            steps += found
            if not all(step.so for step in found):
                return steps, _State(state.facts, 0)
            state = self._knowing(state, dict.fromkeys(f for step in found for f in step.so))
            if not state.left:  # Two steps have drawn facts that clash.
                steps.append(self._with_reasons(Step(()), state.facts))
        return steps, state

    def _direct(self, state: _State, sizes: tuple[int, ...]) -> list[Step]:
        """For each group of that many clues, the new facts that it gives."""
        known, pairs = set(state.facts), sizes == (2,)
        questions = [each for each in self._questions if known.isdisjoint(each[:2])]
        count = min(len(self._fits), _MOST_COMPARED) if pairs else len(self._fits)
        found = []
        for clues in (group for size in sizes for group in combinations(range(count), size)):
            left = common(state.left, [self._fits[at] for at in clues])
            if not left:
                found.append(Step((), clues))
            elif not clues or left != state.left:
                self._spend(len(questions))
                new = (
                    fact if both else denial
                    for fact, denial, codes in questions
                    if not (both := left & codes) or both == left
                )
                # Nobody compares two clues to learn that a symbol occurs at most twice.
                so = tuple(fact for fact in new if fact.is_plain or not pairs)
                found += [Step(so, clues)] if so else []
        return found

    def _lightest(
        self, found: list[Step], state: _State, work: dict[Fact, set[Step]]
    ) -> list[Step]:
        """The single facts with the lightest derivations, which `work` holds for each fact."""
        effort = {fact: sum(map(weight, work.get(fact, ()))) for fact in state.facts}
        known = sorted(state.facts, key=lambda fact: effort[fact] // 4 + 3 * fact.intricacy)
        best: dict[tuple[Fact, ...], tuple[int, Step, set[Step]]] = {}
        for step in (single for each in found for single in each.singly()):
            step = self._with_reasons(step, known)
            behind = {step}.union(*(work.get(fact, ()) for fact in step.because))
            total = sum(map(weight, behind))
            if step.so not in best or total < best[step.so][0]:
                best[step.so] = total, step, behind
        if not best:
            return []
        least, first, _ = min(best.values(), key=lambda each: each[0])
        if () in best and best[()][0] <= 2 * least:
            return [best[()][1]]
        steps = []
        for total, step, behind in best.values():
            if (
                step.so
                and total <= least * _SLACK
                and (len(step.clues) < 2 or step.clues == first.clues)
            ):
                work[step.so[0]] = behind
                steps.append(step)
        return steps

    def _natural(self, step: Step) -> list[Step]:
        """What a person would draw from it: a clue tells of the symbols that it shows."""
        shown = [self._guesses[at] for at in step.clues]
        so = tuple(
            fact
            for fact in step.so
            if any(guess.count(fact.symbol) >= max(fact.copies, 1) for guess in shown)
            or (not shown and fact.is_plain)
        )
        return [Step(so, step.clues)] if so or not step.so else []

    def _polished(self, steps: list[Step], goal: set[Fact], known: tuple[Fact, ...]) -> list[Step]:
        """Give each step the plainest reasons that the steps before it offer, then cut again."""
        better = []
        for step in needed_for(steps, goal):
            ranked = sorted(
                known, key=lambda fact: (fact.intricacy, fact.place is None and fact.true)
            )
            better.append(
                step if step.case else min(self._with_reasons(step, ranked), step, key=weight)
            )
            known += step.so
        return joined(needed_for(better, goal))

    def _with_reasons(self, step: Step, known: Sequence[Fact]) -> Step:
        """The step, with just enough of what is known to give it; by choice the earlier facts."""
        against = self._sets[~step.so[0]] if step.so else self.secrets
        against = common(against, [self._fits[at] for at in step.clues])
        needed = irreducible(against, [self._sets[fact] for fact in known])
        self._spend(len(known) * len(needed) // 2)
        return replace(step, because=tuple(known[at] for at in sorted(needed)))

    def _knowing(self, state: _State, facts: Iterable[Fact]) -> _State:
        new = tuple(facts)
        return _State(state.facts + new, common(state.left, [self._sets[fact] for fact in new]))

    def _spend(self, effort: int) -> None:
        self._effort -= effort
        if self._effort < 0:
            raise TooLarge(
                "A proof of this puzzle would be too long to be of use to a reader. "
                f"Leave out {option('explain')}, or ask {option('why_not')} about one code."
            )
