"""Rules: how a guess is scored against a secret. These serve any game; a game may add its own.

A rule scores in up to three ways. `score` is the plain definition, `keys` does many pairs in NumPy,
and `kernel` names its compiled scorer if it has one.
"""

from pegwise.model.rules.additive import SUMS, AdditiveRule, Common, Difference, Exact, Pegs
from pegwise.model.rules.base import Rule
from pegwise.model.rules.marking import MarkingRule
from pegwise.model.rules.slots import Slots

__all__ = [
    "SHARED_RULES",
    "SUMS",
    "AdditiveRule",
    "Common",
    "Difference",
    "Exact",
    "MarkingRule",
    "Pegs",
    "Rule",
    "Slots",
]

SHARED_RULES: tuple[type[Rule], ...] = (Pegs, Exact, Difference, Common, Slots)
