"""A person's turn at breaking a code."""

from pegwise.cli.interactive.prompts import ask, command_in
from pegwise.cli.interactive.saving import Table
from pegwise.cli.render.boards import Drawing, describe_feedback
from pegwise.cli.render.output import say
from pegwise.limits import Limits
from pegwise.play import learning
from pegwise.play.computer import at_once
from pegwise.play.match import Match

_ALWAYS = {"board": "show the board again", "give up": "see the code"}
_ALONE = {
    "hint": "a nudge; ask again for more, up to the best guess",
    "facts": "how many codes are left, and what is certain",
    "undo": "take back the last guess",
}


def say_how_to_guess(drawing: Drawing, is_alone: bool) -> None:
    drawing.symbols()
    say(describe_feedback(drawing.game))
    commands = ", ".join(f"/{name}" for name in ("hint", "undo") * is_alone + ("give up", "help"))
    say(f"Type a guess such as {drawing.example()}, or {commands}.")


def take_turn(table: Table, seat: int, drawing: Drawing, limits: Limits) -> None:
    """Ask until the board has changed. A line that is refused costs nothing."""
    terms, is_alone = table.match.terms, len(table.match.seats) == 1
    commands = {**(_ALONE if is_alone else {}), **_ALWAYS}

    def use(line: str) -> Match | None:
        match, position = table.match, table.match.boards[seat].position
        command = command_in(line, commands, terms.game.read_guess)
        if command is None:
            guess = terms.game.read_guess(line)
            after = match.guess(seat, guess, limits)
            if terms.learning and (reason := learning.why_not(position, guess)):
                say(f"Note: {reason}")
            return after
        if command == "hint":
            table.match, hint = match.hint(seat, at_once(limits))
            say(f"Hint: {hint}")
        elif command == "facts":
            table.match = match.aided(seat, "learning")
            drawing.knowledge(position, limits)
        elif command == "board":
            drawing.board(position)
        elif command != "help":
            return match.undo(seat) if command == "undo" else match.give_up(seat, limits)
        return None

    who = "Guess" if is_alone else f"{table.match.seats[seat].name}, guess"
    row = f"{table.match.boards[seat].guesses + 1}{f' of {terms.rows}' if terms.rows else ''}"
    table.match = ask(f"{who} {row}: ", use)
