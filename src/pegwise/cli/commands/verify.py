from dataclasses import asdict
from pathlib import Path

import click

from pegwise.cli.options import common
from pegwise.cli.render.output import say, say_game, say_json, strong
from pegwise.errors import Contradiction, counted
from pegwise.limits import Limits
from pegwise.operations.trees import load_tree, strategy_tree, verify


@click.command("verify")
@click.argument("path", metavar="TREE", type=common.FILE)
@common.limit_options()
@common.json_option
def command(path: Path, limits: Limits, as_json: bool) -> None:
    """Replay a saved tree against every secret, with the plain scorer."""
    tree = load_tree(path)
    verdict = verify(tree, limits)
    if as_json:
        say_json({"game": tree.game, **asdict(verdict)})
    elif verdict.valid:
        say_game(strategy_tree(tree).start.game)
        figures = f"total {verdict.total}, mean {verdict.mean:.4f}, worst {verdict.worst}"
        say(f"{strong('Valid')}: it wins {counted(verdict.games, 'game')}; {figures}.")
    if not verdict.valid:
        against = f" against the secret {verdict.secret}" if verdict.secret else ""
        raise Contradiction(f"The tree fails{against}: {verdict.reason}.")
