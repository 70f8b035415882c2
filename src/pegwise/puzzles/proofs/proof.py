"""The steps of a proof, and how to cut them down to what a reader needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.puzzles.proofs.facts import Fact

_MOST_JOINED_REASONS = 4


@dataclass(frozen=True)
class Step:
    """The `clues` (indices) and the facts in `because` give the facts in `so`, or a contradiction
    if there are none. With a `case`, supposing the opposite of `so` leads through those steps to
    a contradiction."""

    so: tuple[Fact, ...]
    clues: tuple[int, ...] = ()
    because: tuple[Fact, ...] = ()
    case: tuple["Step", ...] = ()

    def singly(self) -> list["Step"]:
        """One step for each fact that it gives."""
        return [Step((fact,), self.clues) for fact in self.so] or [self]

    @property
    def given(self) -> set[Fact]:
        """What must be known before this step."""
        given: set[Fact] = set(self.because)
        for step in reversed(self.case):
            given = given - set(step.so) | step.given
        return given - {~fact for fact in self.so}


def weight(step: Step) -> int:
    """How hard it is to follow. Holding many reasons in mind is worse than taking more steps."""
    reasons = sum(1 if f.copies == 1 and not f.true else 2 + f.intricacy for f in step.because)
    counts = 6 * any(fact.copies > 1 for fact in step.so)
    own = 3 + len(step.clues) + reasons + reasons**2 // 8 + counts
    return own * (4 if len(step.clues) > 1 else 1) + sum(map(weight, step.case))


def needed_for(steps: Sequence[Step], goal: set[Fact]) -> list[Step]:
    """Only the steps that lead to the goal or to a contradiction."""
    needed, kept = set(goal), []
    for step in reversed(steps):
        if not step.so or needed.intersection(step.so):
            needed = needed - set(step.so) | step.given
            kept.append(step)
    return kept[::-1]


def joined(steps: Sequence[Step]) -> list[Step]:
    """The same proof, with steps on the same clues made one where that stays easy to follow."""
    proof: list[Step] = []
    for step in steps:
        at = _joinable(proof, step)
        if at is None:
            proof.append(step)
        else:
            because = dict.fromkeys(proof[at].because + step.because)
            reasons = tuple(fact for fact in because if fact not in proof[at].so)
            proof[at] = Step(proof[at].so + step.so, step.clues, reasons)
    return proof


def _joinable(earlier: list[Step], step: Step) -> int | None:
    """An earlier step on the same clues, by which all that this one needs is already known."""
    if step.case or not step.so:
        return None
    for at, other in reversed(list(enumerate(earlier))):
        reasons = {*other.because, *step.because} - {*other.so}
        is_light = len(reasons) <= max(_MOST_JOINED_REASONS, len(other.because), len(step.because))
        if other.clues == step.clues and not other.case and is_light:
            return at
        if step.given.intersection(other.so):
            break
    return None
