"""What stands before every request: where it is from, its size, its rate, and its headers."""

import time
from collections import OrderedDict
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.web.origins import host_objection, site_objection
from pegwise.web.server_limits import MAX_BODY, MAX_PICTURE, Rate, Refusal

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_MOST_BUCKETS = 100_000


class Buckets:
    """A bucket of tokens for each client. Only the event loop may call it."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def take(self, client: object) -> None:
        now = time.monotonic()
        tokens, then = self._buckets.pop(client, (self._rate.burst, now))
        tokens = min(tokens + (now - then) * self._rate.each_second, self._rate.burst)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens), now
        if len(self._buckets) > _MOST_BUCKETS:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise Refusal(429, "Too many requests. Wait a moment, and try again.")


class Guard:
    """With `hosts`, it answers only to those names and to loopback."""

    def __init__(self, app: ASGIApp, hosts: Collection[str] | None) -> None:
        self.app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers["Cache-Control"] = "no-store" if "/api/" in scope["path"] else "no-cache"
            await send(message)

        if objection := self._objection(scope):
            await JSONResponse({"error": objection}, 403)(scope, receive, send_with_headers)
            return
        most = MAX_PICTURE if scope["path"].endswith("/api/picture") else MAX_BODY
        body = await _body(scope, receive, most)
        if body is None:
            picture = f"A picture has at most {most // 10**6} MB. Crop it, or send a smaller one."
            other = f"This request has at most {most // 1000:,} kB. Send less."
            error = {"error": picture if most == MAX_PICTURE else other}
            await JSONResponse(error, 413)(scope, receive, send_with_headers)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        if self._hosts is not None and (objection := host_objection(headers, self._hosts)):
            return objection
        return None if scope["method"] in ("GET", "HEAD") else site_objection(headers)


async def _body(scope: Scope, receive: Receive, most: int) -> bytes | None:
    """`None` as soon as it is known to be too long, whatever length it claims."""
    claimed = Headers(scope=scope).get("content-length", "0")
    if len(claimed) > 9 or int(claimed) > most:
        return None
    body, is_more = bytearray(), True
    while is_more and len(body) <= most:
        message = await receive()
        body += message.get("body", b"")
        is_more = message.get("more_body", False)
    return bytes(body) if len(body) <= most else None
