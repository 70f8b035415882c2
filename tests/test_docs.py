"""The examples in the README and the manual, run as they stand. `...` matches anything."""

import doctest
import re
import shlex
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

import pegwise
from pegwise.games.registry import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROMPTED = re.compile(r"(?m)^(?:Guess \d+ of \d+:|Feedback:|Which\?|.*\[y/N\]) (.+)$")


def blocks(kind):
    pattern = re.compile(rf"^```{kind}\n(.*?)^```", re.M | re.S)
    return [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, text in enumerate(pattern.findall(page.read_text("utf-8")), 1)
    ]


@pytest.fixture(autouse=True)
def _in_a_scratch_clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    with patch.dict(GAMES):  # An example may register a game.
        yield


@pytest.mark.parametrize("text", blocks("console"))
def test_commands(text, run):
    for example in re.split(r"^\$ ", text, flags=re.M)[1:]:
        command, expected = example.split("\n", 1)
        typed = "".join(f"{line}\n" for line in PROMPTED.findall(expected))
        printed = run(*shlex.split(command)[1:], stdin=typed).output
        printed = re.sub(r"(?m)^(Assumed: .*|Compiling .*|.*: \d+%)\n", "", printed)
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("text", blocks("pycon"))
def test_python(text):
    test = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists()


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    assert all(getattr(pegwise, name) and f"`{name}`" in manual for name in pegwise.__all__)
