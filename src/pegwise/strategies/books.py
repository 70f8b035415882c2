"""Strategies that are written down: the books that come with Pegwise, and a user's own tree."""

import gzip
import json
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from pegwise.errors import BadInput, counted, option, quoted
from pegwise.games.base import GameType
from pegwise.games.building import parse_game
from pegwise.games.registry import GAMES
from pegwise.games.storing import is_same_game
from pegwise.limits import Limits
from pegwise.model.counting import feedback_text
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.trees.tree import StrategyTree
from pegwise.strategies.base import Move, Strategy


@cache
def read_book(name: str) -> Any:
    """Left as plain JSON: a move needs one path of it, and a whole tree takes a while to build."""
    return json.loads(
        gzip.decompress((files("pegwise") / "books" / f"{name}.json.gz").read_bytes())
    )


@cache
def _book_for(game: GameSpec) -> tuple[GameType, GameSpec] | None:
    """What the symbols are called does not matter."""
    for each in GAMES.values():
        # These tests save reading the English words for a game of digits.
        is_like = each.defaults.pegs == game.pegs and each.has_tiles == game.appearance.has_tiles
        if each.book and is_like:
            theirs = parse_game(each.name)
            if replace(theirs, alphabet=game.alphabet) == game:
                return each, theirs
    return None


def book_move(position: GameState) -> Move | None:
    """The book's guess, as long as every guess so far was the book's."""
    if (book := _book_for(position.game)) is None:
        return None
    game_type, game = book
    node = read_book(game_type.name)["tree"]
    for clue in position.clues:
        if game.write(clue.guess) != node["guess"]:
            return None
        if (node := node["replies"].get(feedback_text(clue.feedback))) is None:
            return None
    return Move(game.read_guess(node["guess"]), f"the move of the book, which is {game_type.book}")


@dataclass(frozen=True)
class FromFile(Strategy):
    """Plays a saved tree, and nothing else."""

    tree: StrategyTree | None = None

    @classmethod
    def of(cls, tree: StrategyTree, path: str, game: GameSpec) -> "FromFile":
        if not is_same_game(tree.start.game, game):
            theirs = str(tree.start.game)
            raise BadInput(
                f"{quoted(path)} is a strategy for {theirs}, not for {game}. "
                f"Give {option('game', theirs)}."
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
                    f"Go on with {option('strategy', 'auto')}."
                )
            if not clue.won:
                if clue.feedback not in node.replies:
                    told = f"{game.write(clue.guess)}={feedback_text(clue.feedback)}"
                    raise BadInput(f"The tree has no reply to {told}. Verify it to find such gaps.")
                node = node.replies[clue.feedback]
        return Move(node.guess, "the move of the tree")
