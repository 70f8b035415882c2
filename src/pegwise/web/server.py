"""Run the application until it is told to stop."""

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pegwise.listening import HttpServer, listening, url_of
from pegwise.play.database import Database
from pegwise.web.app import create_app
from pegwise.web.server_limits import ServerLimits

_MOST_CONNECTIONS = 4000


def serve(
    host: str, port: int, path: Path, limits: ServerLimits, ready: Callable[[str], None]
) -> None:
    """`ready` is given the address."""
    with listening(host, port) as listener, closing(Database(path, for_server=True)) as database:
        app = create_app(database, limits)

        def on_start() -> None:
            gc.freeze()  # Else each full collection walks all the imports, and moves wait.
            ready(url_of(host, listener))

        server = HttpServer(
            app,
            on_start,
            lambda: app.state.service.rooms.release(),
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=int(limits.work_seconds) + 1,
        )
        server.run([listener])
