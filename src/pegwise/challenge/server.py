"""An arena behind HTTP, for practice and for tests."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from pegwise.challenge.arena import Arena
from pegwise.challenge.protocol import TOKEN
from pegwise.listening import HttpServer

MAX_BODY = 10_000
_KEEP_ALIVE_SECONDS = 120  # A client may plan a level for a long time.


def create_app(arena: Arena) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.api_route("/{path:path}", methods=["GET", "POST"])
    async def respond(path: str, request: Request) -> JSONResponse:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_BODY:
                return JSONResponse({"error": f"A body has at most {MAX_BODY} bytes."}, 413)
        token = request.headers.get(TOKEN)
        status, document = arena.respond(request.method, path, token, _fields(body))
        return JSONResponse(document, status)

    return app


def server_for(app: ASGIApp, on_start: Callable[[], None]) -> HttpServer:
    return HttpServer(app, on_start, lifespan="off", timeout_keep_alive=_KEEP_ALIVE_SECONDS)


def _fields(content: bytes) -> dict[str, Any]:
    """JSON, or else a form, whatever the request calls it: clients of the original send both."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        return dict(parse_qsl(content.decode(errors="replace")))
    return document if isinstance(document, dict) else {}
