from dataclasses import asdict

import click

from pegwise.cli.options import common
from pegwise.cli.options.clues import clues_argument, read_puzzle, say_reading
from pegwise.cli.render import answers
from pegwise.cli.render.output import notice, say, say_json
from pegwise.errors import BadInput, Contradiction, NotFound
from pegwise.limits import Limits
from pegwise.model.codes import Code
from pegwise.model.counting import Counting
from pegwise.model.settings import Settings
from pegwise.puzzles.proofs.explanation import Line, explain
from pegwise.puzzles.puzzle import Puzzle
from pegwise.puzzles.report import as_changes, report
from pegwise.puzzles.solve import USUAL_LIMIT, Answer, solve


@click.command("solve")
@clues_argument
@common.game_options
@common.counting_option
@common.with_options(
    common.option("--explain explained", "Show a proof, step by step."),
    common.option("--why-not", "Name the clues that rule out this code.", "CODE"),
    common.option("--secret", "Name the clues that were scored wrongly.", "CODE"),
    common.option("--limit", f"List at most N codes ({USUAL_LIMIT}).", "N", default=USUAL_LIMIT),
)
@common.limit_options(common.timeout)
@common.json_option
def command(
    clues: tuple[str, ...],
    settings: Settings,
    counting: Counting | None,
    explained: bool,
    why_not: str | None,
    secret: str | None,
    limit: int,
    limits: Limits,
    as_json: bool,
) -> None:
    """Find the codes that fit a puzzle. With no CLUE, paste one.

    A CLUE is GUESS=FEEDBACK, a file with a puzzle as people post it, or - for standard input.
    For example: pegwise solve 713=1,0 702=0,1 357=0,2
    """
    puzzle = read_puzzle(clues or ("-",), settings, counting).require_clues()
    doubted, revealed = _code(puzzle, why_not, "--why-not"), _code(puzzle, secret, "--secret")
    answer = solve(puzzle, limit, limits)
    proof = _proof(puzzle, limits) if explained else None
    say_reading(puzzle, as_json)
    if as_json:
        say_json(_as_fields(answer, proof, doubted, revealed))
    else:
        _say(answer, proof, doubted, revealed)

    puzzle.position()  # Refuses a feedback that cannot occur, now that its repairs are shown.
    if not answer.count:
        raise (Contradiction if answer.is_counted else NotFound)(answers.failure(answer))
    if revealed and not puzzle.position().allows(revealed):
        raise Contradiction(f"The clues contradict the secret {puzzle.game.write(revealed)}.")


def _code(puzzle: Puzzle, text: str | None, option: str) -> Code | None:
    """A code that the rules or the conditions bar is still a fair thing to ask about."""
    try:
        return None if text is None else puzzle.game.read_code(text)
    except BadInput as error:
        raise BadInput(f"{option}: {error}") from None


def _proof(puzzle: Puzzle, limits: Limits) -> list[Line] | None:
    try:
        return explain(puzzle.game, puzzle.clues, limits) if puzzle.game.secrets.size else []
    except BadInput as error:
        notice(str(error))  # The answer itself is still worth having.
        return None


def _as_fields(
    answer: Answer, proof: list[Line] | None, doubted: Code | None, revealed: Code | None
) -> dict[str, object]:
    game, fields = answer.puzzle.game, asdict(report(answer))
    if proof is not None:
        fields["explanation"] = list(map(asdict, proof))
    for name, code in (("why_not", doubted), ("secret", revealed)):
        if code:
            changes = as_changes(answer.puzzle.misscored(code))
            objection = game.secret_objection(code)
            fields[name] = {
                "code": game.write(code),
                "changes": list(map(asdict, changes)),
                "objection": objection,
            }
    return fields


def _say(
    answer: Answer, proof: list[Line] | None, doubted: Code | None, revealed: Code | None
) -> None:
    puzzle = answer.puzzle
    if puzzle.clues:
        say()
        answers.say_clues(answer)
    if proof is not None:
        say()
        answers.say_proof(proof)
    say()
    if answer.count:
        answers.say_solutions(answer)
        answers.say_lies(puzzle, answer.solutions)
    elif answer.diagnosis and not revealed:
        answers.say_diagnosis(puzzle, answer.diagnosis)
    elif puzzle.game.secrets.size and answer.is_counted and not (revealed or puzzle.game.lies):
        say("This game is too large to search for the slip. Give --secret if you know it.")
    for code, as_secret in ((doubted, False), (revealed, True)):
        if code:
            answers.say_check(puzzle, code, puzzle.misscored(code), as_secret)
            if objection := puzzle.game.secret_objection(code):
                say(f"It cannot be the secret: it {objection}.")
