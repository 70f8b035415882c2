"""Refereeing `crack`."""

import json
import subprocess
import sys

import pytest

from pegwise import Game


@pytest.mark.parametrize(("board", "secret"), [("classic", "3632"), ("6x25n", "24,0,7,13,2,9")])
def test_a_program_can_referee_crack(board, secret):
    command = [
        sys.executable,
        "-m",
        "pegwise",
        "crack",
        "--game",
        board,
        "--json",
        "--time-limit",
        "0.05",
    ]
    game, guesses = Game.parse(board), []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as crack:
        for line in crack.stdout:
            guesses.append(json.loads(line)["guess"])
            print("{},{}".format(*game.score(secret, guesses[-1])), file=crack.stdin, flush=True)
    assert (crack.returncode, game.index_of(guesses[-1])) == (0, game.index_of(secret))


@pytest.mark.parametrize(
    ("replies", "status", "said"),
    [
        ("what\n3,1\n1A0B\nwin\n", 0, "Cracked at guess 2"),
        ("0,0\n0,0\n0,0\n", 1, "nothing is left after clue"),
        ("1,0\n", 0, "pegwise crack --resume"),
    ],
)
def test_a_person_can_referee_crack(run, replies, status, said):
    result = run("crack", stdin=replies)
    assert result.exit_code == status
    assert said in result.output
