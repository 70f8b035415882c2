from dataclasses import fields
from pathlib import Path

import click

from pegwise import files
from pegwise.cli.options import common
from pegwise.cli.options.clues import clues_argument, read_puzzle, say_reading
from pegwise.cli.render.output import notice, say, say_json, strong
from pegwise.cli.render.results import say_histogram
from pegwise.errors import BadInput, NotFound, counted, printable
from pegwise.evaluation.optimum import Optimum, optimum_of
from pegwise.limits import Limits
from pegwise.model.counting import Counting
from pegwise.model.settings import Settings
from pegwise.search.exact.objective import OBJECTIVES, SearchOptions, read_first, usual_objective
from pegwise.search.exact.optimise import optimise

_BOUNDS = {
    "mean": "No total is below {}",
    "worst": "No worst case is below {}",
    "wins": "No strategy loses fewer than {}",
}
_STOPS = {"timeout": "Out of time", "interrupt": "Stopped", "cluster": "The cluster was lost"}


@click.command("optimal")
@clues_argument
@common.game_options
@common.counting_option
@common.with_options(
    common.option(
        "--objective",
        f"One of {', '.join(OBJECTIVES)} (mean; with lies, worst).",
        "NAME",
        OBJECTIVES,
    ),
    common.option("--max-guesses", "Win within N guesses in all, clues included.", "N"),
    common.option("--consistent", "Guess only codes that could be the secret."),
    common.option("--first", "Make this guess first.", "GUESS"),
    common.option("--width", "Try only the N likeliest guesses at each position: no proof.", "N"),
    common.tree_out,
    common.option(
        "--checkpoint", "Save the work here, and resume from it.", "FILE", type=common.FILE
    ),
    common.option("--scheduler", "Work on the Dask cluster at this address.", "ADDRESS"),
)
@common.limit_options(common.timeout)
@common.json_option
def command(
    clues: tuple[str, ...],
    settings: Settings,
    counting: Counting | None,
    objective: str | None,
    max_guesses: int | None,
    consistent: bool,
    first: str | None,
    width: int | None,
    out: Path | None,
    checkpoint: Path | None,
    scheduler: str | None,
    limits: Limits,
    as_json: bool,
) -> None:
    """Search for the best strategy, from the start or after some clues.

    Stopped by --timeout or Ctrl-C, it gives the best tree so far and a lower bound.
    For example: pegwise optimal --game classic --out tree.json
    """
    puzzle = read_puzzle(clues, settings, counting)
    start = puzzle.position()
    objective = usual_objective(start) if objective is None else objective
    search = SearchOptions(
        objective, max_guesses, consistent, read_first(start, first, consistent), width
    )
    if out:
        files.check_writable(out)
        if checkpoint and out.resolve() == checkpoint.resolve():
            raise BadInput("The tree would overwrite the checkpoint. Give --out another name.")
    result = optimum_of(optimise(start, search, limits, checkpoint, scheduler), search)
    if out:
        result.save_tree(out)
    say_reading(puzzle, as_json)
    if as_json:
        shown = {f.name: getattr(result, f.name) for f in fields(result) if f.repr}
        say_json({"game": str(puzzle.game), **shown})
    else:
        _say(result, search)
    if out:
        notice(f"Saved the tree in {printable(str(out))}.")
    if result.stopped == "interrupt":
        raise KeyboardInterrupt
    if objective != "wins" and result.wins < result.games:
        raise NotFound(
            f"Found no strategy that always wins within {max_guesses}; there may be one."
        )


def _say(result: Optimum, search: SearchOptions) -> None:
    say(f"Guess {strong(result.opening)} first.\n")
    say_histogram(result.histogram)
    summary = f"Total {result.total}, mean {result.mean:.4f}, worst {result.worst}"
    if search.objective == "wins":
        summary = f"Wins {result.wins:,} of {counted(result.games, 'game')} in time. {summary}"
    say(f"\n{strong(summary)}, in {result.seconds:.2f} s.")
    if result.proven:
        aim = {"mean": "least mean", "worst": "least worst case", "wins": "most wins"}
        terms = [
            f" within {search.max_guesses} guesses" if search.max_guesses else "",
            " with possible guesses only" if search.consistent else "",
            " after that first guess" if search.first else "",
        ]
        say(f"Proven: the {aim[search.objective]}{''.join(terms)}.")
    else:
        why = f"{_STOPS[result.stopped]}. " if result.stopped else ""
        bound = _BOUNDS[search.objective].format(result.lower_bound)
        say(f"{why}This is the best found, and not proven. {bound}.")
