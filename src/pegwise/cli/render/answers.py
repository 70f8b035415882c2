"""The answer to a puzzle, and the diagnosis when there is none, in words."""

import shutil
import textwrap

from pegwise.cli.render.output import say, say_table, strong
from pegwise.errors import amount, counted, listed
from pegwise.model.codes import Code
from pegwise.model.game import Clue
from pegwise.puzzles.diagnosis.diagnose import Diagnosis
from pegwise.puzzles.diagnosis.repairs import MAX_REPAIRS, Repair
from pegwise.puzzles.proofs.explanation import Line
from pegwise.puzzles.puzzle import Puzzle
from pegwise.puzzles.solve import Answer
from pegwise.search.large.cp_sat import INSTALL, has_solver

_MOST_SHOWN = 5


def say_clues(answer: Answer) -> None:
    puzzle = answer.puzzle
    rows = [
        (
            number,
            line or "",
            puzzle.game.show(clue.guess),
            _told(puzzle, clue),
            "?" if left is None else left,
        )
        for number, (clue, line, left) in enumerate(
            zip(puzzle.clues, puzzle.lines, answer.remaining, strict=True), 1
        )
    ]
    header = ("Clue", "Line", "Guess", "Read as", "Codes left")
    if any(puzzle.lines):
        say_table(header, rows, ">><<>")
    else:
        say_table((header[0], *header[2:]), [(row[0], *row[2:]) for row in rows], "><<>")


def say_solutions(answer: Answer) -> None:
    puzzle, codes = answer.puzzle, answer.solutions
    if not answer.is_counted:
        proof = "" if has_solver() else f" For a proof, install OR-Tools. {INSTALL}"
        say(f"Found {counted(answer.count, 'code')}; the list may be incomplete.{proof}")
        _say_codes(puzzle, codes)
    elif answer.count == 1 and codes:
        say(f"The code is {strong(puzzle.show(codes[0]))}. It is the only one that fits.")
    else:
        fit = f"{counted(answer.count, 'code')} {'fits' if answer.count == 1 else 'fit'}"
        fit += ", so the answer is not the only one" * (answer.count > 1)
        some = f". The first {len(codes):,} (--limit shows more)" * (0 < len(codes) < answer.count)
        say(f"{strong(fit)}{some}{':' if codes else '.'}")
        _say_codes(puzzle, codes)
    if strict := answer.without_repeats:
        say(f"Without repeats (--no-repeats), {_fitting(puzzle, strict.count, strict.first)}.")
    if puzzle.clues and (spare := answer.unneeded) is not None:
        were = "were" if spare[1:] else "was"
        say(
            f"{_clues(spare).capitalize()} {were} not needed."
            if spare
            else "Every clue was needed."
        )
    if puzzle.ignored:
        say(f"This answer ignores {_numbered('line', tuple({i.line: 0 for i in puzzle.ignored}))}.")


def say_lies(puzzle: Puzzle, codes: list[Code]) -> None:
    """For each of a few codes, which clues were false if it is the secret."""
    for code in codes if puzzle.game.lies and len(codes) <= _MOST_SHOWN else []:
        wrong = puzzle.misscored(code).items()
        lies = [f"clue {number} was a lie (truly {_told(puzzle, true)})" for number, true in wrong]
        say(f"If it is {puzzle.show(code)}, {listed(lies or ['no clue was a lie'])}.")


def failure(answer: Answer) -> str:
    if not answer.puzzle.game.secrets.size:
        return "No code meets the conditions, even before any clue. Check them."
    if not answer.is_counted:
        return "Found no code that fits in the time, though there may be one. Raise --timeout."
    if lies := answer.puzzle.game.lies:
        return (
            f"No code fits with at most {counted(lies, 'lie')}. Check the clues, or raise --lies."
        )
    if None in answer.remaining:
        return "No code fits: the clues contradict each other."
    return f"No code fits: nothing is left after clue {answer.remaining.index(0) + 1}."


def say_diagnosis(puzzle: Puzzle, diagnosis: Diagnosis) -> None:
    sets = diagnosis.conflicts.sets
    size = "The smallest conflict" if diagnosis.conflicts.smallest else "A conflict (best found)"
    more = "; and more" * (len(sets) > _MOST_SHOWN)
    alone = " alone, which no code can give" * (len(sets[0]) == 1)
    say(f"{size}: {'; or '.join(map(_clues, sets[:_MOST_SHOWN]))}{more}{alone}.")
    for each in diagnosis.reinterpretations:
        option = f" ({each.option})" if each.option else ""
        fits = _fitting(puzzle, each.count, each.codes)
        say(strong(f"Every clue holds if {each.description}{option}") + f": then {fits}.")

    if diagnosis.repairs:
        _say_repairs(puzzle, diagnosis)


def _say_repairs(puzzle: Puzzle, diagnosis: Diagnosis) -> None:
    first, *others = diagnosis.repairs
    slips = "are the likely slips" if len(first.changes) > 1 else "is the likely slip"
    lead = "Otherwise " * bool(diagnosis.reinterpretations) + _clues(tuple(first.changes))
    told = "; ".join(_told(puzzle, clue) for clue in first.changes.values())
    say(f"{strong(f'{lead.capitalize()} {slips}')}: as {told} it leaves {_left(puzzle, first)}.")
    if others:
        say("Other repairs, likeliest first:")
    for repair in others[:_MOST_SHOWN]:
        changes = (f"clue {number} as {_told(puzzle, c)}" for number, c in repair.changes.items())
        say(f"  {'; '.join(changes)} leaves {_left(puzzle, repair)}")
    if len(others) > _MOST_SHOWN:
        over = "over " * (len(diagnosis.repairs) == MAX_REPAIRS)
        say(f"  and {over}{len(others) - _MOST_SHOWN:,} more (--json lists them)")


def say_check(puzzle: Puzzle, code: Code, wrong: dict[int, Clue], as_secret: bool) -> None:
    """How a code stands to the clues: as the true secret, or as an answer that was ruled out."""
    shown = puzzle.show(code)
    if not wrong:
        say(
            f"With {shown} as the secret, every clue was scored right."
            if as_secret
            else f"{shown} fits every clue."
        )
    for number, true in wrong.items():
        clue = puzzle.clues[number - 1]
        name = f"Clue {number} ({puzzle.game.show(clue.guess)})"
        scores = f"{_told(puzzle, true)}, not {_told(puzzle, clue)}"
        if as_secret:
            say(f"{name} was scored wrongly: against {shown} it is {scores}.")
        else:
            say(f"{name} rules out {shown}: it would have scored {scores}.")


def say_proof(lines: list[Line]) -> None:
    width = max(min(shutil.get_terminal_size().columns, 100), 40)
    for number, line in enumerate(lines, 1):
        start = f"{number:>3}. {'  ' * line.depth}"
        say(
            textwrap.fill(
                line.text, width, initial_indent=start, subsequent_indent=" " * len(start)
            )
        )
    if not lines:
        say("  The clues settle no symbol and no place.")


def _told(puzzle: Puzzle, clue: Clue) -> str:
    return puzzle.counting.describe(clue.feedback, puzzle.game.rule) + " (a win)" * clue.won


def _numbered(noun: str, numbers: tuple[int, ...]) -> str:
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def _clues(numbers: tuple[int, ...]) -> str:
    return _numbered("clue", numbers)


def _some(puzzle: Puzzle, count: int, codes: list[Code], most: int) -> str:
    joint = ", " if puzzle.game.alphabet.is_compact and not puzzle.in_colours else "; "
    return joint.join([*map(puzzle.show, codes[:most]), *["..."] * (count > min(most, len(codes)))])


def _left(puzzle: Puzzle, repair: Repair) -> str:
    return f"{counted(repair.count, 'code')} ({_some(puzzle, repair.count, repair.codes, 3)})"


def _fitting(puzzle: Puzzle, count: int, codes: list[Code]) -> str:
    if count == 1 and codes:
        return f"only {strong(puzzle.show(codes[0]))} fits"
    if not codes:
        return f"{amount(count)} fit" if count else "no code fits"
    return f"{counted(count, 'code')} fit: {_some(puzzle, count, codes, 10)}"


def _say_codes(puzzle: Puzzle, codes: list[Code]) -> None:
    shown = list(map(puzzle.show, codes))
    in_a_row = 1 if not shown or " " in shown[0] else max(78 // (len(shown[0]) + 2), 1)
    rows = ("  " + "  ".join(shown[at : at + in_a_row]) for at in range(0, len(shown), in_a_row))
    if shown:
        say("\n".join(rows))
