import os
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from random import Random

import click

from pegwise.challenge.arena import LEVELS, Arena, read_levels
from pegwise.challenge.client import Challenger
from pegwise.challenge.connection import Connection
from pegwise.cli.options import common
from pegwise.cli.render.output import notice, say, say_json, strong
from pegwise.errors import counted
from pegwise.limits import Limits


@click.group("challenge")
def command() -> None:
    """The gladiator challenge: guess which weapon each gladiator holds, over HTTP."""


@command.command("play")
@common.with_options(
    common.flag("--url", "The server. There is no default.", "URL", required=True),
    common.flag("--email", "Get a token for this address; else PEGWISE_TOKEN is used.", "E"),
    common.flag("--only-level", "Play this level and stop.", "N"),
    common.flag("--reset", "Go back to level 1 first."),
)
@common.seed_option
@common.limit_options(common.time_limit)
@common.json_option
def play(
    url: str,
    email: str | None,
    only_level: int | None,
    reset: bool,
    seed: int | None,
    limits: Limits,
    as_json: bool,
) -> None:
    """Play from the level that you have reached to the end, and print the hash."""
    with closing(Connection(url)) as server:
        server.sign_in(email, os.environ.get("PEGWISE_TOKEN"))
        challenger = Challenger(server, Random(seed), limits)
        try:
            challenger.play(only_level, reset)
        finally:
            if as_json:
                say_json(asdict(challenger.outcome))
    if not as_json:
        say(f"Won {counted(len(challenger.outcome.levels), 'level')}.")
        if challenger.outcome.hash:
            say(f"Hash: {strong(challenger.outcome.hash)}")


@command.command("serve")
@common.with_options(
    common.flag("--host", "The address to listen on (127.0.0.1).", "HOST", default="127.0.0.1"),
    common.flag("--port", "The port (8000); 0 takes a free one.", "N", default=8000),
    common.flag("--levels", "A JSON file of levels.", "FILE", type=common.FILE),
)
@common.seed_option
def serve(host: str, port: int, levels: Path | None, seed: int | None) -> None:
    """Run a server of the same protocol to practise on. It keeps its players in memory."""
    from pegwise.challenge.server import create_app, server_for
    from pegwise.listening import listening, url_of

    arena = Arena(read_levels(levels) if levels else LEVELS, seed)
    with listening(host, port) as listener:
        if not levels:
            notice("Only levels 1 and 6, and the size of level 4, are the original's own figures.")
        where = f"{counted(len(arena.levels), 'level')} at {url_of(host, listener)}"
        server_for(create_app(arena), lambda: say(f"Serving {where} (Ctrl-C stops).")).run(
            [listener]
        )
