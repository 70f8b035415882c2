"""A puzzle: what was read, made into a game and its clues, with every assumption on record."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pegwise.errors import BadInput, blaming, option, quoted, text_of
from pegwise.games.digits import DIGITS
from pegwise.games.inference import infer_game
from pegwise.games.names import completed
from pegwise.model.alphabet import Alphabet
from pegwise.model.codes import Code
from pegwise.model.conditions import Condition
from pegwise.model.counting import Counting
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import GameState
from pegwise.model.settings import Settings
from pegwise.puzzles.parsing.feedback import Conventions, Unclear
from pegwise.puzzles.parsing.marks import are_words
from pegwise.puzzles.parsing.rows import Ignored, ParsedClue, Reading
from pegwise.puzzles.parsing.statements import Statement

_HOW = "Write a clue as 713=1,0 or 713 1 0: the guess, how many are exact, how many are misplaced."


@dataclass(frozen=True)
class Puzzle:
    game: GameSpec
    clues: tuple[Clue, ...]
    lines: tuple[int | None, ...]
    """The line of each clue."""
    counting: Counting
    stated: tuple[str, ...]
    """The conditions that the text gave."""
    assumed: tuple[str, ...]
    ignored: tuple[Ignored, ...]
    chatter: tuple[int, ...]
    repeats_assumed: bool
    in_colours: bool

    @classmethod
    def of(cls, position: GameState, counting: Counting) -> "Puzzle":
        """The clues of a game in play, about which nothing had to be assumed."""
        lines = (None,) * len(position.clues)
        return cls(position.game, position.clues, lines, counting, (), (), (), (), False, False)

    def require_clues(self) -> "Puzzle":
        if not self.clues and not self.stated:
            raise BadInput(f"Found no clue. {_HOW}")
        return self

    def position(self) -> GameState:
        """The position after the clues. A feedback that cannot occur is refused."""
        if refusal := self.refusal():
            raise BadInput(refusal)
        return GameState(self.game, self.clues)

    def refusal(self) -> str | None:
        """Why the first feedback that cannot occur cannot, if there is one."""
        for number, (clue, line) in enumerate(zip(self.clues, self.lines, strict=True), 1):
            if reason := self.game.objection(clue.feedback):
                ways = [
                    option("feedback", way.value)
                    for way, clues in self.recounted().items()
                    if not any(self.game.objection(each.feedback) for each in clues)
                ]
                hint = f" Every clue is possible with {' or '.join(ways)}." if ways else ""
                return f"{_name(number, self.game.write(clue.guess), line)}: {reason}{hint}"
        return None

    def recounted(self) -> dict[Counting, tuple[Clue, ...]]:
        """The clues as they would be if the same numbers had been meant in each other order."""
        game, rule = self.game, self.game.rule

        def recount(clue: Clue, way: Counting) -> Clue:
            feedback = way.read(self.counting.write(clue.feedback, rule), rule)
            # A win stays one if the other order cannot explain its numbers.
            return (
                clue if clue.won and game.objection(feedback) else game.clue(clue.guess, feedback)
            )

        ways = {way: tuple(recount(clue, way) for clue in self.clues) for way in Counting}
        return {way: clues for way, clues in ways.items() if clues != self.clues}

    def misscored(self, code: Code) -> dict[int, Clue]:
        return GameState(self.game, self.clues).misscored(code)

    def show(self, code: Code) -> str:
        """A code, also in colours if that is how the clues were written."""
        colours = f" ({self.game.alphabet.write_colours(code)})" if self.in_colours else ""
        return self.game.show(code) + colours


def make_puzzle(reading: Reading, settings: Settings, counting: Counting | None) -> Puzzle:
    """Options outrank what the text says, and that outranks what the clues suggest."""
    guesses = [row.guess for row in reading.rows]
    settings = settings.over(Settings(game=reading.game))
    settings = _with_rule_of_marks(reading, settings)
    given, stated, ignored = _apply_statements(reading, settings, guesses)
    game, assumed = infer_game(given, guesses)

    counting = counting or Counting.EXACT_MISPLACED
    conventions = Conventions([row.tally for row in reading.rows], game.rule, counting)
    clues, lines = [], []
    for row in reading.rows:
        try:
            clues.append(game.clue(_read_guess(game, row), conventions.settle(row.tally)))
            lines.append(row.line)
        except BadInput as error:
            if not isinstance(error, Unclear) or row.line is None:
                raise BadInput(
                    f"{_name(len(clues) + 1, row.guess, row.line)}: {text_of(error)}"
                ) from None
            ignored.append(Ignored(row.line, row.text, str(error)))
    if not clues and (ignored := [*ignored, *reading.ignored]) and not stated:
        raise BadInput(_no_clues(min(ignored, key=lambda each: each.line)))

    ignored = sorted({*ignored, *reading.ignored}, key=lambda each: (each.line, each.text))
    spoken_for = {*lines, *(each.line for each in ignored), *(n for _, n, _ in reading.statements)}
    return Puzzle(
        game,
        tuple(clues),
        tuple(lines),
        counting,
        tuple(dict.fromkeys(stated)),
        (*assumed, *conventions.assumed, *reading.assumed),
        tuple(ignored),
        tuple(sorted({*reading.chatter} - spoken_for)),
        repeats_assumed=completed(given).repeats is None and bool(clues),
        in_colours=bool(game.alphabet.colours) and any(c.isalpha() for c in "".join(guesses)),
    )


def _with_rule_of_marks(reading: Reading, settings: Settings) -> Settings:
    """Marks for each place choose their rule, and with words their game, unless one is given."""
    marked, whole = [row for row in reading.rows if row.tally.marks], completed(settings)
    if not marked or whole.rule not in (None, "slots"):
        return settings
    if are_words([row.guess for row in marked]) and whole.symbols is None:
        if whole.game is None:
            reading.assumed.append("the game wordle")
        return settings.over(Settings(game=None if whole.game else "wordle", rule="slots"))
    if whole.rule is None and all(row.tally.may_be_counts for row in marked):
        if any(any(row.tally.marks) for row in marked):
            reading.assumed.append("the marks are key pegs, which do not stand for places")
        return settings
    reading.assumed += ["a mark for each place"] * (whole.rule is None)
    return settings.but(rule="slots")


def won_game(guesses: list[str], settings: Settings, counting: Counting | None) -> Puzzle:
    """A game from its guesses alone: the last one was the secret."""
    assumed = ["the last guess won"]
    if completed(settings).game is None and not settings.symbols and are_words(guesses):
        settings = settings.but(game="wordle")
        assumed.insert(0, "the game wordle")
    game, more = infer_game(settings, guesses)
    codes = []
    for number, guess in enumerate(guesses, 1):
        with blaming(_name(number, guess, None)):
            codes.append(game.read_played(guess))
    position = GameState(game, tuple(game.answer(codes[-1], code) for code in codes))
    puzzle = Puzzle.of(position, counting or Counting.EXACT_MISPLACED)
    return replace(puzzle, assumed=(*more, *assumed))


def _no_clues(first: Ignored) -> str:
    return f"No clue could be read. Line {first.line}, {quoted(first.text)}: {first.reason}. {_HOW}"


def _name(number: int, guess: str, line: int | None) -> str:
    return f"Clue {number} ({quoted(guess, 40)[1:-1]}{f', line {line}' if line else ''})"


def _read_guess(game: GameSpec, row: ParsedClue) -> Code:
    try:
        return game.read_played(row.guess)
    except BadInput as error:
        if (
            row.line
            and row.guess.isdigit()
            and len(row.guess) < game.pegs
            and "0" in game.alphabet.symbols
        ):
            raise BadInput(
                f"{text_of(error)} If a spreadsheet dropped a leading zero, put it back."
            ) from None
        raise


def _apply_statements(
    reading: Reading, settings: Settings, guesses: list[str]
) -> tuple[Settings, list[str], list[Ignored]]:
    stated: list[str] = []
    ignored: list[Ignored] = []
    for statement, line, text in reading.statements:
        try:
            settings, words = _apply(statement, settings, guesses)
            stated.append(words)
        except Unclear as error:
            ignored.append(Ignored(line, text, str(error)))
    return settings, stated, ignored


def _apply(statement: Statement, settings: Settings, guesses: list[str]) -> tuple[Settings, str]:
    """The settings with one more condition, and that condition in words."""
    subject, value = statement.subject, statement.values[0]
    game, _ = infer_game(settings, guesses)
    if subject == "length":
        if value != game.pegs and (guesses or completed(settings).pegs):
            raise Unclear(f"the codes here have {game.pegs} symbols, not {value}")
        return settings.but(pegs=value), f"{value} symbols long"
    if subject == "repeats":
        if settings.repeats not in (None, bool(value)):
            raise Unclear("an option or an earlier line says the opposite")
        if not value and game.pegs > len(game.alphabet):
            raise Unclear(f"{game.pegs} symbols out of {game.alphabet} cannot all differ")
        # The condition is on the secret: a puzzle's guesses often break it.
        free = not value and any(len({*code}) < len(code) for code in _codes(game, guesses))
        settings = settings.but(
            repeats=bool(value), guess_repeats=free or settings.get("guess_repeats")
        )
        return settings, "repeats allowed" if value else "no repeats"
    if not game.alphabet.is_digits:
        raise Unclear("it is about digits, and the symbols here are not digits")
    if subject == "leading zero" and value:
        return settings, "a leading zero allowed"
    if subject == "range":
        digits = Alphabet(DIGITS.symbols[value : statement.values[1] + 1])
        used = {game.alphabet.symbols[s] for code in _codes(game, guesses) for s in code}
        has_room = game.secrets.repeats or game.pegs <= len(digits)
        if completed(settings).symbols is None and used <= {*digits.symbols} and has_room:
            return settings.but(symbols=digits), f"digits {digits}"
    condition = _condition(statement)
    return settings.but(conditions=settings.conditions | {condition}), condition.describe()


def _condition(statement: Statement) -> Condition:
    value = statement.values[0]
    return {
        "leading zero": Condition("first", "123456789"),
        "range": Condition("digits", "".join(DIGITS.symbols[value : statement.values[-1] + 1])),
        "digit parity": Condition("digits", "13579" if value else "02468"),
        "parity": Condition("parity", "odd" if value else "even"),
        "sum": Condition("sum", str(value)),
    }[statement.subject]


def _codes(game: GameSpec, guesses: list[str]) -> Iterable[Code]:
    """The guesses that can be read; the others are refused later, by their numbers."""
    for guess in guesses:
        try:
            yield game.alphabet.read(guess, game.pegs)
        except BadInput:
            continue
