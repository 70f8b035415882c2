"""Check a tree by playing it. Only the rule's plain definition is trusted, no fast path."""

from collections import Counter
from dataclasses import dataclass

from pegwise.errors import counted
from pegwise.limits import Limits
from pegwise.model.codes import each_code
from pegwise.search.trees.tree import StrategyTree


@dataclass(frozen=True)
class Verdict:
    """For a tree that fails, the figures cover only the secrets before the first failure."""

    valid: bool
    games: int
    total: int
    worst: int
    secret: str | None = None
    """The first secret that the tree does not win."""
    reason: str | None = None


def verify(tree: StrategyTree, limits: Limits) -> Verdict:
    game, count = tree.start.game, tree.start.count(limits)
    lengths: Counter[int] = Counter()

    def verdict(secret: str | None = None, reason: str | None = None) -> Verdict:
        total = sum(guesses * games for guesses, games in lengths.items())
        return Verdict(not reason, lengths.total(), total, max(lengths, default=0), secret, reason)

    if not count:
        return verdict(reason="no code fits its clues")
    secrets = (secret for block in tree.start.blocks(limits.quiet()) for secret in each_code(block))
    for done, secret in enumerate(secrets):
        pending = [(tree.root, 1, game.lies - len(tree.start.misscored(secret)))]
        while pending:
            node, guesses, lies = pending.pop()
            if node.guess == secret:
                lengths[guesses] += 1
                continue
            true = game.rule.score(secret, node.guess)
            for feedback in game.replies if lies else [true]:
                if feedback not in node.replies:
                    verb = "scores" if feedback == true else "may be said to score"
                    told = f"{game.write(node.guess)} {verb} {game.rule.describe(feedback)}"
                    reason = f"after {counted(guesses, 'guess')} it has no reply: {told}"
                    return verdict(game.write(secret), reason)
                pending.append((node.replies[feedback], guesses + 1, lies - (feedback != true)))
        limits.report("Replaying the tree", done, count)
    return verdict()
