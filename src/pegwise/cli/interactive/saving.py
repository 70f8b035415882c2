"""Save every move, and never let a failure to save stop the game."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from pegwise.cli.interactive.prompts import InputEnded
from pegwise.cli.render.output import notice, say
from pegwise.errors import NotFound
from pegwise.play.database import Database, Unusable, data_folder
from pegwise.play.match import MatchState
from pegwise.play.store import Overtaken, Saved, Store

_COMMANDS = {"solo": "play", "crack": "crack", "duel": "duel"}


def open_database() -> Database:
    return Database(data_folder() / "games.db")


class Autosave:
    """The match in hand. Setting `match` saves it."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._saved: Saved | None = None

    def begin(self, match: MatchState) -> None:
        with self._carrying_on():
            if self._store and match.config.mode == "solo" and self._store.has_played(match.config):
                match = match.aided(0, "replay")
        self._saved = Saved.new(match)
        self.match = match

    def resume(self, mode: str) -> None:
        self._saved = self._store.latest(mode, is_over=False) if self._store else None
        if not self._saved:
            raise NotFound(f"There is no game to resume. Start one with: pegwise {_COMMANDS[mode]}")

    @property
    def match(self) -> MatchState:
        assert self._saved
        return self._saved.match

    @match.setter
    def match(self, match: MatchState) -> None:
        assert self._saved
        before, self._saved = self._saved, Saved.new(match)
        with self._carrying_on():
            try:
                self._saved = self._store.save(before, match) if self._store else self._saved
            except Overtaken:
                notice("Another program has this game too, so yours is now saved apart.")
                self.match = match

    def say_how_to_resume(self) -> None:
        if self._store and self._saved and self.match.phase != "over":
            say(f"Saved. Go on with: pegwise {_COMMANDS[self.match.config.mode]} --resume")

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        try:
            yield
        except Unusable as error:
            _without_saving(error)
            self._store = None


@contextmanager
def autosaving(resuming: bool) -> Iterator[Autosave]:
    """The end of the input is no error: the game waits to be resumed."""
    with ExitStack() as stack:
        try:
            autosave = Autosave(Store(stack.enter_context(closing(open_database()))))
        except Unusable as error:
            if resuming:
                raise
            _without_saving(error)
            autosave = Autosave(None)
        try:
            yield autosave
        except InputEnded:
            autosave.say_how_to_resume()
        except KeyboardInterrupt:
            say()
            autosave.say_how_to_resume()
            raise


def _without_saving(error: Unusable) -> None:
    notice(f"{error} Play goes on without saving.")
