"""Proxies and certificates. The one proxy is our own, and only it sees the server's name."""

import os
import socket
import threading
from contextlib import closing

import httpx
import pytest

from pegwise.challenge.connection import Connection, NoReply
from pegwise.challenge.transport import certificates_for, proxy_for
from pegwise.errors import BadInput

SERVER = httpx.URL("http://challenge.invalid")
REPLY = b'HTTP/1.1 200 OK\r\nContent-Length: 13\r\n\r\n{"hash": "h"}'
SOCKS_HANDSHAKE = [b"\5\0", b"\5\0\0\1" + bytes(6)]


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def proxy():
    """Start one that answers each message with the next of these, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def answer(replies):
            with listener.accept()[0] as client:
                for reply in replies:
                    client.recv(4096)
                    client.sendall(reply)

        def start(replies):
            threading.Thread(target=answer, args=[replies], daemon=True).start()
            return f"127.0.0.1:{listener.getsockname()[1]}"

        yield start


@pytest.mark.parametrize("scheme", ["", "http://", "socks://", "socks5://", "socks5h://"])
def test_a_proxy_is_used_whatever_else_the_environment_holds(proxy, monkeypatch, scheme):
    replies = [*SOCKS_HANDSHAKE, REPLY] if "socks" in scheme else [REPLY]
    monkeypatch.setenv("ALL_PROXY", scheme + proxy(replies))
    monkeypatch.setenv("HTTPS_PROXY", "ftp://unused")
    monkeypatch.setenv("no_proxy", "localhost,::1/128,127.0.0.0/8,[::1]")
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    with closing(Connection(str(SERVER))) as connection:
        assert connection.ask_once("GET", "hash/") == {"hash": "h"}


@pytest.mark.filterwarnings(
    "ignore::pytest.PytestUnraisableExceptionWarning", "ignore::ResourceWarning"
)
@pytest.mark.parametrize("reply", [REPLY, b"\5\xff"])
def test_a_proxy_that_fails_is_named_without_its_password(proxy, monkeypatch, reply):
    monkeypatch.setenv("ALL_PROXY", f"socks5://ann:secret@{proxy([reply])}")
    with (
        closing(Connection(str(SERVER))) as connection,
        pytest.raises(NoReply, match=r"through the proxy 127\.0\.0\.1:"),
    ):
        connection.ask_once("GET", "hash/")


def test_loopback_and_the_hosts_of_no_proxy_are_reached_directly(monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:9")
    assert (bool(proxy_for(SERVER)), proxy_for(httpx.URL("http://[::1]:80"))) == (True, None)
    monkeypatch.setenv("no_proxy", "::1/128,.invalid")
    assert proxy_for(SERVER) is None


@pytest.mark.parametrize("value", ["socks4://ann:secret@host:1", "http://host:port"])
def test_a_proxy_that_cannot_be_used_is_one_message(monkeypatch, value):
    monkeypatch.setenv("http_proxy", value)
    with pytest.raises(BadInput, match=r"^The proxy in HTTP_PROXY cannot be used"):
        proxy_for(SERVER)


@pytest.mark.parametrize("name", ["gone.pem", __file__])
def test_a_stale_file_of_certificates_is_one_message(monkeypatch, name):
    monkeypatch.setenv("SSL_CERT_FILE", name)
    with pytest.raises(BadInput, match="SSL_CERT_FILE names"):
        certificates_for(SERVER.copy_with(scheme="https"))
