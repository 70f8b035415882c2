"""Rules: how a guess is scored against a secret.

Each rule scores three ways. `score` is the plain definition, `keys` does many pairs in NumPy, and
the compiled kernels take an `AdditiveRule` as data and have a scorer for each `MarkingRule`.
"""

from pegwise.model.rules.additive import AdditiveRule, Common, Difference, Exact, Pegs
from pegwise.model.rules.base import Rule
from pegwise.model.rules.grand import Grand
from pegwise.model.rules.grid import Grid
from pegwise.model.rules.marking import MarkingRule
from pegwise.model.rules.slots import Slots

__all__ = [
    "RULES",
    "AdditiveRule",
    "Common",
    "Difference",
    "Exact",
    "Grand",
    "Grid",
    "MarkingRule",
    "Pegs",
    "Rule",
    "Slots",
]

RULES: dict[str, type[Rule]] = {
    rule.name: rule for rule in (Pegs, Exact, Difference, Common, Slots, Grand, Grid)
}
