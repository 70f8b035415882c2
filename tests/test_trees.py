"""Trees as files, the books, and static play."""

import json
from importlib.resources import files
from itertools import combinations

import pytest

import plain
from pegwise import Game, evaluate, optimal, static, verify
from pegwise.model.settings import parse_game


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "tree.json"
    optimal("3x4").save_tree(path)
    return path


def test_a_saved_tree_verifies_and_plays(ask, saved):
    assert ask("verify", saved).items() >= {"valid": True, "total": 206, "worst": 4}.items()
    assert ask("evaluate", "--strategy", saved)["total"] == 206
    tree = json.loads(saved.read_text())["tree"]
    reply = ask("next", "--strategy", saved, f"{tree['guess']}=1,0")
    assert reply["guess"] == tree["replies"]["1,0"]["guess"]


def test_a_tree_from_the_middle_of_a_game(ask, tmp_path):
    path, clues = tmp_path / "tree.json.gz", ("--game", "classic", "1122=1,0", "1344=0,1")
    result = ask("optimal", *clues, "--out", path)
    assert ask("verify", path).items() >= {"games": 44, "total": result["total"]}.items()
    assert ask("next", *clues, "--strategy", path)["guess"] == result["opening"]


def test_verify_names_the_first_secret_that_fails(ask, run, saved):
    document, game = json.loads(saved.read_text()), parse_game("3x4")
    del document["tree"]["replies"]["1,1"]
    saved.write_text(json.dumps(document))
    clue = game.clue(game.read_guess(document["tree"]["guess"]), (1, 1))
    verdict = ask("verify", saved, status=1)
    assert (verdict["valid"], verdict["secret"]) == (
        False,
        game.write(plain.candidates(game, [clue])[0]),
    )
    assert "no reply" in run("evaluate", "--strategy", saved).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_tree_saved_by_an_editor_reads_the_same(saved, encoding):
    text = json.dumps(json.loads(saved.read_text()), indent=2)
    saved.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert verify(saved).total == 206


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", '"format"'),
        ('{"format": 2}', "format 2"),
        ('{"format": 1, "game": "chess"}', "no game"),
        ('{"format": 1, "game": "3x4", "tree": {"guess": 123}}', '"guess"'),
        ('{"format": 1, "game": "3x4", "tree": {"guess": "129"}}', "not a symbol"),
        (
            '{"format": 1, "game": "3x4", "tree": {"guess": "123", "replies": {"x": {}}}}',
            "no feedback",
        ),
        (
            '{"format": 1, "game": "3x4", "clues": [{"guess": "123", "feedback": [9, 9]}]}',
            "cannot occur",
        ),
    ],
    ids=range(9),
)
def test_what_is_no_tree_is_refused(run, saved, text, said):
    saved.write_text(text)
    result = run("verify", saved)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_tree_is_played_only_in_its_own_game_and_on_its_own_path(run, saved):
    assert "is a strategy for 3x4" in run("next", "--game", "classic", "--strategy", saved).stderr
    assert "leaves the tree" in run("next", "--strategy", saved, "444=0,0").stderr


def test_knuths_notation(tmp_path):
    evaluate("classic", "knuth").save_tree(tmp_path / "tree.txt")
    lines = (tmp_path / "tree.txt").read_text().splitlines()
    assert lines[2:4] == ["1296(1122:", "  1,"]
    assert lines[4].startswith(
        "  16(1213: 0, 0, 0, 0, 0; 1, 4(1415), 3(1145), 0; 1, 3(4115), 3(1145); 1; 0)"
    )


def test_graphviz_has_every_guess(tmp_path):
    optimal('2x2/symbols=a",b\\').save_tree(tmp_path / "tree.dot")
    text = (tmp_path / "tree.dot").read_text()
    assert (text.count("[label="), text.count("->")) == (7, 3)
    assert '[label="a\\", a\\""]' in text


@pytest.mark.parametrize(("name", "most"), [("classic", 5625), ("bulls", 26274), ("super", 179273)])
def test_the_books(name, most):
    verdict = verify(files("pegwise") / "books" / f"{name}.json.gz")
    assert (verdict.valid, verdict.games) == (True, Game.parse(name).size)
    assert verdict.total <= most
    assert "book" in Game.parse(name).start().suggest().method


def test_auto_plays_the_book_whatever_the_symbols_are_called():
    assert evaluate("classic").total == evaluate("4x6/symbols=RGBYOP").total == 5625


def test_auto_searches_once_the_book_is_left():
    position = Game.parse("classic").start().after("6655", (1, 1)).after("6543", (1, 1))
    choice = position.suggest()
    assert "proven" in choice.method
    assert optimal(position, first=choice.guess).total == optimal(position).total


def test_auto_plays_to_win_within_a_limit():
    assert evaluate("classic", max_guesses=5).worst == 5
    assert (
        sum(evaluate("3x5", max_guesses=3).histogram[:3])
        == optimal("3x5", "wins", max_guesses=3).wins
    )


def identifies(game, guesses):
    secrets = plain.codes(game, game.secrets)
    return len({tuple(game.rule.score(s, g) for g in guesses) for s in secrets}) == len(secrets)


@pytest.mark.parametrize(
    "name",
    ["1x4", "2x3", "2x5", "3x3", "3x4", "4x2", "3x4n", "3x3/rule=exact", "2x5/rule=difference"],
)
def test_static_lists_are_least_where_they_are_said_to_be(name):
    game, play = parse_game(name), static(name)
    assert play.proven
    assert identifies(game, [game.read_guess(guess) for guess in play.guesses])
    shorter = combinations(plain.codes(game, game.guesses), len(play.guesses) - 1)
    assert not any(identifies(game, guesses) for guesses in shorter)


def test_static_play_on_the_classic_game(ask, monkeypatch):
    monkeypatch.setattr("pegwise.search.static.guess_lists._EFFORT", 4 * 10**9)
    game, play = parse_game("classic"), static("classic")
    assert len(play.guesses) == 6
    assert identifies(game, [game.read_guess(guess) for guess in play.guesses])
    greenwell = ["1221", "2354", "3311", "4524", "5656", "6643"]
    assert ask("static", "--game", "classic", *greenwell)["identifies"]
    assert not ask("static", "--game", "classic", *greenwell[1:], status=1)["identifies"]
