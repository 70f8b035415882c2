"""Trees as files."""

import json

import pytest

import plain
from pegwise import evaluate, optimal, verify
from pegwise.games.building import parse_game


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
        ('{"format": 3}', "format 3"),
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
