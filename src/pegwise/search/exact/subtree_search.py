"""One process's side of an exact search: it answers questions about positions with the kernel."""

import threading
from contextlib import suppress
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import TooLarge
from pegwise.limits import MIB, Limits
from pegwise.model.codes import Code, Ints, as_strings, each_code
from pegwise.model.game import Clue
from pegwise.model.position import Position
from pegwise.search.backend import compiled
from pegwise.search.backend.compiled import branch_and_bound, move_generation, subtree
from pegwise.search.backend.tables import board_memory, build_board, with_symmetries
from pegwise.search.exact.goal import Goal
from pegwise.search.exact.tasks import Question, Reply, Stopped
from pegwise.search.partitions.symmetry import Symmetry, earliest_by_steps, symmetries_of
from pegwise.search.trees.tree import Node

_LEAST_DEPTH = 64
_STACK_ENTRIES = 1 << 22
_BOARDS_KEPT = 2
_MOST_PROVEN_PARTS = 26


class Solver:
    """Holds the tables for one start and one goal. Any number of threads may ask it at once."""

    def __init__(self, start: Position, goal: Goal, limits: Limits) -> None:
        game, count = start.game, start.count(limits)
        guesses = count if goal.consistent else game.guesses.size
        fixed = 2 * board_memory(game, guesses, count, limits.threads)
        fixed += 16 * count * (1 + (goal.within or 0))
        limits.require_memory(
            fixed + MIB, "An exact search", "Give more clues, or use --consistent."
        )

        self.start, self.goal, self.limits = start, goal, limits.quiet()
        self.secrets = start.require_candidates(limits)
        self.codes = self.secrets if goal.consistent else game.guesses.listed()
        self._names = as_strings(self.codes)
        probes = None if goal.consistent else np.ones(guesses, bool)
        self._first_board = build_board(game, self.secrets, self.codes, probes, limits)
        self._most_parts = self._first_board.most_parts
        self.floors = goal.floors(count, self._most_parts)
        steps = np.diff(goal.estimates(count, self._most_parts), prepend=0)
        self._estimates = np.cumsum(np.round(steps * move_generation.UNIT), axis=1)  # Still convex.

        # More room than a search can fill would only be slower to touch.
        room = min(max(count * count * guesses // 1024, MIB), limits.memory - fixed)
        self._shared = branch_and_bound.Shared(
            hashes=np.random.default_rng(0).integers(-(1 << 63), 1 << 63, (count, 2)),
            memo=compiled.aligned((1 << room.bit_length() - 4,), np.int64),
            stop=compiled.aligned((1,)),
            backwards=False,
        )
        self._boards: dict[Code | None, compiled.Board] = {}
        self._members, self._step = lru_cache(256)(self._members_after), lru_cache(64)(self._images)
        self._lock, self._local = threading.Lock(), threading.local()

    def narrow_above(self, width: int | None) -> int:
        """Up to this many candidates every guess is tried, since so few are quickly proven."""
        return min(self._most_parts, _MOST_PROVEN_PARTS) + 2 * width if width else subtree.NO_BAR

    def stop(self) -> None:
        """End every question, now and later, with `Stopped`."""
        self._shared.stop[0] = 1
        self._shared = self._shared._replace(memo=np.zeros(8, np.int64))  # Free the memory now.

    def options(self, clue: Clue | None, width: int | None, bar: int) -> list[tuple[Code, int]]:
        """The guesses worth trying after the clue, in order, each with a lower bound on its cost.

        The kernel tests symmetries one by one and so keeps a few guesses too many; here, where
        each guess is a large search, exactly one of each kind is kept.
        """
        listed, _ = self._ask(self._shared, clue, width, bar, None)
        options = self._stack().options
        order = np.argsort(options.keys[:listed])
        guesses, bounds = (
            options.keys[order] & (1 << move_generation.GUESS_BITS) - 1,
            options.bounds[order],
        )
        if listed > 1 and width is None:
            played = [c.guess for c in (*self.start.clues, *filter(None, [clue]))]
            symmetries = symmetries_of(
                self.start.game, played, self.secrets[:, self._members(clue)]
            )
            steps = [step for step in map(self._step, symmetries) if step is not None]
            kept = earliest_by_steps(steps, self.codes.shape[1])[guesses] == guesses
            guesses, bounds = guesses[kept], bounds[kept]
        return list(zip(each_code(self.codes[:, guesses]), bounds.tolist(), strict=True))

    def answer(self, question: Question) -> Reply:
        scores = self._stack().scratch.scores
        before = int(scores[0])
        cost, rows = self._ask(
            self._shared, question.clue, question.width, question.bar, question.guesses
        )
        guesses, parents = self.codes[:, rows[:, subtree.GUESS]], rows[1:, subtree.PARENT]
        nodes = list(map(Node, each_code(guesses), (rows[:, subtree.WINS] > 0).tolist()))
        if nodes[1:]:  # Any secret of a node shows which feedback leads to it.
            rule, witnesses = (
                self.start.game.rule,
                self.secrets[:, rows[1:, branch_and_bound.START]],
            )
            keys = rule.keys(witnesses, guesses[:, parents]).tolist()
            for parent, key, node in zip(parents.tolist(), keys, nodes[1:], strict=True):
                nodes[parent].replies[rule.feedback(key)] = node
        return Reply(cost, nodes[0] if nodes else None, int(scores[0]) - before)

    def assist(self, question: Question, stop: NDArray[np.uint8]) -> None:
        """Work on another thread's question from the other end, until `stop[0]` is set.

        Only what this leaves in the memo is of use, so it changes no answer.
        """
        shared = self._shared._replace(stop=stop, backwards=True)
        with suppress(Stopped):
            self._ask(shared, question.clue, question.width, question.bar, question.guesses)

    def _ask(
        self,
        shared: branch_and_bound.Shared,
        clue: Clue | None,
        width: int | None,
        bar: int,
        guesses: tuple[Code, ...] | None,
    ) -> tuple[int, NDArray[np.int64]]:
        """The kernel's result and its nodes, each with one of its secrets in `START`."""
        board, stack = self._board(clue.guess if clue else None), self._stack()
        if guesses:
            numbers = np.searchsorted(self._names, [bytes(guess) for guess in guesses])
            stack.options.keys[: len(guesses)] = (
                np.arange(len(guesses)) << move_generation.GUESS_BITS | numbers
            )
            stack.options.bounds[: len(guesses)] = 0
        countdown = int(self.goal.within is not None)
        aim = move_generation.Aim(
            floors=self.floors,
            estimates=self._estimates,
            step=self.goal.step,
            countdown=countdown,
            width=min(width or 0, self.codes.shape[1]),
            narrow_above=self.narrow_above(width),
        )
        left = (self.goal.within or 0) - countdown * bool(clue)
        place = subtree.Place(self._members(clue).copy(), (1 << len(board.fixed)) - 1, left)
        nodes = np.empty((2 * len(place.members), subtree.NODE), np.int64)
        given = len(guesses) if guesses else -1
        result, size = subtree.answer(board, aim, shared, stack, place, bar, given, nodes)
        if result == branch_and_bound.STOPPED:
            raise Stopped
        if result == branch_and_bound.TOO_DEEP:
            raise TooLarge(
                f"Games here last over {len(stack.frames) - 2} guesses. Use a smaller one."
            )
        nodes[:size, branch_and_bound.START] = place.members[nodes[:size, branch_and_bound.START]]
        return result, nodes[:size]

    def _members_after(self, clue: Clue | None) -> Ints:
        members = np.arange(self.secrets.shape[1], dtype=np.int32)
        return members[self.start.game.fits(self.secrets, clue)] if clue else members

    def _images(self, symmetry: Symmetry) -> Ints | None:
        """The number of each guess's image; `None` if that is not always among the guesses, as
        when only candidates are guessed and the symmetry came with a later clue."""
        images = as_strings(symmetry.images(self.codes))
        numbers = np.searchsorted(self._names, images).clip(max=len(images) - 1)
        return numbers.astype(np.int32) if np.array_equal(self._names[numbers], images) else None

    def _board(self, opening: Code | None) -> compiled.Board:
        """The symmetries that are left depend on the opening, so each has a board of its own."""
        with self._lock:
            if opening not in self._boards:
                while len(self._boards) >= _BOARDS_KEPT:
                    del self._boards[next(iter(self._boards))]
                played = [*(clue.guess for clue in self.start.clues), *filter(None, [opening])]
                self._boards[opening] = with_symmetries(
                    self._first_board, self.start.game, self.codes, played, self.limits
                )
            return self._boards[opening]

    def _stack(self) -> branch_and_bound.Stack:
        """This thread's. Most of it is never touched, and so never takes up memory."""
        if not hasattr(self._local, "stack"):
            board = self._first_board
            count, guesses = self.secrets.shape[1], self.codes.shape[1]
            depth = 2 + min(count, max(_LEAST_DEPTH, _STACK_ENTRIES // guesses))
            room = depth * (guesses + count)
            self._local.stack = branch_and_bound.Stack(
                frames=np.zeros((depth, branch_and_bound.FRAME), np.int64),
                parts=np.empty((depth, len(board.kinds), branch_and_bound.PART), np.int64),
                members=np.empty(depth * count, np.int32),
                options=move_generation.Options(
                    *(np.empty(n, np.int64) for n in (room, room, guesses))
                ),
                outcomes=np.empty(count, np.uint8),
                ends=compiled.aligned((len(board.kinds),), np.int32),
                scratch=compiled.scratch_for(board, count),
            )
        stack: branch_and_bound.Stack = self._local.stack
        return stack
