"""The answers of an exact search, saved as they come: one line of JSON each, only ever appended.

A kill can leave the last line unfinished. It is dropped, and its question is asked again.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from pegwise import files
from pegwise.errors import BadInput, quoted
from pegwise.model.position import Position
from pegwise.search.exact.goal import Goal
from pegwise.search.exact.tasks import Question, Reply
from pegwise.search.trees.formats import clues_as_json
from pegwise.search.trees.tree import Node

FORMAT = 1
_MOST_BYTES = 1 << 30


class Journal:
    """Without a path it keeps nothing."""

    def __init__(self, path: Path | None, start: Position, search: dict[str, object]) -> None:
        self._path = path
        self._replies: dict[str, Reply] = {}
        header = {"format": FORMAT, "checkpoint": search, "game": str(start.game)}
        header["clues"] = clues_as_json(start)
        if path and os.path.exists(path) and os.path.getsize(path):  # noqa: PTH110, PTH202
            self._load(path, json.loads(json.dumps(header)))
        elif path:
            files.write(path, _line(header))

    def recall(self, goal: Goal, question: Question) -> Reply | None:
        known = self._replies.get(_name(goal, question)) if self._replies else None
        if known and known.cost >= question.bar:
            return Reply(question.bar, None)
        return known if known and known.tree else None

    def record(self, goal: Goal, question: Question, reply: Reply) -> None:
        if self._path:
            tree = reply.tree and _packed(reply.tree)
            entry = [_name(goal, question), reply.cost, tree]
            files.append(self._path, _line([*entry, _digest(entry)]))

    def _load(self, path: Path, header: dict[str, object]) -> None:
        content, name = files.read(path, _MOST_BYTES), quoted(str(path), 200)
        first, *lines = content.split(b"\n")
        try:
            theirs = json.loads(first)
            kind, game = theirs["checkpoint"], theirs["game"]
            version = int(theirs["format"])
        except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
            raise BadInput(
                f"{name} is not a checkpoint. It is untouched; give another name."
            ) from None
        if version > FORMAT:
            raise BadInput(f"{name} was made by a newer Pegwise. Upgrade to resume it.")
        if theirs != header:
            what = "other clues" if kind == header["checkpoint"] else "another objective or option"
            what = what if game == header["game"] else f"another game, {quoted(str(game))}"
            raise BadInput(f"{name} is a checkpoint of {what}. It is untouched; give another name.")
        for line in lines:
            try:
                question, cost, tree, digest = json.loads(line)
                if digest == _digest([question, cost, tree]):
                    self._replies[question] = Reply(cost, tree and _unpacked(tree))
            except (ValueError, TypeError, RecursionError):
                continue  # A damaged answer is as good as none.
        if not content.endswith(b"\n"):
            files.append(path, b"\n")


def _packed(node: Node) -> list[object]:
    return [node.guess, node.wins, [[f, _packed(reply)] for f, reply in node.replies.items()]]


def _unpacked(value: Any) -> Node:
    guess, wins, replies = value
    return Node(tuple(guess), wins, {tuple(f): _unpacked(reply) for f, reply in replies})


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _digest(value: object) -> str:
    return hashlib.blake2b(_line(value), digest_size=16).hexdigest()


def _name(goal: Goal, question: Question) -> str:
    """All of a question but its bar."""
    clue = question.clue and [question.clue.guess, question.clue.feedback]
    return _digest([goal.within, goal.step, goal.penalty, question.width, clue, question.guesses])
