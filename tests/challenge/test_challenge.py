"""The client against the server, over loopback, faults included."""

import json
import socket
import threading

import httpx
import pytest

from pegwise import evaluate
from pegwise.challenge import protocol
from pegwise.challenge.arena import LEVELS, Arena
from pegwise.challenge.protocol import Level
from pegwise.challenge.server import create_app, server_for
from pegwise.listening import listening, url_of

SMALL = (Level(4, 6, 8, 1), Level(3, 5, 6, 2), Level(2, 4, 4, 1))


class Faulty:
    """The practice server on a thread. It logs each request, and lets a test change the reply."""

    def __init__(self, levels, fault):
        self.arena, self.fault, self.log = Arena(levels, seed=1), fault, []
        self.app, ready = create_app(self.arena), threading.Event()
        listener = listening("127.0.0.1", 0)
        self.url, self.http = url_of("127.0.0.1", listener), server_for(self, ready.set)
        self.thread = threading.Thread(target=self.http.run, args=([listener],))
        self.thread.start()
        ready.wait()

    async def __call__(self, scope, receive, send):
        request, messages = (scope["method"], scope["path"]), []
        self.log.append((*request, scope["client"]))

        async def keep(message):
            messages.append(message)

        await self.app(scope, receive, keep)
        status, content = messages[0]["status"], messages[1]["body"]
        if request[0] == "POST" and "level" in request[1]:
            content = self.fault(sum(entry[:2] == request for entry in self.log), content)
        await send({"type": "http.response.start", "status": status})
        if content is not None:  # Without a body, the connection is dropped.
            await send({"type": "http.response.body", "body": content})


@pytest.fixture
def serve():
    servers = []

    def serve(levels=SMALL, fault=lambda guesses, content: content):
        servers.append(Faulty(levels, fault))
        return servers[-1]

    yield serve
    for server in servers:
        server.http.should_exit = True
        server.thread.join()


def play(server, *more):
    return (
        "challenge",
        "play",
        "--url",
        server.url,
        "--email",
        "a@example.org",
        "--time-limit",
        0.05,
        *more,
    )


def token_of(server):
    return server.arena.respond("POST", "api-auth-token", None, {"email": "a@example.org"})[1][
        "Auth-Token"
    ]


def test_it_wins_every_level_over_one_connection(serve, run):
    server = serve(LEVELS[:4])
    result = run(*play(server, "--json", "--seed", 1))
    outcome, token = json.loads(result.stdout), token_of(server)
    assert [len(level["guesses"]) for level in outcome["levels"]] == [1, 2, 2, 2]
    assert outcome["hash"] == server.arena.respond("GET", "hash", token, {})[1]["hash"]
    assert len({address for *_, address in server.log}) == 1
    assert token not in result.output


def test_five_of_ten_in_seven_guesses():
    result = evaluate("5x10n", max_guesses=7)
    assert sum(result.histogram[:7]) >= 0.999 * result.games


def test_it_resumes_and_resets(serve, ask, monkeypatch):
    server = serve()

    def levels(outcome):
        return [level["level"] for level in outcome["levels"]]

    assert levels(ask(*play(server, "--only-level", 2), status=1)) == []
    assert ask(*play(server, "--only-level", 1))["hash"] is None
    monkeypatch.setenv("PEGWISE_TOKEN", token_of(server))
    rest = ask("challenge", "play", "--url", server.url)
    assert levels(rest) == [2, 3]
    assert ask(*play(server)) == {"levels": [], "hash": rest["hash"]}
    assert levels(ask(*play(server, "--reset"))) == [1, 2, 3]


@pytest.mark.parametrize(
    "reply", [None, b"<html>Bad gateway</html>", json.dumps({"error": protocol.TOO_SLOW}).encode()]
)
def test_after_a_lost_reply_the_level_starts_again(serve, ask, reply):
    server = serve(SMALL[:1], lambda guesses, content: reply if guesses == 1 else content)
    assert ask(*play(server))["levels"][0]["attempts"] == 2
    methods = [method for method, path, _ in server.log if path == "/level/1/"]
    assert methods[methods.index("POST") + 1] == "GET"


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (b"<html>Oops</html>", "an HTML page"),
        (b'{"response": [2, 2]}', "contradict"),
        (b'{"response": [1, 3]}', "cannot occur"),
        (b'{"response": "\\u001b[2J"}', "cannot occur"),
        (b"{}", "makes no sense"),
    ],
)
def test_a_server_that_is_always_wrong_gets_five_tries(serve, run, reply, said):
    result = run(*play(serve(fault=lambda *_: reply)))
    assert result.exit_code == 1
    assert "lost 5 times" in result.stderr
    assert said in result.stderr
    assert "\x1b" not in result.output


def test_an_echoed_token_is_not_printed(serve, run):
    server = serve(fault=lambda *_: json.dumps({"error": f"bad token {token_of(server)}"}).encode())
    assert "bad token [token]" in run(*play(server)).stderr


def test_a_refused_connection(run):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        result = run("challenge", "play", "--url", url, "--email", "a@example.org")
    assert result.exit_code == 1
    assert "Cannot connect" in result.stderr


@pytest.mark.parametrize("args", [[], ["--url", "nonsense"]])
def test_a_url_is_required(run, args):
    assert run("challenge", "play", "--email", "a@example.org", *args).exit_code == 2


def test_the_server_keeps_the_protocol(serve):
    server = serve((Level(2, 3, 1, 1), *SMALL))
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        assert "error" in client.get("/level/1/").json()
        client.headers.update(
            client.post("/api-auth-token/", data={"email": "b@example.org"}).json()
        )
        assert client.get("/level/2/").json() == {"error": protocol.LOCKED}
        assert "error" in client.get("/hash/").json()
        level = client.get("/level/1/").json()
        assert level == {"numGladiators": 2, "numWeapons": 3, "numGuesses": 1, "numRounds": 1}
        for bad in ([0, 0], [0], [0, 3], [True, 0], "01", None):
            assert "error" in client.post("/level/1/", json={"guess": bad}).json()
        secret = server.arena._players[client.headers["Auth-Token"]].round.secret
        assert client.post("/level/1/", json={"guess": secret[::-1]}).json() == {"response": [2, 0]}
        assert client.post("/level/1/", json={"guess": secret}).json() == {
            "error": protocol.TOO_MANY
        }
        server.arena.seconds = -1
        assert client.post("/level/1/", json={"guess": secret}).json() == {
            "error": protocol.TOO_SLOW
        }
        assert client.post("/level/1/", content=b"x" * 20_000).status_code == 413


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("levels", "not JSON from line 1"),
        ("[]", "not a list of levels"),
        ('{"format": 2, "levels": []}', "format"),
        ('[{"numGladiators": 4}]', "Level 1: numWeapons"),
        (json.dumps([Level(5, 4, 1, 1).as_json()]), "more gladiators"),
    ],
)
def test_a_bad_file_of_levels_is_refused(run, tmp_path, text, said):
    (tmp_path / "levels.json").write_text(text)
    result = run("challenge", "serve", "--port", 0, "--levels", tmp_path / "levels.json")
    assert result.exit_code == 2
    assert said in result.stderr


def test_it_resumes_on_a_server_that_refuses_finished_levels(serve, ask, monkeypatch):
    server = serve()
    for level in (1, 2):
        ask(*play(server, "--only-level", level))
    respond = server.arena.respond

    def strict(method, path, *more):
        is_finished = path in ("level/1/", "level/2/")
        return (403, {"error": "Finished."}) if is_finished else respond(method, path, *more)

    monkeypatch.setattr(server.arena, "respond", strict)
    assert [level["level"] for level in ask(*play(server))["levels"]] == [3]


def test_a_server_with_no_open_level_is_quoted(serve, run, monkeypatch):
    monkeypatch.setenv("PEGWISE_TOKEN", "stale")
    result = run("challenge", "play", "--url", serve().url)
    assert (result.exit_code, 'refused level 1: "Send the header' in result.stderr) == (1, True)


def test_fetching_the_level_keeps_the_rounds_won_unless_one_is_under_way():
    arena = Arena((Level(2, 4, 4, 3),))
    (token,) = arena.respond("POST", "api-auth-token", None, {"email": "a@example.org"})[1].values()

    def fetch_and_guess(step):
        arena.respond("GET", "level/1", token, {})
        guess = list(arena._players[token].round.secret[::step])
        return arena.respond("POST", "level/1", token, {"guess": guess})[1].get("roundsLeft")

    assert [fetch_and_guess(step) for step in (1, 1, -1, 1)] == [2, 1, None, 2]
