"""A whole strategy as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pegwise.limits import Limits
from pegwise.model.codes import Code, Feedback, as_codes
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.lies.volumes import histories


@dataclass(slots=True)
class TreeNode:
    """A guess, whether it can win here, and what follows each feedback short of a win."""

    guess: Code
    wins: bool = False
    replies: dict[Feedback, "TreeNode"] = field(default_factory=dict)


@dataclass(frozen=True)
class StrategyTree:
    """What to guess at every position that can follow `start`."""

    start: GameState
    root: TreeNode

    @property
    def opening(self) -> Code:
        return self.root.guess

    def histogram(self) -> tuple[int, ...]:
        return histogram_of(self.root)

    def mean(self) -> float:
        """By the weights of the secrets, where they have any."""
        return mean_of(masses_of(self.root, self.start.game))

    def tree(self) -> "StrategyTree":
        """Itself: a tree can stand wherever a plan that has yet to become one can."""
        return self


def histogram_of(root: TreeNode) -> tuple[int, ...]:
    """How many games are won in 1, 2, ... guesses."""
    won, level = [], [root]
    while level:
        won.append(sum(node.wins for node in level))
        level = [reply for node in level for reply in node.replies.values()]
    return tuple(won)


def masses_of(root: TreeNode, game: GameSpec) -> tuple[int, ...]:
    """What the games weigh that are won in 1, 2, ... guesses."""
    if not game.secrets.is_weighted:
        return histogram_of(root)
    masses, level = [], [root]
    while level:
        won = as_codes([node.guess for node in level if node.wins], game.pegs)
        masses.append(int(game.secrets.weights_of(won).sum()))
        level = [reply for node in level for reply in node.replies.values()]
    return tuple(masses)


def mean_of(masses: Sequence[float]) -> float:
    """The guesses on average, from what is won in 1, 2, ... of them."""
    return sum(guesses * mass for guesses, mass in enumerate(masses, 1)) / sum(masses)


def unfold(start: GameState, choose: Callable[[GameState], Code], limits: Limits) -> StrategyTree:
    """The tree of any way of choosing, asked once at each position."""
    total, won = histories(start, limits), 0
    root = TreeNode(choose(start))
    pending = [(start, root)]
    while pending:
        position, node = pending.pop()
        for reply in position.replies(node.guess, limits):
            clue = reply.clues[-1]
            if clue.won:
                node.wins = True
                won += 1
                limits.report("Playing every secret", won, max(won, total))
            else:
                node.replies[clue.feedback] = TreeNode(choose(reply))
                pending.append((reply, node.replies[clue.feedback]))
    return StrategyTree(start, root)
