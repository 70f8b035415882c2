"""Run the application until it is told to stop."""

import gc
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import uvicorn

from pegwise.errors import BadInput, quoted
from pegwise.play.database import Database
from pegwise.web.app import create_app
from pegwise.web.server_limits import ServerLimits

_MOST_CONNECTIONS = 4000


def serve(
    host: str, port: int, path: Path, limits: ServerLimits, ready: Callable[[str], None]
) -> None:
    """`ready` is given the address. Port 0 takes any that is free."""
    with _listening(host, port) as listener, closing(Database(path, for_server=True)) as database:
        app = create_app(database, limits)

        class Server(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                gc.freeze()  # Else each full collection walks all the imports, and moves wait.
                ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")

            async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
                app.state.service.rooms.release()
                await super().shutdown(sockets)

        config = uvicorn.Config(
            app,
            log_level="warning",
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=int(limits.work_seconds) + 1,
        )
        Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).split(" (")[0].lower()
        raise BadInput(
            f"Cannot listen on {quoted(host)}, port {port}: {reason}. Change --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener
