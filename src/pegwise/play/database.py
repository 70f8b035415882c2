"""Open the SQLite file of saves and scores, without ever harming one that is not ours to write."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path

from platformdirs import user_data_dir

from pegwise.errors import BadInput, quoted

_APPLICATION = 0x50454757  # "PEGW"
_WAIT_SECONDS = 10
_VERSION_1 = (
    """CREATE TABLE matches (
        id TEXT PRIMARY KEY, mode TEXT NOT NULL, state TEXT NOT NULL, version INTEGER NOT NULL,
        is_over INTEGER NOT NULL, began REAL NOT NULL, updated REAL NOT NULL)""",
    "CREATE INDEX matches_by_age ON matches (updated)",
    """CREATE TABLE results (
        match TEXT NOT NULL, round INTEGER NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL,
        codemaker TEXT NOT NULL, seed TEXT NOT NULL, name TEXT NOT NULL, guesses INTEGER NOT NULL,
        won INTEGER NOT NULL, aids TEXT NOT NULL, seconds REAL NOT NULL, finished REAL NOT NULL,
        PRIMARY KEY (match, round, seat))""",
    "CREATE INDEX results_by_game ON results (game, codemaker, finished)",
    "CREATE TABLE keys (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
)
_VERSION_2 = (
    "ALTER TABLE matches ADD COLUMN receipts TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE results ADD COLUMN browser TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD COLUMN day TEXT NOT NULL DEFAULT ''",
    "UPDATE results SET day = date(finished - seconds, 'unixepoch') WHERE codemaker = 'daily'",
    """UPDATE results SET codemaker = 'race' WHERE results.match IN
        (SELECT id FROM matches WHERE mode = 'race' UNION SELECT match FROM results WHERE seat)""",
)
_MIGRATIONS = (_VERSION_1, _VERSION_2)
"""A file of version N has had the first N, and a new one takes them all. Never change one."""
VERSION = len(_MIGRATIONS)


class Unusable(BadInput):
    """The file cannot be read or written. Nothing in it has been changed."""


def data_folder() -> Path:
    return Path(os.environ.get("PEGWISE_DATA_DIR") or user_data_dir("pegwise", appauthor=False))


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path, *, for_server: bool = False) -> None:
        self.path = path
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds secrets.
        self._connect()
        try:
            self._prepare(for_server)
        except Unusable:
            self.close()
            raise

    def reader(self) -> "Database":
        """Another connection to a file that has been checked."""
        other = copy(self)
        other._connect()
        return other

    def close(self) -> None:
        self._connection.close()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._explained(), closing(self._connection.cursor()) as cursor:
            cursor.row_factory = sqlite3.Row
            return cursor.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """It takes the write lock first, since SQLite does not wait to turn a reader into one."""
        with self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield self._connection

    def _connect(self) -> None:
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )

    def _prepare(self, for_server: bool) -> None:
        if self._is_empty():
            self._migrate()
        if self.rows("PRAGMA application_id")[0][0] != _APPLICATION:
            raise self._unusable("is another program's database", "Move it away")
        if self._version() > VERSION:
            raise self._unusable("was made by a newer Pegwise", "Upgrade to use it")
        if self.rows("PRAGMA quick_check(1)")[0][0] != "ok":
            raise self._unusable("is damaged", "Move it away to start afresh")
        if self._version() < VERSION:
            self._migrate()
        if for_server:  # A commit then outlives a kill with no wait for the disk.
            self.rows("PRAGMA journal_mode = WAL")
            self.rows("PRAGMA synchronous = NORMAL")

    def _is_empty(self) -> bool:
        tables = self.rows("SELECT count(*) FROM sqlite_master")[0][0]
        return not tables and not self._version()

    def _version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    def _migrate(self) -> None:
        """The version is read under the lock, since another program may have been quicker."""
        with self.transaction() as connection:
            for version in range(self._version(), VERSION):
                for statement in _MIGRATIONS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            reason = str(getattr(error, "strerror", None) or error).lower()
            advice = "Set PEGWISE_DATA_DIR to a folder that can be written"
            raise self._unusable(f"cannot be used ({reason})", advice) from None
        except sqlite3.DatabaseError:
            raise self._unusable("is damaged", "Move it away to start afresh") from None

    def _unusable(self, fault: str, advice: str) -> Unusable:
        return Unusable(f"{quoted(str(self.path), 200)} {fault}, and is untouched. {advice}.")
