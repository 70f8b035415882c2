"""High scores and statistics, game by game."""

import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime

from pegwise.games.titles import title_of
from pegwise.play.database import Database

_MOST_GAMES = 100
_OF_DAY = "day IN ('', coalesce(?, day))"
_OF_GAME = f"FROM results WHERE game = ? AND codemaker = ? AND {_OF_DAY}"
_RANKING = "ORDER BY aids != '', guesses, seconds, finished"


@dataclass(frozen=True)
class Score:
    name: str
    guesses: int
    seconds: float
    date: str
    assisted: bool
    aids: list[str]


@dataclass(frozen=True)
class Scores:
    game: str
    codemaker: str
    """Or `daily`, or `race`. Those scores stand apart, since such a code can be learnt first: in
    another browser, or from a second seat."""
    played: int
    won: int
    assisted: int
    mean: float | None
    """Guesses in a game that was won."""
    histogram: list[int]
    """Games won in 1, 2, ... guesses."""
    streak: int
    """Wins since the last loss."""
    best: list[Score]
    """Unassisted games first; then by guesses, and then by time."""
    title: str
    """The game, as a player would call it."""
    your_place: int | None
    """Of the best win of the browser that asks, even if `best` ends before it."""
    your_best: Score | None


def scores(
    database: Database,
    game: str | None,
    limit: int,
    day: str | None = None,
    browser: str | None = None,
) -> list[Scores]:
    """For one game, or for those played most. With a `day`, only its daily codes count."""
    games = database.rows(
        f"""SELECT game, codemaker, count(*), sum(aids != '') FROM results
        WHERE game = coalesce(?, game) AND {_OF_DAY} GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT ?""",
        game,
        day,
        _MOST_GAMES,
    )
    return [_of_game(database, limit, day, browser, *row) for row in games]


def _of_game(
    database: Database,
    limit: int,
    day: str | None,
    browser: str | None,
    game: str,
    codemaker: str,
    played: int,
    assisted: int,
) -> Scores:
    key = game, codemaker, day
    counts = database.rows(f"SELECT guesses, count(*) {_OF_GAME} AND won GROUP BY 1", *key)
    wins = {guesses: games for guesses, games in counts}  # noqa: C416 - a row is no pair to mypy
    last_loss = database.rows(f"SELECT max(finished) {_OF_GAME} AND NOT won", *key)[0][0]
    streak = database.rows(f"SELECT count(*) {_OF_GAME} AND finished > ?", *key, last_loss or 0)
    best = database.rows(f"SELECT * {_OF_GAME} AND won {_RANKING} LIMIT ?", *key, limit)
    ranked = f"SELECT *, row_number() OVER ({_RANKING}) AS place {_OF_GAME} AND won"
    query = f"SELECT * FROM ({ranked}) WHERE browser = ? ORDER BY place LIMIT 1"
    yours = database.rows(query, *key, browser) if browser else []
    won = sum(wins.values())
    return Scores(
        game,
        codemaker,
        played,
        won,
        assisted,
        sum(guesses * games for guesses, games in wins.items()) / won if won else None,
        [wins.get(guesses, 0) for guesses in range(1, max(wins, default=0) + 1)],
        streak[0][0],
        list(map(_score, best)),
        title_of(game),
        yours[0]["place"] if yours else None,
        _score(yours[0]) if yours else None,
    )


def _score(row: sqlite3.Row) -> Score:
    date = row["day"] or datetime.fromtimestamp(row["finished"], UTC).date().isoformat()
    aids = row["aids"].split()
    return Score(row["name"], row["guesses"], round(row["seconds"], 1), date, bool(aids), aids)
