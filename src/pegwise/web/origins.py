"""Keep the pages of other sites from using the server through a visitor's browser."""

import ipaddress
import re
from collections.abc import Collection

from starlette.datastructures import Headers

from pegwise.errors import as_flag, quoted

_FORM_TYPES = ("", "application/x-www-form-urlencoded", "multipart/form-data", "text/plain")
"""Any page may send these anywhere. For other types a browser asks the server first."""


def host_objection(headers: Headers, allowed: Collection[str]) -> str | None:
    """Another site can point a name of its own at 127.0.0.1, but not an address or `localhost`."""
    name = re.sub(r":[0-9]*$", "", headers.get("host", "localhost")).lower().strip("[].")
    if name in allowed or name.rpartition(".")[2] == "localhost" or is_loopback(name):
        return None
    return (
        f"This server does not answer to the name {quoted(name)}. Open it as localhost, "
        f"or start it with {as_flag('allow_host', 'NAME')}."
    )


def site_objection(headers: Headers) -> str | None:
    """For a request that may change something. A program that is no browser names no site."""
    origin = headers.get("origin")
    if site := headers.get("sec-fetch-site"):
        is_ours = site in ("same-origin", "none")
    elif origin is None or origin.partition("://")[2] == headers.get("host"):
        is_ours = True
    else:  # Over plain HTTP a browser sends only the origin, and a proxy may have changed the host.
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        is_ours = "x-forwarded-for" in headers and kind not in _FORM_TYPES
    return None if is_ours else "Only Pegwise's own pages may send this. Open one of them."


def is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False
