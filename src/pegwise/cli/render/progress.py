"""Progress and notices on standard error: a bar in a terminal, else a line now and then."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from pegwise.errors import as_flag, worded

if TYPE_CHECKING:
    import rich.progress

_BAR_AFTER = 0.5  # Quick jobs show nothing, and never pay for importing Rich.
_BAR_EVERY = 0.1
_LINE_EVERY = 5.0


class _Display(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.in_terminal = sys.stderr.isatty()
        self.due = 0.0
        self.bar: rich.progress.Progress | None = None
        self.clear()

    def emit(self, record: logging.LogRecord) -> None:
        self.clear()
        click.echo(worded(getattr(record, "text", record.getMessage()), as_flag), err=True)

    def update(self, task: str, done: int, total: int) -> None:
        if time.monotonic() < self.due:
            return
        self.due = time.monotonic() + (_BAR_EVERY if self.in_terminal else _LINE_EVERY)
        if not self.in_terminal:
            click.echo(f"{task}: {done / total:.0%}", err=True)
            return
        self.bar = self.bar or _start_bar()
        self.bar.update(self.bar.task_ids[0], description=task, completed=done / total)

    def clear(self) -> None:
        """What comes next is a new job, which may well be quick."""
        self.due = time.monotonic() + (_BAR_AFTER if self.in_terminal else _LINE_EVERY)
        if self.bar:
            self.bar.stop()
            self.bar = None


_displays: list[_Display] = []


@contextmanager
def progress_on_stderr() -> Iterator[None]:
    display, log = _Display(), logging.getLogger("pegwise")
    log.setLevel(logging.INFO)
    log.addHandler(display)
    _displays.append(display)
    try:
        yield
    finally:
        _displays.remove(display)
        log.removeHandler(display)
        display.clear()


def show_progress(task: str, done: int, total: int) -> None:
    for display in _displays:
        display.update(task, done, total)


def clear_progress() -> None:
    """Take the bar away before anything else is printed."""
    for display in _displays:
        display.clear()


def _start_bar() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.SpinnerColumn(finished_text=""),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task("", total=1)
    bar.start()
    return bar
