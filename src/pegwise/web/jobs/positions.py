"""Advise on a position, chart it, and review a game."""

from dataclasses import replace

from pegwise.model import listing
from pegwise.model.counting import Counting
from pegwise.model.position import GameState
from pegwise.operations import learning
from pegwise.operations.advise import Choice, advise
from pegwise.operations.players import Player
from pegwise.operations.read import Puzzle
from pegwise.operations.review import Review, review
from pegwise.operations.scoreboard import scoreboard
from pegwise.operations.solve import solve
from pegwise.play.computer import at_once
from pegwise.web.jobs.puzzles import repair_views
from pegwise.web.schemas import bodies
from pegwise.web.schemas.replies import (
    Advice,
    Bar,
    Branch,
    Chart,
    Facts,
    Node,
)
from pegwise.web.schemas.views import code_view, row_of
from pegwise.web.server_limits import (
    LIMITS,
    require_size,
)

_PARTS_SHOWN = 100


def facts(body: bodies.PositionBody) -> Facts:
    position = body.position()
    known = learning.knowledge(position, LIMITS)
    absent = [symbol for symbol, (_, most) in enumerate(known.copies) if not most]
    return Facts(known.remaining, known.lines(position.game), absent)


def advice(body: bodies.AdviceBody) -> Advice:
    position = body.position()
    game, rows = position.game, [row_of(position.game, clue) for clue in position.clues]
    if game.is_listable and not position.candidates(LIMITS).size:
        puzzle = Puzzle.of(position, Counting.EXACT_MISPLACED)
        solution = solve(puzzle, 0, LIMITS)
        return Advice(rows, 0, repairs=tuple(repair_views(puzzle, solution)), rarer=solution.rarer)
    choice = _choice(position, body)
    guess = code_view(game, game.read_code(choice.guess))
    told = choice.remaining, guess, choice.possible, choice.method
    return Advice(rows, *told, likeliest=choice.likeliest, rarer=choice.rarer)


def chart(body: bodies.ScoreboardBody) -> Chart:
    position = _listed(body)
    game = position.game
    board = scoreboard(position, LIMITS, body.consistent, body.sort, body.limit)
    bars = [
        Bar(
            code_view(game, game.read_guess(split.guess)),
            split.possible,
            len(split.parts),
            sorted(split.parts.values(), reverse=True)[:_PARTS_SHOWN],
            split.expected,
            split.entropy,
        )
        for split in board.splits
    ]
    return Chart(board.remaining, board.classes, bars)


def node(body: bodies.AdviceBody) -> Node:
    position = _listed(body)
    game = position.game
    choice = _choice(position, body)
    guess = game.read_guess(choice.guess)
    replies = sorted(position.replies(guess, LIMITS), key=lambda reply: -reply.count(LIMITS))
    branches = [Branch(row_of(game, r.clues[-1]), r.count(LIMITS)) for r in replies[:_PARTS_SHOWN]]
    return Node(code_view(game, guess), choice.possible, branches, len(replies) - len(branches))


def reviewed(body: bodies.PositionBody, may_search: bool) -> Review:
    return review(_listed(body), replace(LIMITS, instant=not may_search), body.consistent)


def _listed(body: bodies.PositionBody) -> GameState:
    position = body.position()
    require_size(position.game, listing.MOST_PER_MOVE)
    return position


def _choice(position: GameState, body: bodies.AdviceBody) -> Choice:
    return advise(position, Player(body.strategy, consistent=body.consistent), 0, at_once(LIMITS))
