from pathlib import Path

import click

from pegwise.cli import options
from pegwise.cli.output import say
from pegwise.play.database import data_folder


@click.command("serve")
@options.with_options(
    options.option(
        "--host", "Where to listen (127.0.0.1: this computer only).", "HOST", default="127.0.0.1"
    ),
    options.option(
        "--port", "8000; 0 takes any free one.", "N", default=8000, type=click.IntRange(0, 65535)
    ),
    options.option("--database", "Keep games and scores in this file.", "FILE", type=options.FILE),
)
def command(host: str, port: int, database: Path | None) -> None:
    """Start the web app: solve, play and compete in a browser."""
    from pegwise.web.bounds import Bounds
    from pegwise.web.server import serve

    path = database or data_folder() / "server.db"
    serve(host, port, path, Bounds(), lambda url: say(f"Pegwise is at {url} (Ctrl-C stops it)"))
