"""Groups of options that mean the same on every command.

Each group is a decorator that adds its options and hands the command one object for them all.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pegwise.cli.render.progress import progress_on_stderr
from pegwise.errors import counted
from pegwise.limits import MIB, Limits
from pegwise.model.alphabet import Alphabet
from pegwise.model.counting import Counting
from pegwise.model.rules import RULES
from pegwise.model.settings import PRESETS, Settings, parse_grid
from pegwise.model.words import WordList

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

FILE = click.Path(path_type=Path, readable=False)


def option(
    names: str, help: str, metavar: str | None = None, usual: Iterable[str] = (), **more: Any
) -> click.Option:
    """A flag, unless it has a `metavar`. `N` is a whole number. A shell offers `usual` values."""
    if values := list(usual):
        more["shell_complete"] = lambda _, __, begun: [v for v in values if v.startswith(begun)]
    if metavar == "N":
        more.setdefault("type", int)
    return click.Option(names.split(), help=help, metavar=metavar, is_flag=not metavar, **more)


def with_options(*options: click.Parameter) -> Decorator:
    def decorate(command: Command) -> Command:
        vars(command).setdefault("__click_params__", []).extend(reversed(options))
        return command

    return decorate


def group(name: str, build: Callable[..., object], *options: click.Option) -> Decorator:
    """Options whose values go to `build`, whose result the command gets as `name`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**values: Any) -> None:
            mine = {str(each.name): values.pop(str(each.name)) for each in options}
            command(**values, **{name: build(**mine)})

        return with_options(*options)(gathered)

    return decorate


def _settings(
    symbols: str | None, no_leading_zero: bool, grid: str | None, words: Path | None, **plain: Any
) -> Settings:
    for flag in ("guess_repeats", "blanks", "any_letters"):
        plain[flag] = plain[flag] or None
    return Settings(
        symbols=None if symbols is None else Alphabet.parse(symbols),
        leading_zero=False if no_leading_zero else None,
        grid=None if grid is None else parse_grid(grid),
        words=None if words is None else _word_list(words),
        **plain,
    )


def _word_list(path: Path) -> WordList:
    words = WordList.load(path)
    if words.skipped:
        lines = counted(words.skipped, "item")
        click.echo(f"Skipped {lines} of the word list with a space, digit or sign.", err=True)
    return words


game_options = group(
    "settings",
    _settings,
    option("--game", f"{', '.join(PRESETS)}, or a size: 5x8, 4x10n (no repeats).", "NAME", PRESETS),
    option("--pegs", "The length of a code.", "N"),
    option("--symbols", "Such as 0-9, a-f, RGBYOP or 'red,green,Paris blue'.", "S"),
    option("--repeats/--no-repeats", "Whether a symbol may occur twice.", default=None),
    option("--guess-repeats", "Guesses may repeat symbols although secrets do not."),
    option("--no-leading-zero", "No code starts with 0."),
    option("--blanks", "A guess may leave places empty, written _."),
    option("--lies", "Up to N feedbacks may be false.", "N"),
    option("--level", "The level of digitmind, 1 to 7.", "N"),
    option("--rule", f"How a guess is scored: {', '.join(RULES)}.", "NAME", RULES),
    option("--words", "Play with the words in this file.", "FILE", type=FILE),
    option("--any-letters", "In a word game, a guess need not be a word."),
    option("--shapes", "In grand, how many shapes; --symbols are its colours.", "N"),
    option("--grid", "In grid, rows by columns, such as 2x3.", "RxC"),
)

counting_option = group(
    "counting",
    lambda feedback: None if feedback is None else Counting.parse(feedback),
    option(
        "--feedback",
        "How you count: exact,misplaced (default), misplaced,exact, exact,total or total,exact.",
        "ORDER",
        (way.value for way in Counting),
    ),
)

json_option = with_options(option("--json as_json", "Print JSON and nothing else."))
seed_option = with_options(option("--seed", "Make chance repeatable.", "N"))
time_limit = option(
    "--time-limit seconds", "Seconds to aim for on each guess.", "SECONDS", type=float
)
tree_out = option(
    "--out", "Save the tree: .json, .txt (Knuth) or .dot (Graphviz).", "TREE", type=FILE
)
timeout = option("--timeout seconds", "Stop after this many seconds in all.", "SECONDS", type=float)


def limit_options(*time: click.Option) -> Decorator:
    """Threads, memory, and a time option if one is given. Progress goes to standard error."""

    def build(threads: int | None, memory: int | None, seconds: float | None = None) -> Limits:
        usual = Limits()
        return Limits(
            seconds,
            usual.threads if threads is None else threads,
            usual.memory if memory is None else memory * MIB,
            click.get_current_context().with_resource(progress_on_stderr()),
        )

    return group(
        "limits",
        build,
        *time,
        option("--threads", "Threads to use (default: one a core).", "N"),
        option("--memory", f"Memory limit (default: {Limits().memory // MIB}).", "MIB", type=int),
    )
