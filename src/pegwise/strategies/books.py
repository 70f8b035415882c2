"""Strategies that are written down: the books that come with Pegwise, and a user's own tree."""

import gzip
import json
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from itertools import permutations
from random import Random
from typing import Any

from pegwise.errors import BadInput, counted, option, quoted
from pegwise.games.base import PROVEN, GameType
from pegwise.games.building import parse_game
from pegwise.games.registry import GAMES
from pegwise.games.storing import is_same_game
from pegwise.limits import Limits
from pegwise.model.codes import Code, as_column, each_code
from pegwise.model.counting import feedback_text
from pegwise.model.game import GameSpec
from pegwise.model.position import GameState
from pegwise.search.partitions.symmetry import Symmetry, alike_places, alike_symbols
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


def proven_move(
    position: GameState, played: Code | None, limits: Limits
) -> tuple[Code, float] | None:
    """A best guess, and the mean that it leads to, where a proven book has the position.

    The book's symbols may be renamed and its places reordered. If that can make `played` the
    book's guess, it is the one returned.
    """
    book = _book_for(position.game)
    if book is None or book[0].book != PROVEN or position.is_won:
        return None
    game_type, game = book
    if (len(alike_places(game)), len(alike_symbols(game))) != (game.pegs, len(game.alphabet)):
        return None
    nodes = [read_book(game_type.name)["tree"]]
    for clue in position.clues:
        nodes.append(nodes[-1]["replies"].get(feedback_text(clue.feedback)))
        if nodes[-1] is None:
            return None
    theirs = [game.read_guess(node["guess"]) for node in nodes]
    mine = [clue.guess for clue in position.clues]
    onto = played and _symmetry_between([*mine, played], theirs, game)
    if not (onto := onto or _symmetry_between(mine, theirs[:-1], game)):
        return None
    depths = _depths(game_type.name)
    secrets = each_code(onto.images(position.candidates(limits)))
    mean = sum(depths[secret] for secret in secrets) / len(secrets) - len(mine)
    return onto.inverse().image(theirs[-1]), mean


def _symmetry_between(mine: list[Code], theirs: list[Code], game: GameSpec) -> Symmetry | None:
    symbols = range(len(game.alphabet))
    for places in permutations(range(game.pegs)):
        pairs = {
            (code[place], image[at])
            for code, image in zip(mine, theirs, strict=True)
            for at, place in enumerate(places)
        }
        names = dict(pairs)
        if len(pairs) == len(names) == len({*names.values()}):
            spare = (symbol for symbol in symbols if symbol not in names.values())
            return Symmetry(places, tuple(names[s] if s in names else next(spare) for s in symbols))
    return None


@cache
def _depths(name: str) -> dict[Code, int]:
    """How many guesses a book takes for each secret: the depth at which it is guessed and fits."""
    game, depths = parse_game(name), {}
    branches = [(read_book(name)["tree"], game.secrets.listed(), 1)]
    for node, secrets, depth in branches:
        guess = game.read_guess(node["guess"])
        outcomes = game.outcomes(secrets, as_column(guess))
        for outcome in set(outcomes.tolist()):
            if outcome == game.win:
                depths[guess] = depth
            else:
                reply = node["replies"][feedback_text(game.rule.feedback(outcome))]
                branches.append((reply, secrets[:, outcomes == outcome], depth + 1))
    return depths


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
