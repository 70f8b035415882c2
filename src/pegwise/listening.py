"""Serve an ASGI application with Uvicorn. The web app and the challenge's server share this."""

import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from pegwise.errors import BadInput, option, quoted


class HttpServer(uvicorn.Server):
    """`on_start` is called once requests are taken, and `on_stop` before the last ones end."""

    def __init__(
        self,
        app: ASGIApp,
        on_start: Callable[[], None],
        on_stop: Callable[[], None] = lambda: None,
        **config: Any,
    ) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", server_header=False, **config))
        self._on_start, self._on_stop = on_start, on_stop

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stop()
        await super().shutdown(sockets)


def url_of(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def listening(host: str, port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, UnicodeError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).split(" (")[0].lower()
        raise BadInput(
            f"Cannot listen on {quoted(host)}, port {port}: {reason}. "
            f"Change {option('port')} or {option('host')}."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener
