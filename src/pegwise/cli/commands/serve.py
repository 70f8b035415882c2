from pathlib import Path

import click

from pegwise.cli.options import common
from pegwise.cli.render.output import say
from pegwise.play.database import data_folder


@click.command("serve")
@common.with_options(
    common.flag(
        "--host", "Where to listen (127.0.0.1: this computer only).", "HOST", default="127.0.0.1"
    ),
    common.flag(
        "--port", "8000; 0 takes any free one.", "N", default=8000, type=click.IntRange(0, 65535)
    ),
    common.flag("--database", "Keep games and scores in this file.", "FILE", type=common.FILE),
    common.flag(
        "--allow-host",
        "Also answer to this name, as a proxy may pass it on.",
        "NAME",
        multiple=True,
    ),
)
def command(host: str, port: int, database: Path | None, allow_host: tuple[str, ...]) -> None:
    """Start the web app: solve, play and compete in a browser."""
    from pegwise.web.server import serve
    from pegwise.web.server_limits import ServerLimits

    path = database or data_folder() / "server.db"
    serve(
        host,
        port,
        path,
        ServerLimits(),
        lambda url: say(f"Pegwise is at {url} (Ctrl-C stops it)"),
        allow_host,
    )
