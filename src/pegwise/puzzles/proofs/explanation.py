"""A proof put into words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pegwise.errors import BadInput, how_often, listed, option
from pegwise.limits import Limits
from pegwise.model.game import Clue, GameSpec
from pegwise.puzzles.proofs.facts import Fact
from pegwise.puzzles.proofs.proof import Step
from pegwise.puzzles.proofs.reasoning import Reasoner

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


@dataclass(frozen=True)
class Line:
    """One sentence of a proof. `depth` counts the suppositions that it stands under."""

    text: str
    depth: int = 0


def explain(game: GameSpec, clues: Sequence[Clue], limits: Limits) -> list[Line]:
    if game.lies:
        raise BadInput(
            f"A proof takes every clue as true. For one, leave out the lies and {option('lies')}."
        )
    return in_words(game, clues, Reasoner(game, limits).prove(clues))


def in_words(game: GameSpec, clues: Sequence[Clue], steps: Sequence[Step]) -> list[Line]:
    return list(_Writer(game, clues).lines(steps, 0))


@dataclass(frozen=True)
class _Writer:
    game: GameSpec
    clues: Sequence[Clue]

    def lines(self, steps: Sequence[Step], depth: int) -> Iterator[Line]:
        for step in steps:
            if step.case:
                yield Line(f"Suppose that {self.facts([~step.so[0]])}.", depth)
                yield from self.lines(step.case, depth + 1)
                yield Line(f"So {self.facts(step.so)}.", depth)
            else:
                yield Line(self.sentence(step), depth)

    def sentence(self, step: Step) -> str:
        clues = listed(self.clue(at) for at in step.clues) if step.clues else ""
        many, since = (
            len(step.clues) > 1,
            f"Since {self.facts(step.because)}, " * bool(step.because),
        )
        if not step.so and clues:
            text = f"{clues} cannot {'both ' * many}hold: a contradiction"
        elif not step.so:
            text = "no code is left: a contradiction"
        elif not clues:
            text = f"{'it follows that' if since else 'by the rules'} {self.facts(step.so)}"
        elif all(fact.copies == 1 and not fact.true for fact in step.so):
            text = f"{clues} {'together rule' if many else 'rules'} out {self.symbols(step.so)}"
        else:
            text = f"{clues} {'together show' if many else 'shows'} that {self.facts(step.so)}"
        return f"{since}{text}." if since else f"{text[0].upper()}{text[1:]}."

    def clue(self, at: int) -> str:
        clue = self.clues[at]
        said = "a win" if clue.won else self.game.rule.describe(clue.feedback)
        return f"clue {at + 1} ({self.game.show(clue.guess)}: {said})"

    def symbols(self, facts: Sequence[Fact]) -> str:
        return listed(self.game.alphabet.symbols[fact.symbol] for fact in facts)

    def facts(self, facts: Sequence[Fact]) -> str:
        if not facts:
            return ""
        phrases = []
        stands = {fact.symbol for fact in facts if fact.place is not None and fact.true}
        facts = [f for f in facts if not (f.copies == 1 and f.true and f.symbol in stands)]
        for true, state in ((False, "out"), (True, "in the code")):
            if some := sorted(f for f in facts if f.copies == 1 and f.true == true):
                phrases.append(f"{self.symbols(some)} {'are' if some[1:] else 'is'} {state}")
        for fact in (f for f in facts if f.copies > 1):
            bound, times = ("least", fact.copies) if fact.true else ("most", fact.copies - 1)
            phrases.append(f"{self.symbols([fact])} occurs at {bound} {how_often(times)}")
        placed = sorted((f for f in facts if f.place is not None), key=lambda f: f.place or 0)
        phrases += [f"{self.symbols([f])} is {self.place(f)}" for f in placed if f.true]
        phrases += self.denials([fact for fact in placed if not fact.true])
        if any(" and " in phrase or "," in phrase for phrase in phrases[:-1]):
            phrases[-1] = f"and {phrases[-1]}"
            return ", ".join(phrases)
        return listed(phrases)

    def denials(self, facts: list[Fact]) -> Iterator[str]:
        """Grouped by symbol or by place, whichever covers more."""
        while facts:
            groups = [[f for f in facts if f.symbol == fact.symbol] for fact in facts]
            groups += [[f for f in facts if f.place == fact.place] for fact in facts]
            group = max(groups, key=len)
            group.sort()
            if group[0].symbol == group[-1].symbol:
                yield f"{self.symbols(group[:1])} is not {listed(map(self.place, group), 'or')}"
            else:
                yield f"{self.symbols(group)} are not {self.place(group[0])}"
            facts = [fact for fact in facts if fact not in group]

    def place(self, fact: Fact) -> str:
        place = fact.place or 0
        if place == self.game.pegs - 1:
            return "last"
        return _ORDINALS[place] if place < len(_ORDINALS) else f"in place {place + 1}"
