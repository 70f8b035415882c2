"""The routes of the games that the server referees, and of their scores."""

import secrets
from asyncio import to_thread
from contextlib import closing
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from pegwise.model import listing
from pegwise.play import scores as high_scores
from pegwise.play.config import MatchConfig
from pegwise.play.match import MatchState, NotNow
from pegwise.play.saves import read_match, write_match
from pegwise.play.store import Saved
from pegwise.web import jobs
from pegwise.web.rooms import Rooms, new_seat, seat_of
from pegwise.web.schemas import bodies
from pegwise.web.schemas.views import MatchView, match_view
from pegwise.web.server_limits import MAX_CLUES, Refusal, game_named, require_size
from pegwise.web.service import Caller, SeatHolder, Visitor

router = APIRouter()

_SCORES_SHOWN = 10

MatchId = Annotated[str, Path(pattern=r"^[\w-]{1,32}$")]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@router.post("/matches", status_code=201)
async def new_match(body: bodies.NewMatchBody, caller: Visitor) -> MatchView:
    """Start a game alone, or open a room and take its first seat."""
    match, token = await to_thread(_seated_match, body, caller.rooms)
    if body.codemaker != "fixed":
        await caller.work(match.config.check, jobs.LIMITS)
    return replace(match_view(await caller.rooms.open(match), 0), token=token)


@router.get("/matches/{match_id}")
async def look(
    match_id: MatchId,
    caller: SeatHolder,
    bearer: Bearer,
    after: Annotated[int | None, Query(description="Wait a while for a later version.")] = None,
) -> MatchView:
    """The match as your seat sees it. Without a token: who plays, and no board."""
    if bearer is None:
        caller.charge()
        return match_view(await caller.rooms.load(match_id), None)
    saved, seat = await _seated(caller, match_id, bearer)
    if after is not None:
        saved = await caller.rooms.watch(match_id, seat, after)
    return match_view(saved, seat)


@router.post("/matches/{match_id}/seats", status_code=201)
async def join(match_id: MatchId, body: bodies.SeatBody, caller: Visitor) -> MatchView:
    """Take a free seat in a room."""
    seat, token = new_seat(body.name)
    saved, _ = await caller.rooms.change(match_id, lambda now: (now.match.join(seat), None))
    return replace(match_view(saved, seat_of(saved, token)), token=token)


@router.post("/matches/{match_id}/moves")
async def move(
    match_id: MatchId, body: bodies.MoveBody, caller: SeatHolder, bearer: Bearer
) -> MatchView:
    """Make a move for your seat. It is on disk before this answers."""
    saved, seat = await _seated(caller, match_id, bearer)
    if body.kind == "hint" or saved.match.config.codemaker != "fixed":
        caller.require_adviser(saved.match.config.game)
        before = write_match(_as_seen(saved, seat, body))
        after, note = await caller.work(jobs.moved_apart, before, seat, body)
        saved = await caller.rooms.save(saved, await to_thread(read_match, after))
    else:
        saved, note = await caller.rooms.change(
            match_id, lambda now: jobs.moved(_as_seen(now, seat, body), seat, body)
        )
    return replace(match_view(saved, seat), note=note)


@router.get("/scores")
async def scores(
    caller: Visitor, game: Annotated[str | None, Query(max_length=bodies.MAX_NAME_OF_GAME)] = None
) -> list[high_scores.Scores]:
    """The high scores of one game, or of those played most."""
    caller.service.work.take(caller.address)
    name = None if game is None else str(await to_thread(game_named, game))
    return await to_thread(_read_scores, caller, name)


def _seated_match(body: bodies.NewMatchBody, rooms: Rooms) -> tuple[MatchState, str]:
    """A shifting codemaker is left to be checked by a worker."""
    game, (seat, token) = game_named(body.game), new_seat(body.name)
    rows = body.rows or game.rows or MAX_CLUES
    date, seed = rooms.today(str(game)) if body.daily else (None, secrets.randbits(128))
    aids = body.codemaker, body.consistent, body.learning
    config = MatchConfig(game, seed, body.mode, rows, *aids, body.rounds, date)
    if body.codemaker == "fixed":
        config.check(jobs.LIMITS)
    else:
        require_size(game, listing.MOST_PER_MOVE)
    match = MatchState(config, (seat,))
    return match.start() if body.mode == "solo" else match, token


def _read_scores(caller: Caller, game: str | None) -> list[high_scores.Scores]:
    """On a connection of its own, so that no move waits for it."""
    with closing(caller.rooms.store.database.reader()) as database:
        return high_scores.scores(database, game, _SCORES_SHOWN)


async def _seated(caller: Caller, match_id: str, bearer: Bearer) -> tuple[Saved, int]:
    try:
        if bearer is None:
            raise Refusal(401, "A move needs the token of your seat.")
        saved = await caller.rooms.load(match_id)
        seat = seat_of(saved, bearer.credentials)
    except Refusal:
        caller.charge()
        raise
    caller.service.seats.take((match_id, seat))
    caller.rooms.notice(saved, seat)
    return saved, seat


def _as_seen(saved: Saved, seat: int, body: bodies.MoveBody) -> MatchState:
    match = saved.match
    if match.seats[seat].has_left and body.kind != "leave":
        raise NotNow("You have left this match.")
    if match.boards and body.row not in (None, match.boards[seat].guesses):
        raise NotNow("Your board has moved on since. Look again, and then move.")
    return match
