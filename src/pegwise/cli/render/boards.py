"""The board in colour. Every peg has its label, and every feedback is also in words."""

import sys

from rich.console import Console
from rich.text import Text

from pegwise.cli.render.progress import clear_progress
from pegwise.errors import counted
from pegwise.limits import Limits
from pegwise.model.codes import Code
from pegwise.model.counting import Counting
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import GameState
from pegwise.model.rules import Grand, Grid, Pegs, Slots
from pegwise.model.wording import describe_codes
from pegwise.model.words import CodeList
from pegwise.play.config import MatchConfig
from pegwise.play.learning import knowledge
from pegwise.play.palette import pegs_of

_SLOT_STYLES = ("#ffffff on #565b63", "#000000 on #f2cb2f", "#ffffff on #1e7d3c")
_MOST_IN_A_LINE = 16
_MOST_KEYS = 8  # With more pegs than this, numbers are easier to read than a row of key pegs.


class Drawing:
    def __init__(self, config: MatchConfig, counting: Counting = Counting.EXACT_MISPLACED) -> None:
        self.config, self.game, self.counting = config, config.game, counting
        self.console = Console(highlight=False, soft_wrap=True)
        self._pegs = pegs_of(self.game)
        self._width = max(len(peg.label) for peg in self._pegs)
        self._has_dots = (sys.stdout.encoding or "").lower().startswith("utf")

    def line(self, *parts: Text | str | tuple[str, str]) -> None:
        clear_progress()
        self.console.print(Text.assemble(*parts))

    def code(self, code: Code, marks: tuple[int, ...] | None = None) -> Text:
        """A code, or one row of it. Without colour it is written as it would be typed."""
        if not self.console.color_system or self.console.no_color:
            return Text(self.game.show(code))
        text, gap = Text(), " " * (len(code) <= _MOST_KEYS)
        for place, symbol in enumerate(code):
            peg = self._pegs[symbol]
            style = _SLOT_STYLES[marks[place]] if marks else f"{peg.ink} on {peg.colour}"
            if place:
                text.append(gap if place % self.game.rule.columns else " / ")
            text.append(f" {peg.label:^{self._width}} ", f"bold {style}")
        return text

    def symbols(self) -> None:
        """The pegs to choose from, and how to type a guess."""
        game = self.game
        if not isinstance(game.secrets, CodeList):
            names = f"  ({', '.join(game.alphabet.colours)})" if game.alphabet.colours else ""
            pegs = [self.code((symbol,)) for symbol in range(len(self._pegs))]
            step = 10 if len(pegs) > _MOST_IN_A_LINE else _MOST_IN_A_LINE
            for at in range(0, len(pegs), step):
                self.line(" " * 6 if at else "Pegs: ", Text(" ").join(pegs[at : at + step]), names)

    def example(self) -> str:
        guesses = self.game.guesses
        return self.game.show(guesses.code_at(guesses.size * 5 // 83))

    def rules(self) -> None:
        config = self.config
        more = {
            counted(config.rows, "row"): config.rows,
            "possible guesses only": config.consistent,
            f"the code shifts ({config.codemaker})": config.codemaker != "fixed",
        }
        rules = ", ".join([describe_codes(self.game), *(rule for rule in more if more[rule])])
        self.line((str(self.game), "bold"), f": {rules}.")

    def board(self, position: GameState, title: str = "") -> None:
        self.line()
        self.rules()
        if title:
            self.line((title, "bold"))
        for number, clue in enumerate(position.clues, 1):
            if isinstance(self.game.rule, Grid):
                self._grid(number, clue, self.game.rule)
                continue
            marks = clue.feedback if isinstance(self.game.rule, Slots) else None
            self.line(
                (f"{number:>3}  ", "dim"), self.code(clue.guess, marks), "   ", self._told(clue)
            )

    def knowledge(self, position: GameState, limits: Limits) -> None:
        known = knowledge(position, limits)
        left = "Too many codes" if known.remaining is None else counted(known.remaining, "code")
        self.line((f"{left} left.", "bold"))
        for line in known.lines(self.game):
            self.line(f"  {line}")

    def _told(self, clue: Clue) -> Text:
        game, rule = self.game, self.game.rule
        words = "the code" if clue.won else self.counting.describe(clue.feedback, rule)
        if not (self._has_dots and isinstance(rule, Pegs | Grand) and game.pegs <= _MOST_KEYS):
            return Text(words)
        exact, misplaced, blue = (*clue.feedback, 0)[:3]
        holes = "·" * (game.pegs - sum(clue.feedback))
        keys = "●" * exact + "○" * misplaced, ("◆" * blue, "blue"), (holes, "dim")
        return Text.assemble(*keys, f"  {words}")

    def _grid(self, number: int, clue: Clue, rule: Grid) -> None:
        """Each row has its feedback beside it, and the columns have theirs below."""
        pairs = rule.write(clue.feedback).replace("/ ", "").split()
        for row in range(rule.rows):
            code = self.code(clue.guess[row * rule.columns :][: rule.columns])
            self.line((f"{'' if row else number:>3}  ", "dim"), code, f"   row {pairs[row]}")
        self.line(f"     {' '.join(pairs[rule.rows :])}   columns (exact,misplaced)")


def describe_feedback(game: GameSpec) -> str:
    return f"Each guess is told {game.rule.summary}."
