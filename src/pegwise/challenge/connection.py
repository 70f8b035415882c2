"""Requests to a challenge server, over one connection. The token appears in no message."""

import json
import time
from typing import Any

import httpx
from socksio import SOCKSError

from pegwise.challenge.protocol import TOKEN
from pegwise.challenge.transport import certificates_for, proxy_for
from pegwise.errors import BadInput, PegwiseError, quoted

_SECONDS = 8.0
_MOST_BYTES = 100_000
_TRIES = 3


class ChallengeFailed(PegwiseError):
    """The challenge was lost, or its server cannot be played against."""


class NoReply(ChallengeFailed):
    """A request may or may not have reached the server."""


class Connection:
    def __init__(self, url: str) -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise BadInput(f"{quoted(url)} is no URL. Write it in full: http://127.0.0.1:8000")
        proxy = proxy_for(address)
        kept = httpx.Limits(keepalive_expiry=None)  # Planning a level can outlast the usual 5 s.
        transport = httpx.HTTPTransport(verify=certificates_for(address), limits=kept, proxy=proxy)
        self._client = httpx.Client(base_url=address, timeout=_SECONDS, transport=transport)
        self._where, self._token = address.netloc.decode(), ""
        if proxy:
            self._where += f" through the proxy {proxy.url.netloc.decode()}"

    def close(self) -> None:
        self._client.close()

    def sign_in(self, email: str | None, token: str | None) -> None:
        if email:
            reply = self.ask("POST", "api-auth-token/", {"email": email})
            token = reply.get(TOKEN)
            if not isinstance(token, str):
                raise ChallengeFailed(
                    f"The server gave no token: {self.tell(reply)}. Check --email."
                )
        if not token or not (token.isascii() and token.isprintable()) or token != token.strip():
            raise BadInput("Give --email, or a token in the environment variable PEGWISE_TOKEN.")
        self._token = self._client.headers[TOKEN] = token

    def ask(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        """For a request that does no harm if it arrives twice."""
        for _ in range(_TRIES - 1):
            try:
                return self.ask_once(method, path, body)
            except NoReply:
                continue
        return self.ask_once(method, path, body)

    def ask_once(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        """The body of the reply, whatever its status: the protocol's statuses are not on record."""
        content, deadline = b"", time.monotonic() + _SECONDS  # httpx times only each read.
        try:
            with self._client.stream(method, path, json=body) as response:
                for chunk in response.iter_bytes():
                    if len(content := content + chunk) > _MOST_BYTES:
                        break
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("")
        except (httpx.ConnectError, httpx.ProxyError, SOCKSError) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise ChallengeFailed(
                    f"The certificate of {self._where} is not trusted. Check --url, "
                    "or name the certificate of its issuer in SSL_CERT_FILE."
                ) from None
            raise NoReply(
                f"Cannot connect to {self._where}. Check --url, and that it is up."
            ) from None
        except httpx.HTTPError as error:
            raise NoReply(
                f"No reply from {self._where} ({type(error).__name__}). Try again."
            ) from None
        try:
            reply = json.loads(content)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            kind = "an HTML page" if content.lstrip().startswith(b"<") else "something else"
            raise NoReply(
                f"{self._where} answered with {kind} (status {response.status_code}) and not the "
                "challenge's JSON. Check --url, or try again later."
            )
        return reply

    def tell(self, reply: dict[str, Any], field: str = "error", longest: int = 200) -> str:
        """What a server said, safe to print even if it echoes the token."""
        text = str(reply.get(field, reply))
        return quoted(text.replace(self._token, "[token]") if self._token else text, longest)
