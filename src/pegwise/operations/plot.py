"""A picture of a comparison. It needs the `plot` extra."""

import io
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from pegwise import files
from pegwise.errors import BadInput, how_to_install, listed, quoted
from pegwise.operations.evaluate import Evaluation

_KINDS = (".png", ".svg", ".pdf")
_MOST_BARS = 20


def check_plot(path: Path) -> None:
    """Refuse now what could not be saved after the games have been played."""
    if find_spec("matplotlib") is None:
        raise BadInput(f"Plots need Matplotlib. {how_to_install('plot')}")
    if path.suffix.lower() not in _KINDS:
        raise BadInput(f"The plot {quoted(str(path))} must end in {listed(_KINDS, 'or')}.")
    files.check_writable(path)


def save_plot(results: Sequence[Evaluation], title: str, path: Path) -> None:
    """The share of games won in each number of guesses, a series for each strategy."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure(figsize=(8, 4.5), dpi=150, layout="constrained")
    axes = figure.subplots()
    as_bars = max(result.worst for result in results) <= _MOST_BARS
    width = 0.8 / len(results)
    for number, result in enumerate(results):
        guesses = range(1, result.worst + 1)
        shares = [games / result.games for games in result.histogram]
        error = f" ± {result.stderr:.3f}" if result.stderr is not None else ""
        label = f"{result.strategy}: mean {result.mean:.3f}{error}, worst {result.worst}"
        if as_bars:
            axes.bar(
                [n - 0.4 + (number + 0.5) * width for n in guesses], shares, width, label=label
            )
        else:
            axes.plot(guesses, shares, label=label)
    if as_bars:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        axes.set_xscale("log")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(xlabel="Guesses", ylabel="Games")
    axes.set_title(title, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    for text in figure.legend(loc="outside lower center", ncols=2, frameon=False).get_texts():
        text.set_parse_math(False)
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower())
    files.write(path, picture.getvalue())
