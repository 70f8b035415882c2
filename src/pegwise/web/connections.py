"""Take no more connections than the process may have open files."""

import json
import socket
import sys
from contextlib import suppress
from typing import Any

MOST_CONNECTIONS = 4000

_BUSY = json.dumps({"error": "The server has all the visitors that it can take. Try again soon."})
_REFUSAL = (
    "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nRetry-After: 1\r\n"
    f"Connection: close\r\nContent-Length: {len(_BUSY)}\r\n\r\n{_BUSY}"
).encode()


class _CappedListener(socket.socket):
    """Uvicorn's own limit accepts every connection first, and so runs out of files all the same."""

    ceiling: int

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if connection.fileno() < self.ceiling:  # A new file gets the lowest number that is free.
            return connection, address
        with connection:
            connection.setblocking(False)
            with suppress(OSError):
                connection.recv(65_536)  # To close it unread would discard the reply.
            with suppress(OSError):
                connection.send(_REFUSAL)
        raise ConnectionAbortedError  # To asyncio, a visitor who has gone away.


def capped(listener: socket.socket) -> socket.socket:
    """Half of the files are for connections, since each may need a page opened for it."""
    if sys.platform == "win32":  # Its sockets are not files.
        return listener
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_CONNECTIONS
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    limited = _CappedListener(fileno=listener.detach())
    limited.ceiling = files // 2
    return limited
