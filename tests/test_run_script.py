"""What run.py asks of uv. CI runs it for real."""

import runpy
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCRIPT = runpy.run_path(str(ROOT / "run.py"))


def test_every_extra_can_be_added_and_keeps_the_others():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(SCRIPT["EXTRAS"]) == set(project["optional-dependencies"])
    [step] = SCRIPT["steps"](["add", "plot", "gym"])
    assert step[-3:] == ["--inexact", "--extra=plot", "--extra=gym"]


@pytest.mark.parametrize("names", [[], ["plott"], ["plot", "--help"]])
def test_a_missing_or_unknown_extra_is_told_the_names(names, capsys):
    with pytest.raises(SystemExit, match="2"):
        SCRIPT["steps"](["add", *names])
    assert "pictures, cp-sat, plot, cluster, gym" in capsys.readouterr().err
