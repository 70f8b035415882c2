"""A game and its clues as JSON, the same in every file that holds them."""

from typing import Any

from pegwise.errors import BadInput
from pegwise.model.game import Clue, GameSpec
from pegwise.model.settings import parse_game
from pegwise.model.words import WordList


def game_as_json(game: GameSpec) -> dict[str, object]:
    """A user's word list goes along, so that the file needs no other."""
    own = game.settings.words
    return {"game": str(game), **({"words": own.of_length(game.pegs)} if own else {})}


def game_from_json(document: Any) -> GameSpec:
    name, words = field_of(document, "game", str), None
    if "words" in document:
        words = WordList.parse("\n".join(map(str, field_of(document, "words", list))))
    return parse_game(name, words)


def clue_as_json(game: GameSpec, clue: Clue) -> dict[str, object]:
    """`won` is there only where the feedback does not tell."""
    won = {"won": True} if clue.won and not game.rule.full_marks_win else {}
    return {"guess": game.write(clue.guess), "feedback": clue.feedback, **won}


def clue_from_json(game: GameSpec, value: Any) -> Clue:
    feedback = tuple(field_of(value, "feedback", list))
    are_counts = all(type(number) is int and number >= 0 for number in feedback)
    if not are_counts or len(feedback) != len(game.rule.fields) or game.objection(feedback):
        raise BadInput("a clue has a feedback that cannot occur.")
    guess = game.read_guess(field_of(value, "guess", str))
    return game.clue(guess, None if value.get("won") else feedback)


def field_of(value: Any, name: str, kind: type) -> Any:
    if not isinstance(value, dict) or type(value.get(name)) is not kind:
        raise BadInput(f'"{name}" is missing, or of the wrong type.')
    return value[name]
