"""The reader's front door: a whole text, or one clue from the command line."""

import re
from functools import partial

from pegwise.errors import BadInput, quoted
from pegwise.model.codes import Feedback
from pegwise.model.counting import Counting
from pegwise.model.game import GameSpec
from pegwise.model.inference import length_of
from pegwise.model.rules import RULES, Common, Grand, MarkingRule, Pegs, Rule
from pegwise.model.settings import Settings
from pegwise.puzzles.languages.language import Meaning
from pegwise.puzzles.parsing.feedback import Conventions, read_feedback
from pegwise.puzzles.parsing.layout import read_pieces
from pegwise.puzzles.parsing.lines import account_for, take_lines
from pegwise.puzzles.parsing.notations import read_notation
from pegwise.puzzles.parsing.pieces import pieces_of
from pegwise.puzzles.parsing.rows import MAX_CLUES, Hints, ParsedClue, Reading, check_clue_count
from pegwise.puzzles.parsing.tables import take_table
from pegwise.puzzles.parsing.tally import Tally
from pegwise.puzzles.parsing.text import lines_of
from pegwise.puzzles.parsing.words import languages_for, meanings

_GAME_LINE = re.compile(r"(?i)game: *(\S.*)")
_PLAIN_CLUE = re.compile(r"\w+[\s,;=:]+[0-9]+[\s,;]+[0-9]+")


def read_text(text: str, settings: Settings) -> Reading:
    lines = lines_of(text)
    if len(lines) > MAX_CLUES:
        check_clue_count(sum(bool(_PLAIN_CLUE.fullmatch(line)) for line in lines))
    game, lines = _take_game(lines)
    settings = settings.over(Settings(game=game)).spelt_out()
    hints, rule, reading = _hints(settings, "\n".join(lines)), _rule_of(settings), Reading()
    is_marking = issubclass(rule, MarkingRule)
    if not is_marking:
        reading, lines = take_table(lines, hints)
    if is_marking or settings.vocabulary or settings.blanks:
        fields = Grand.fields if rule is Grand else ()
        rows, lines = take_lines(lines, hints, partial(_typed, rule=rule), fields)
        reading.extend(rows)
    if is_marking or settings.vocabulary:
        reading.extend(account_for(lines, hints))
    else:
        reading.extend(read_pieces(pieces_of(lines, hints.languages[0]), hints))
    reading.game = game
    reading.rows.sort(key=lambda row: row.line or 0)
    return reading


def read_clue(text: str, settings: Settings) -> Reading:
    """`GUESS=FEEDBACK`, with the feedback in any notation."""
    guess, _, feedback = text.replace("＝", "=").partition("=")
    settings = settings.spelt_out()
    tally = _typed(feedback, length_of(guess, settings.symbols), _rule_of(settings))
    if not guess.strip() or tally is None:
        raise BadInput(
            f"{quoted(text)} is not a clue. Write GUESS=FEEDBACK, such as 1122=1,0 "
            "(1 exact, 0 misplaced) or 1122=win."
        )
    return Reading([ParsedClue(guess.strip(), tally, text)])


def read_reply(text: str, game: GameSpec, counting: Counting) -> Feedback | None:
    """One feedback that can occur in the game, in any notation. `None` is a win."""
    tally = _typed(text, game.pegs, type(game.rule))
    if tally is None:
        rule, guess = game.rule, game.guesses.code_at(game.guesses.size // 7)
        example = rule.write(counting.write(rule.score(game.secrets.code_at(0), guess), rule))
        raise BadInput(
            f"{quoted(text)} is not a feedback. Give {counting.legend(rule)}, such as {example}, "
            "or win."
        )
    feedback = Conventions([tally], game.rule, counting).settle(tally)
    if feedback is not None and (objection := game.objection(feedback)):
        raise BadInput(objection)
    return feedback


def _typed(text: str, pegs: int, rule: type[Rule]) -> Tally | None:
    text = " ".join(lines_of(text))
    if numbers := rule.read(text):
        return Tally(numbers)
    if re.fullmatch(r" *(?:-[0-9]+ *, *-?[0-9]+|[0-9]+ *, *-[0-9]+) *", text):
        return None  # A negative count, not a dash before or between the numbers.
    tally = read_notation(text) or read_feedback(text, pegs, languages_for(text), 0)
    return tally or (_one_number(text) if rule is Common else None)


def _one_number(text: str) -> Tally | None:
    """`two`, or `2 letters`: with only one thing to count, no more need be said."""
    words = meanings(re.sub(r"(?i)\bletters?\b", "", text), languages_for(text)[0])
    return Tally((words[0].value,)) if [w.meaning for w in words] == [Meaning.NUMBER] else None


def _rule_of(settings: Settings) -> type[Rule]:
    return RULES.get(settings.rule, Pegs) if isinstance(settings.rule, str) else Pegs


def _hints(settings: Settings, text: str) -> Hints:
    if settings.game is not None and not settings.words:  # Else the clues may say the length.
        game = settings.build()
        return Hints(languages_for(text), game.pegs, game.alphabet, len(game.rule.fields))
    numbers = {"pegs": 2, "slots": 0}.get(_rule_of(settings).name, 1)
    pegs = None if settings.words else settings.pegs
    return Hints(languages_for(text), pegs, settings.symbols, numbers)


def _take_game(lines: list[str]) -> tuple[str | None, list[str]]:
    """A line `GameSpec: bulls` names the game. `GameSpec: with Anna` is only a title."""
    for at, line in enumerate(lines):
        if named := _GAME_LINE.fullmatch(line):
            try:
                Settings(game=named[1]).spelt_out()
            except BadInput:
                continue
            return named[1], [*lines[:at], "", *lines[at + 1 :]]
    return None, lines
