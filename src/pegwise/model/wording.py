"""The rules in force, in words."""

from pegwise.errors import amount, counted
from pegwise.model.game import GameSpec
from pegwise.model.rules import Grand, Grid
from pegwise.model.words import CodeList


def describe_codes(game: GameSpec) -> str:
    """What a secret is, and how a guess may differ from one."""
    rule, symbols = game.rule, game.settings.symbols
    what = f"{counted(game.pegs, 'peg')} from {game.alphabet}"
    if isinstance(game.secrets, CodeList):
        what = f"one of {amount(game.secrets.size)} words of {counted(game.pegs, 'letter')}"
    elif isinstance(rule, Grid):
        what = f"{counted(rule.rows, 'row')} of {rule.columns} from {game.alphabet}"
    elif isinstance(rule, Grand):
        shapes = f"{game.alphabet.symbols[0][-1]}-{game.alphabet.symbols[-1][-1]}"
        what = f"{counted(game.pegs, 'place')}, each a colour ({symbols}) and a shape ({shapes})"
    terms = {
        "repeats allowed" if game.secrets.repeats else "no repeats": True,
        "but a guess may repeat": game.guesses.repeats and not game.secrets.repeats,
        "no leading zero": game.settings.leading_zero is False,
        "any letters as a guess": isinstance(game.secrets, CodeList)
        != isinstance(game.guesses, CodeList),
        "blanks (_) in guesses": game.alphabet.blank,
        f"up to {counted(game.lies, 'lie')}": game.lies,
    }
    return ", ".join([what, *(term for term, holds in terms.items() if holds)])
