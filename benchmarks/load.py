"""Many games at once against `pegwise serve`, then a kill, and a count of the moves kept.

    python benchmarks/load.py [--games 200] [--seconds 60] [--heavy]

The players share the machine with the server. Each moves by the clock, and a move's time runs from
when it was due, so a slow reply cannot hide the wait behind it.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))
from serving import Server

HEAVY = {"game": "6x10", "clues": [{"guess": "001122", "feedback": [1, 1]}]}


class Connection:
    """Bare HTTP: a full client would take more of the two cores than the server does."""

    async def open(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, path, body=None, token=None):
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{'POST' if content else 'GET'} /api/{path} HTTP/1.1", "Host: 127.0.0.1"]
        lines += ["Content-Type: application/json", f"Content-Length: {len(content)}"]
        lines += [f"Authorization: Bearer {token}"] * bool(token)
        self.writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = int(head.split("content-length: ")[1].split()[0])
        return int(head.split()[1]), json.loads(await self.reader.readexactly(length))


class Load:
    def __init__(self, server):
        self.server, self.times, self.statuses, self.acknowledged = server, [], Counter(), {}

    async def play(self, number, began):
        rng, connection = random.Random(number), await Connection().open(int(self.server.port))
        due, match = began + rng.random(), None
        while True:
            if not match or match["phase"] == "over":
                status, match = await connection.ask("matches", {"name": f"Player {number}"})
                self.statuses[status] += 1
                seat, guesses = (match["id"], match["token"]), []
            await asyncio.sleep(due - time.perf_counter())
            move = {"kind": "guess", "code": "".join(rng.choices("123456", k=4))}
            status, match = await connection.ask(f"matches/{seat[0]}/moves", move, seat[1])
            self.times.append(time.perf_counter() - due)
            self.statuses[status] += 1
            self.acknowledged[seat] = guesses = [*guesses, move["code"]]
            due += 1

    async def burden(self):
        """One search of some seconds after another, so that a worker is never idle."""
        connection = await Connection().open(int(self.server.port))
        while True:
            await connection.ask("scoreboard", HEAVY)

    async def run(self, games, seconds, heavy):
        began = time.perf_counter() + 1
        work = [self.play(number, began) for number in range(games)]
        tasks = list(map(asyncio.create_task, [*work, *([self.burden()] if heavy else [])]))
        await asyncio.sleep(seconds + 1)
        self.failed = sum(task.done() for task in tasks)
        self.server.kill()  # In the middle of the moves.
        await asyncio.gather(*tasks, return_exceptions=True)

    async def lost(self):
        connection, lost = await Connection().open(int(self.server.port)), 0
        for (match, token), guesses in self.acknowledged.items():
            _, view = await connection.ask(f"matches/{match}", token=token)
            kept = [row["guess"]["text"] for row in view["seats"][0]["rows"]]
            lost += kept[: len(guesses)] != guesses
        connection.writer.close()
        return lost


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--heavy", action="store_true", help="keep a large request running too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "load.db") as server:
        load = Load(server)
        asyncio.run(load.run(options.games, options.seconds, options.heavy))
        server.start()
        lost = asyncio.run(load.lost())
    errors = load.failed + sum(count for status, count in load.statuses.items() if status >= 400)
    centiles = statistics.quantiles(load.times, n=100)
    times = ", ".join(
        f"{share}% within {1000 * centiles[share - 1]:.1f} ms" for share in (50, 95, 99)
    )
    print(f"{len(load.times):,} moves in {len(load.acknowledged):,} games: {times}.")
    print(f"{errors} errors; {lost} games lost a move to the kill.")
    sys.exit(bool(errors or lost))


if __name__ == "__main__":
    main()
