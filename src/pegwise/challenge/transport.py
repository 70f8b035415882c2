"""The way to a challenge server: through the user's proxy, and with the user's certificates."""

import os
import ssl
from urllib.request import getproxies, proxy_bypass

import httpx

from pegwise.errors import BadInput, quoted

_LOOPBACK = ("127.0.0.1", "localhost", "::1")  # No proxy can reach those.


def proxy_for(address: httpx.URL) -> httpx.Proxy | None:
    """Left to itself, httpx would fail on any setting that it cannot parse, even an unused one."""
    proxies = getproxies()
    kind = address.scheme if address.scheme in proxies else "all"
    if kind not in proxies or address.host in _LOOPBACK or proxy_bypass(address.netloc.decode()):
        return None
    scheme, _, rest = proxies[kind].rpartition("://")
    scheme = {"": "http", "socks": "socks5"}.get(scheme, scheme)  # GNOME writes socks://.
    try:
        return httpx.Proxy(f"{scheme}://{rest}")
    except (httpx.InvalidURL, ValueError):
        raise BadInput(  # The value is not shown, since it may hold a password.
            f"The proxy in {kind.upper()}_PROXY cannot be used. Write it as http://HOST:PORT or "
            "socks5://HOST:PORT, or unset that variable."
        ) from None


def certificates_for(address: httpx.URL) -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context(trust_env=address.scheme == "https")
    except OSError:
        path = quoted(os.environ.get("SSL_CERT_FILE", ""), 200)
        raise BadInput(
            f"SSL_CERT_FILE names {path}, which is no file of certificates. "
            "Correct that variable, or unset it."
        ) from None
