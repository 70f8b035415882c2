"""High scores and statistics, game by game."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pegwise.play.database import Database

_MOST_GAMES = 100
_OF_GAME = "FROM results WHERE game = ? AND codemaker = ?"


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
    """Or `daily`: that code can be learnt beforehand, so its scores stand apart."""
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


def scores(database: Database, game: str | None, limit: int) -> list[Scores]:
    """For one game, or for those played most."""
    games = database.rows(
        """SELECT game, codemaker, count(*), sum(aids != '') FROM results
        WHERE game = coalesce(?, game) GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT ?""",
        game,
        _MOST_GAMES,
    )
    return [_of_game(database, limit, *row) for row in games]


def _of_game(
    database: Database, limit: int, game: str, codemaker: str, played: int, assisted: int
) -> Scores:
    key = game, codemaker
    counts = database.rows(f"SELECT guesses, count(*) {_OF_GAME} AND won GROUP BY 1", *key)
    wins = {guesses: games for guesses, games in counts}  # noqa: C416 - a row is no pair to mypy
    last_loss = database.rows(f"SELECT max(finished) {_OF_GAME} AND NOT won", *key)[0][0]
    streak = database.rows(f"SELECT count(*) {_OF_GAME} AND finished > ?", *key, last_loss or 0)
    best = database.rows(
        f"""SELECT name, guesses, seconds, finished, aids {_OF_GAME} AND won
        ORDER BY aids != '', guesses, seconds LIMIT ?""",
        *key,
        limit,
    )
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
        [
            Score(name, guesses, round(seconds, 1), _date(finished), bool(aids), aids.split())
            for name, guesses, seconds, finished, aids in best
        ],
    )


def _date(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
