"""Saves and scores: nothing is lost, and no file is harmed."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pegwise.play.config import MatchConfig
from pegwise.play.database import VERSION, Database
from pegwise.play.match import MatchState
from pegwise.play.seats import Seat
from pegwise.play.store import Overtaken, Saved, Store

PLAY = ("play", "--seed", 3)  # The code is 5143.


def test_scores_rank_unassisted_games_first_and_mark_the_others(run, ask):
    run(*PLAY, "--name", "Ann", stdin="1122\n1344\n5143\n")
    run(*PLAY, "--name", "Ben", stdin="hint\n5143\n")
    run("play", "--seed", 4, stdin="1111\ngive up\n")
    (game,) = ask("scores", "--game", "classic")["games"]
    assert [(s["name"], s["guesses"], s["aids"]) for s in game["best"]] == [
        ("Ann", 3, []),
        ("Ben", 1, ["hints", "replay"]),
    ]
    assert [game[f] for f in ("played", "won", "mean", "streak", "assisted")] == [3, 2, 2, 0, 1]
    assert "assisted (hints, replay)" in run("scores").stdout
    assert ask("scores", "--game", "bulls")["games"] == []


def test_review_takes_the_last_game_or_a_file(run, ask, tmp_path):
    assert run("review").exit_code == 1
    run(*PLAY, stdin="1122\n1344\n5143\n")
    (path := tmp_path / "game.txt").write_text("1122 1 0\n1344 1 2\n5143 4 0\n")
    found = ask("review", "--time-limit", 60)
    assert found == ask("review", path, "--game", "classic", "--time-limit", 60)
    assert [(m["before"], m["after"]) for m in found["moves"]] == [(1296, 256), (256, 21), (21, 1)]
    assert (found["par"], found["exact"]) == (pytest.approx(5625 / 1296), True)


@pytest.mark.parametrize(
    ("first", "then", "said"),
    [
        ((PLAY, "1122\n"), "5143\n", "cracked it in 2 guesses"),
        ((("crack", "--feedback", "total,exact"), "2,1\n"), "2,1\nwin\n", "guess 3"),
        ((("duel", "A", "B"), "1111\n2222\n2222\n"), "3333\n", "A wins the round"),
    ],
)
def test_each_kind_of_game_resumes(run, first, then, said):
    args, lines = first
    assert "--resume" in run(*args, stdin=lines).stdout
    assert said in run(args[0], "--resume", stdin=then).stdout
    assert run(args[0], "--resume").exit_code == 1


def test_a_game_with_its_own_words_resumes_without_the_file(run, tmp_path):
    (path := tmp_path / "words.txt").write_text("kissa\nsäile\n", "utf-8")
    run("play", "--game", "jotto", "--words", path)
    path.unlink()
    assert "You cracked it" in run("play", "--resume", stdin="kissa\nsäile\nn\n").stdout


def newer(path):
    Database(path).close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {VERSION + 1}")


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def cut_short(path):
    Database(path).close()
    path.write_bytes(path.read_bytes()[:9000])


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (newer, "newer Pegwise"),
        (foreign, "another program"),
        (cut_short, "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_reported_and_untouched(run, data_folder, spoil, told):
    spoil(path := data_folder / "games.db")
    before = path.read_bytes()
    played = run(*PLAY, stdin="5143\n")
    assert (played.exit_code, told in played.stderr, "cracked" in played.stdout) == (0, True, True)
    for args in (["scores"], ["play", "--resume"]):
        assert (run(*args).exit_code, told in run(*args).stderr) == (2, True)
    assert (path.read_bytes(), list(data_folder.iterdir())) == (before, [path])


def test_play_goes_on_where_nothing_can_be_written(run, tmp_path, monkeypatch):
    (tmp_path / "home").write_text("A file stops even root from making a folder here.")
    monkeypatch.setenv("PEGWISE_DATA_DIR", str(tmp_path / "home" / "data"))
    result = run(*PLAY, stdin="1122\n5143\n")
    assert (result.stderr.count("without saving"), "cracked" in result.stdout) == (1, True)


def test_a_full_disk_loses_only_the_move_that_did_not_fit(tmp_path):
    with closing(Database(tmp_path / "full.db")) as database:
        store, match = (
            Store(database),
            MatchState.begin(MatchConfig.from_id("classic@1"), Seat("Ann")),
        )
        first = store.save(Saved.new(match), match)
        database.rows("PRAGMA max_page_count = 1")
        with pytest.raises(ValueError, match="full"):  # noqa: PT012
            for _ in range(100):
                store.save(Saved.new(match), match)
        assert store.load(first.id) == first


def test_a_stale_copy_cannot_overwrite_a_newer_move(tmp_path):
    with closing(Database(tmp_path / "two.db")) as database:
        store, match = (
            Store(database),
            MatchState.begin(MatchConfig.from_id("classic@1"), Seat("Ann")),
        )
        saved = store.save(Saved.new(match), match)
        store.save(saved, match)
        with pytest.raises(Overtaken):
            store.save(saved, match)


def test_programs_at_once_all_get_their_scores_in(ask):
    command = [sys.executable, "-m", "pegwise", "play", "--game", "1x1"]
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE) | {"stdout": subprocess.DEVNULL}
    runs = [subprocess.Popen(command, text=True, **pipes) for _ in range(4)]
    for each in runs:
        each.stdin.write("1\nn\ny\n" * 9 + "1\n")
        each.stdin.flush()
    assert [each.communicate(timeout=60)[1] for each in runs] == [""] * 4
    assert ask("scores")["games"][0]["won"] == 40
