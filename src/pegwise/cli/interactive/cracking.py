"""The computer breaks a person's code, or gives advice beside a real board."""

import re
from dataclasses import dataclass, replace

from pegwise.cli.interactive.prompts import InputEnded, ask, command_in
from pegwise.cli.interactive.saving import Autosave
from pegwise.cli.render import answers
from pegwise.cli.render.boards import Drawing
from pegwise.cli.render.output import say
from pegwise.errors import BadInput, Contradiction, counted
from pegwise.model.codes import Code
from pegwise.model.counting import Counting
from pegwise.model.game import Clue
from pegwise.operations.read import Puzzle, is_one_clue, read_reply, split_clue
from pegwise.operations.solve import USUAL_LIMIT, solve, suspect
from pegwise.play.computer import Computer
from pegwise.play.match import MatchState

_COMMANDS = {
    "list": "show the codes that are left",
    "undo": "take back the last row",
    "fix": "correct the feedback of an earlier row",
    "restart": "clear the board",
}
_REMEDIES = {
    "fix": "correct a row",
    "secret": "give your code, and see the mistake",
    "restart": "start over",
}


@dataclass(frozen=True)
class Cracking:
    autosave: Autosave
    computer: Computer
    drawing: Drawing

    @property
    def counting(self) -> Counting:
        return self.drawing.counting

    def play(self) -> None:
        game, autosave = self.drawing.game, self.autosave
        self.drawing.rules()
        self.drawing.symbols()
        say(f"Think of a code. Answer each guess with {self.counting.legend(game.rule)}; or win.")
        say(f"To play your own guess instead, type it, as in {self._example()}. See also /help.")
        while autosave.match.phase != "over":
            if autosave.match.boards[0].guesses:
                self.drawing.board(autosave.match.boards[0].position)
            try:
                guess, choice = self.computer.choose(autosave.match, 0)
            except Contradiction as error:
                self._mend(error)
                continue
            left = "" if choice.remaining is None else f"{counted(choice.remaining, 'code')} left"
            notes = "; ".join(filter(None, [left, "" if choice.possible else "only a probe"]))
            number = autosave.match.boards[0].guesses + 1
            self.drawing.line(
                f"Guess {number}: ", self.drawing.code(guess), f"  ({notes})" * bool(notes)
            )
            answers.say_likeliest(choice.likeliest if number > 1 else None, choice.remaining)
            autosave.match = self._hear(guess)
        self._say_end()

    def _hear(self, guess: Code) -> MatchState:
        match, game = self.autosave.match, self.drawing.game

        def use(line: str) -> MatchState | None:
            command = command_in(line, _COMMANDS, lambda text: self._clue(guess, text))
            if command is not None:
                return match.undo(0) if command == "undo" else self._obey(command)
            own, told = split_clue(line, game.alphabet)
            if is_one_clue(line.replace(" ", ""), game.settings) and not self._is_a_guess(line):
                return match.tell(self._clue(self._typed(own.strip()), told))
            try:
                return match.tell(self._clue(guess, line))
            except BadInput as error:
                return match.tell(self._own_guess(line, error))

        return ask("Feedback: ", use)

    def _is_a_guess(self, line: str) -> bool:
        try:
            return bool(self.drawing.game.read_code(line))
        except BadInput:
            return False

    def _own_guess(self, line: str, error: BadInput) -> Clue:
        """A line that is no feedback may be a guess. If it is neither, it was meant as feedback."""
        try:
            guess = self._typed(line)
        except BadInput:
            raise error from None
        return self._feedback_to(guess)

    def _typed(self, text: str) -> Code:
        guess = self.drawing.game.read_played(text)
        self.drawing.note_spelling(text)
        return guess

    def _feedback_to(self, guess: Code) -> Clue:
        return ask(
            f"Feedback to {self.drawing.spoken.show(guess)}: ", lambda t: self._clue(guess, t)
        )

    def _mend(self, contradiction: Contradiction) -> None:
        match, limits = self.autosave.match, self.computer.limits
        puzzle = Puzzle.of(match.boards[0].position, self.counting)
        solution = solve(puzzle, USUAL_LIMIT, replace(limits, seconds=None))
        if solution.rarer is None:
            say("No code fits all of these answers.")
        changes = solution.repairs[0].changes if solution.repairs else []
        repair = {change.clue: change.as_clue(puzzle.clues) for change in changes}
        if solution.conflicts:
            answers.say_diagnosis(puzzle, solution)
        remedies = {**({"yes": "take the likely repair"} if repair else {}), **_REMEDIES}
        remedies |= {} if solution.rarer is None else {"go": "go on with a guess of your own"}
        say("; ".join(f"{name}: {meaning}" for name, meaning in remedies.items()) + ".")

        def use(line: str) -> MatchState | None:
            word = line.lower().removeprefix("/")
            chosen = next((name for name in remedies if name.startswith(word)), None)
            if word in ("q", "quit"):
                raise InputEnded
            if chosen is None:
                raise BadInput(f"Choose one of {', '.join(remedies)}, or quit.")
            return match.correct(repair) if chosen == "yes" else self._obey(chosen)

        try:
            self.autosave.match = ask("Which? ", use)
        except InputEnded:
            self.autosave.say_how_to_resume()
            raise contradiction from None

    def _obey(self, command: str) -> MatchState | None:
        match, game = self.autosave.match, self.drawing.game
        position = match.boards[0].position
        if command == "list":
            self.drawing.candidates(position, self.computer.limits)
        if command == "restart":
            return MatchState.begin(match.config, *match.seats)
        if command == "go":
            return match.tell(self._feedback_to(ask("Your guess: ", game.read_played)))
        if command == "secret":
            secret = ask(
                "Your code: ", game.read_played if game.takes_any_clue else game.read_secret
            )
            puzzle = Puzzle.of(position, self.counting)
            answers.say_suspect(puzzle, suspect(position, secret), as_secret=True)
            say("I have corrected that, and go on without using what you told me.")
            return match.correct(position.misscored(secret))
        if command == "fix" and position.clues:
            number = ask(f"Which row (1 to {len(position.clues)})? ", self._row)
            return match.correct({number: self._feedback_to(position.clues[number - 1].guess)})
        if command == "fix":
            raise BadInput("There is no row to correct yet.")
        return None

    def _row(self, text: str) -> int:
        rows = self.autosave.match.boards[0].guesses
        if not (re.fullmatch("[0-9]{1,4}", text) and 1 <= int(text) <= rows):
            raise BadInput(f"Give a number from 1 to {rows}.")
        return int(text)

    def _clue(self, guess: Code, text: str) -> Clue:
        game = self.drawing.game
        return game.clue(guess, read_reply(text, game, self.counting))

    def _example(self) -> str:
        game = self.drawing.game
        guess = game.read_guess(self.drawing.example())
        told = self.counting.write(game.rule.score(game.secrets.code_at(0), guess), game.rule)
        return f"{game.show(guess)}={game.rule.write(told)}"

    def _say_end(self) -> None:
        position = self.autosave.match.boards[0].position
        self.drawing.board(position)
        say(f"Cracked at guess {len(position.clues)}." if position.is_won else "The board is full.")
        secret, puzzle = position.clues[-1].guess, Puzzle.of(position, self.counting)
        if position.is_won and position.allows(secret):
            answers.say_lies(puzzle, [position.game.write(secret)])
        elif position.is_won:
            answers.say_suspect(puzzle, suspect(position, secret), as_secret=True)
