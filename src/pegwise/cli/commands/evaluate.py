from pathlib import Path

import click

from pegwise.cli.options import common, players
from pegwise.cli.options.games import game_options
from pegwise.cli.render.output import notice, say, say_game, say_json, strong
from pegwise.cli.render.results import as_fields, mean_of, say_histogram
from pegwise.errors import printable
from pegwise.games.building import build_game
from pegwise.limits import Limits
from pegwise.model.settings import Settings
from pegwise.operations.evaluate import coverage, evaluate
from pegwise.operations.players import Player


@click.command("evaluate")
@game_options
@players.player_options
@players.sample_option
@players.codemaker_option
@common.seed_option
@common.with_options(common.tree_out)
@common.limit_options(common.time_limit)
@common.json_option
def command(
    settings: Settings,
    player: Player,
    sample: int | None,
    codemaker: str,
    seed: int | None,
    out: Path | None,
    limits: Limits,
    as_json: bool,
) -> None:
    """Play a strategy against every secret, each game to its end.

    For example: pegwise evaluate --game super --strategy knuth
    """
    game = build_game(player.completing(settings))
    result = evaluate(game, player, sample, seed, limits, codemaker, out)
    if as_json:
        say_json({"game": str(game), **as_fields(result)})
    else:
        say_game(game)
        opening = f", opening with {result.opening}," if result.opening else ""
        against = coverage(game, [result], sample)
        say(f"Strategy {printable(result.strategy)}{opening} against {against}.\n")
        say_histogram(result.histogram)
        summary = f"Total {result.total}, mean {mean_of(result)}, worst {result.worst}"
        say(f"\n{strong(summary)}, in {result.seconds:.2f} s.")
    if out:
        notice(f"Saved the tree in {printable(str(out))}.")
