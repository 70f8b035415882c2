"""Score one guess against a secret."""

from pegwise.errors import blaming
from pegwise.model.game import Clue, GameSpec


def score(game: GameSpec, secret: str, guess: str) -> Clue:
    with blaming("The secret"):
        hidden = game.read_secret(secret)
    with blaming("The guess"):
        played = game.read_guess(guess)
    return game.answer(hidden, played)
