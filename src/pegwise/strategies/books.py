"""Strategies that are written down: the books that come with Pegwise, and a user's own tree."""

import gzip
import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from pegwise.errors import BadInput, counted, quoted
from pegwise.limits import Limits
from pegwise.model.counting import feedback_text
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.model.settings import PRESETS, Settings, parse_game
from pegwise.search.trees.tree import Tree
from pegwise.strategies.base import Move, Strategy

BOOKS = {
    "classic": "proven optimal",
    "bulls": "proven optimal",
    "super": "the best found",
    "jotto": "the best found",
    "words": "the best found",
}


@cache
def read_book(name: str) -> Any:
    """Left as plain JSON: a move needs one path of it, and a whole tree takes a while to build."""
    return json.loads(
        gzip.decompress((files("pegwise") / "books" / f"{name}.json.gz").read_bytes())
    )


@cache
def _book_for(game: GameSpec) -> tuple[str, GameSpec] | None:
    """What the symbols are called does not matter."""
    books = ((name, parse_game(name)) for name in BOOKS if _could_be(PRESETS[name], game))
    if game.lies:
        return None
    shape = game.secrets, game.guesses, game.rule
    return next(((n, g) for n, g in books if (g.secrets, g.guesses, g.rule) == shape), None)


def _could_be(preset: Settings, game: GameSpec) -> bool:
    """Saves reading the English words for a game of digits."""
    return (preset.pegs, preset.vocabulary) == (game.pegs, game.settings.vocabulary)


def book_move(position: GameState) -> Move | None:
    """The book's guess, as long as every guess so far was the book's."""
    if (book := _book_for(position.game)) is None:
        return None
    name, game = book
    node = read_book(name)["tree"]
    for clue in position.clues:
        if game.write(clue.guess) != node["guess"]:
            return None
        if (node := node["replies"].get(feedback_text(clue.feedback))) is None:
            return None
    return Move(game.read_guess(node["guess"]), f"the move of the book, which is {BOOKS[name]}")


@dataclass(frozen=True)
class FromFile(Strategy):
    """Plays a saved tree, and nothing else."""

    tree: Tree | None = None

    @classmethod
    def of(cls, tree: Tree, path: str, game: GameSpec) -> "FromFile":
        if tree.start.game != game:
            theirs = str(tree.start.game)
            raise BadInput(
                f"{quoted(path)} is a strategy for {theirs}, not for {game}. "
                f"Add --game {quoted(theirs)}."
            )
        return cls(tree=tree)

    def _choose(self, position: GameState, rng: Random, limits: Limits) -> Move:
        assert self.tree is not None
        game, given, node = position.game, self.tree.start.clues, self.tree.root
        if position.clues[: len(given)] != given:
            raise BadInput(
                f"This tree starts after {counted(len(given), 'clue')}. Give those first."
            )
        for number, clue in enumerate(position.clues[len(given) :], len(given) + 1):
            if clue.guess != node.guess:
                raise BadInput(
                    f"Clue {number} leaves the tree, which guesses {game.write(node.guess)} there. "
                    "Go on with --strategy auto."
                )
            if not clue.won:
                if clue.feedback not in node.replies:
                    told = f"{game.write(clue.guess)}={feedback_text(clue.feedback)}"
                    raise BadInput(
                        f"The tree has no reply to {told}. Check it with pegwise verify."
                    )
                node = node.replies[clue.feedback]
        return Move(node.guess, "the move of the tree")
