"""What is promised to users: names, keywords, flags, JSON fields and routes.

`surface.txt` has a line for each. After a release, lines are only ever added. To add them, run
this file as a script.
"""

import inspect
import json
import os
import tempfile
from collections import defaultdict
from contextlib import chdir
from dataclasses import fields, is_dataclass
from pathlib import Path

import click
from click.testing import CliRunner

import pegwise
from pegwise.cli.main import program
from pegwise.gym import CodebreakingEnv
from pegwise.operations.players import StrategyOptions
from pegwise.web.app import create_app
from pegwise.web.server_limits import ServerLimits

PINNED = Path(__file__).parent / "surface.txt"
RUNS = [
    "score 1234 1122",
    "solve 682=1,0 614=0,1 206=0,2 --explain --why-not 123 --secret 042",
    "solve BYGPR=0,5 PRBGY=1,0",
    "solve 123=1,2 132=3,1 --feedback total,exact",
    "solve 123=1,0 456=2,0",
    "solve 12=1,0 21=2,0 --lies 1",
    "solve puzzle.txt",
    "solve 123=0,0 456=0,0 789=0,0 012=1,0 100=2,0 --no-repeats --guess-repeats",
    "next",
    "crack",
    "scoreboard",
    "evaluate --game 3x3 --strategy consistent",
    "compare --game 3x3 knuth consistent",
    "optimal --game 3x3 --out tree.json",
    "verify tree.json",
    "static --game 2x3",
    "generate --game lock --seed 1",
    "review 1122=win",
    "scores",
]


def commands(group=program, path="pegwise"):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def python_names():
    def keywords(name, function):
        yield name
        for word in inspect.signature(function).parameters:
            plays = word == "options" and name in ("evaluate", "compare", "Position.suggest")
            words = StrategyOptions.__annotations__ if plays else [word]
            yield from (f"{name}({each})" for each in words if each != "self")

    for name in pegwise.__all__:
        thing = getattr(pegwise, name)
        if not inspect.isclass(thing):
            yield from keywords(name, thing)
            continue
        yield from keywords(name, thing) if name == "Match" else [name]
        members = {*vars(thing), *(f.name for f in (fields(thing) if is_dataclass(thing) else ()))}
        for member in (each for each in members if not each.startswith("_")):
            value = getattr(thing, member, None)
            is_method = inspect.isroutine(value)
            yield from keywords(f"{name}.{member}", value) if is_method else [f"{name}.{member}"]
    yield from keywords("gym.CodebreakingEnv", CodebreakingEnv)


def json_fields():
    def paths(value, path):
        for each in value if isinstance(value, list) else []:
            yield from paths(each, path)
        for key in value if isinstance(value, dict) else []:
            if key.isidentifier():
                yield f"{path}.{key}"
                yield from paths(value[key], f"{path}.{key}")

    Path("puzzle.txt").write_text("713 1 0\n702 two are correct\n")
    CliRunner().invoke(program, ["play", "--seed", "3"], "5143\n")
    for args in map(str.split, RUNS):
        said = CliRunner().invoke(program, [*args, "--json"], "win\n").stdout
        yield from paths(json.loads(said), args[0])


def routes():
    described = create_app(None, ServerLimits()).openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            yield from (f"{method.upper()} {path} {p['name']}" for p in route.get("parameters", []))
    for name, schema in described["components"]["schemas"].items():
        yield from (f"{name}.{field}" for field in schema.get("properties", []))


def surface():
    flags = (
        f"{name} {flag}"
        for name, command in commands()
        for option in command.params
        for flag in (*option.opts, *option.secondary_opts)
    )
    kinds = {"python": python_names(), "flag": flags, "json": json_fields(), "http": routes()}
    return sorted({f"{kind} {line}" for kind, lines in kinds.items() for line in lines})


def test_the_public_surface_is_the_pinned_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pinned, now = set(PINNED.read_text().splitlines()), set(surface())
    assert not pinned - now, "These were promised."
    assert not now - pinned, "These would become promises. If that is meant, pin them."


def test_an_option_is_of_one_kind_on_every_command():
    kinds = defaultdict(set)
    for _, command in commands():
        for option in (each for each in command.params if isinstance(each, click.Option)):
            for flag in option.opts:
                kinds[flag].add((option.metavar, option.is_flag))
    assert not {flag: each for flag, each in kinds.items() if len(each) > 1}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["PEGWISE_DATA_DIR"] = folder
        lines = surface()
    PINNED.write_text("\n".join(lines) + "\n")
