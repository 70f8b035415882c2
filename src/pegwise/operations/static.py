"""Static play: guesses that are all made before any feedback, and identify every secret."""

from collections.abc import Sequence
from random import Random

from pegwise.errors import BadInput, blaming, option
from pegwise.limits import Limits
from pegwise.model.game import GameSpec
from pegwise.search.static.guess_lists import StaticPlay, check_list, despite_lies, find_list

__all__ = ["StaticPlay", "static"]


def static(game: GameSpec, guesses: Sequence[str], seed: int, limits: Limits) -> StaticPlay:
    """Check the guesses, or find a short list if none is given."""
    if game.hard:
        raise BadInput(f"Static guesses come before any mark. Leave out {option('hard')}.")
    codes = []
    for number, guess in enumerate(guesses, 1):
        with blaming(f"Guess {number}"):
            codes.append(game.read_guess(guess))
    if game.lies:
        return despite_lies(game, codes, Random(seed), limits)
    return check_list(game, codes, limits) if codes else find_list(game, Random(seed), limits)
