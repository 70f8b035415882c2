"""Evaluate several strategies on the same secrets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pegwise.errors import BadInput, printable
from pegwise.limits import Limits
from pegwise.model.game import GameSpec
from pegwise.operations.evaluate import Evaluation, coverage, mean_text, new_seed, play_all
from pegwise.operations.plot import check_plot, save_plot
from pegwise.strategies.catalogue import Player, check_players

COMPARED = ("simple", "knuth", "expected", "entropy", "parts")
COLUMNS = ("Strategy", "Opening", "Games won in 1, 2, ...", "Total", "Mean", "Worst")
_MOST_SHOWN = 12


def compare(
    game: GameSpec,
    players: Sequence[Player],
    sample: int | None,
    seed: int | None,
    limits: Limits,
    codemaker: str = "fixed",
    plot: Path | None = None,
) -> list[Evaluation]:
    """`plot` is where to save a picture of the results."""
    check_players(game, *players)
    if plot:
        if not players:
            raise BadInput("There is nothing to plot. Name a strategy.")
        check_plot(plot)
    seed = new_seed() if seed is None else seed
    played = (play_all(game, player, sample, seed, limits, codemaker) for player in players)
    results = [replace(result, _plan=None) for result in played]
    if plot:
        save_plot(results, f"{game}, against {coverage(game, results, sample)}", plot)
    return results


def as_row(result: Evaluation) -> tuple[object, ...]:
    """Its cells under `COLUMNS`."""
    won = ", ".join(map(str, result.histogram[:_MOST_SHOWN]))
    won += ", ..." if result.worst > _MOST_SHOWN else ""
    name, opening = printable(result.strategy), result.opening or "varies"
    return name, opening, won, str(result.total), mean_text(result), result.worst
