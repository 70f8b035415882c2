"""The matches that the server referees: who holds which seat, who is still there, who waits."""

import asyncio
import hashlib
import hmac
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from pegwise.play.database import Unusable
from pegwise.play.match import MatchState, Seat
from pegwise.play.store import Saved, Store
from pegwise.web.jobs import LIMITS
from pegwise.web.server_limits import Refusal, ServerLimits

P = ParamSpec("P")
Result = TypeVar("Result")

_SWEEP_SECONDS = 60
_MOST_LIVE = 1000


def new_seat(name: str) -> tuple[Seat, str]:
    """A seat, and the token that holds it. Only a hash of the token is kept."""
    token = secrets.token_urlsafe(24)
    return Seat(name.strip(), key=_hashed(token)), token


def seat_of(saved: Saved, token: str) -> int:
    for number, seat in enumerate(saved.match.seats):
        if hmac.compare_digest(seat.key, _hashed(token)):
            return number
    raise Refusal(403, "That token holds no seat in this match.")


class Rooms:
    """One thread has the database, so the event loop never waits for the disk."""

    def __init__(self, store: Store, limits: ServerLimits) -> None:
        self.store, self._limits = store, limits
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pegwise-store")
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._live: dict[str, Saved] = {}  # Those last saved. Only the store's thread writes it.
        self._seen: dict[tuple[str, int], float] = {}
        self._began, self._count, self._is_closing = time.time(), 0, False
        self._daily_key = store.key("daily")

    async def stored(self, work: Callable[P, Result], *args: P.args, **_: P.kwargs) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    def today(self, game: str) -> tuple[str, int]:
        """The date, and the seed of its code. Without the server's key nobody can work it out."""
        date = datetime.now(UTC).date().isoformat()
        return date, int.from_bytes(
            hmac.digest(self._daily_key, f"{date} {game}".encode(), "sha256")
        )

    async def open(self, match: MatchState) -> Saved:
        if self._count >= self._limits.matches:
            raise Refusal(429, "The server holds all the games that it can. Try again later.")
        self._count += 1
        return await self.stored(self._save, Saved.new(match), match)

    async def load(self, match_id: str) -> Saved:
        return self._live.get(match_id) or await self.stored(self._load, match_id)

    async def save(self, before: Saved, match: MatchState) -> Saved:
        """Refused if another move has come in between."""
        return self._announced(await self.stored(self._save, before, match))

    async def change(
        self, match_id: str, move: Callable[[Saved], tuple[MatchState, Result]]
    ) -> tuple[Saved, Result]:
        """For a quick move: it is read, made and saved with nothing in between."""

        def in_one_go() -> tuple[Saved, Result]:
            match, result = move(saved := self._load(match_id))
            return (saved if match is saved.match else self._save(saved, match)), result

        saved, result = await self.stored(in_one_go)
        return self._announced(saved), result

    def notice(self, saved: Saved, seat: int) -> None:
        if len(saved.match.seats) > 1:
            self._seen[saved.id, seat] = time.time()

    async def watch(self, match_id: str, seat: int, version: int) -> Saved:
        """The match once it is past that version, or after a while as it is."""
        change = self._changes.setdefault(match_id, asyncio.Event())
        saved = await self.load(match_id)
        if saved.version <= version and not self._is_closing and not self._absent(saved, seat):
            with suppress(TimeoutError):
                await asyncio.wait_for(change.wait(), self._limits.poll_seconds)
            saved = await self.load(match_id)
        if self._absent(saved, seat):
            saved, _ = await self.change(match_id, lambda now: (self._without_absent(now, seat), 0))
        return saved

    async def sweep(self) -> None:
        while True:
            before = time.time() - self._limits.expiry_seconds
            with suppress(Unusable):  # A full disk is reported by the next move.
                self._count = await self.stored(self._expire, before)
            self._seen = {seat: moment for seat, moment in self._seen.items() if moment > before}
            await asyncio.sleep(min(_SWEEP_SECONDS, self._limits.expiry_seconds))

    def release(self) -> None:
        """Answer all who wait, so that the server can stop."""
        self._is_closing = True
        for change in list(self._changes.values()):
            change.set()

    def close(self) -> None:
        self._thread.shutdown()

    def _load(self, match_id: str) -> Saved:
        saved = self._live.get(match_id) or self.store.load(match_id)
        if saved is None:
            raise Refusal(404, "There is no such game. One that is left for a day expires.")
        return saved

    def _save(self, before: Saved, match: MatchState) -> Saved:
        self._live.pop(before.id, None)  # If saving fails, the file is what counts.
        saved = self.store.save(before, match)
        if not match.config.game.settings.conditions:  # Such a game holds a list of its codes.
            self._live[saved.id] = saved
        if len(self._live) > _MOST_LIVE:
            del self._live[next(iter(self._live))]
        return saved

    def _expire(self, before: float) -> int:
        self._live = {name: saved for name, saved in self._live.items() if saved.updated >= before}
        return self.store.expire(before)

    def _announced(self, saved: Saved) -> Saved:
        if change := self._changes.pop(saved.id, None):
            change.set()
        return saved

    def _absent(self, saved: Saved, watcher: int) -> list[int]:
        """The seats that keep the watcher waiting. Their clocks start anew with the server."""
        match, now, limits = saved.match, time.time(), self._limits
        if watcher in match.awaited or match.seats[watcher].has_left:
            return []
        is_idle = now - max(saved.updated, self._began) > limits.idle_seconds
        seen = {
            s: self._seen.get((saved.id, s), max(saved.began, self._began)) for s in match.awaited
        }
        return [seat for seat in seen if is_idle or now - seen[seat] > limits.absent_seconds]

    def _without_absent(self, saved: Saved, watcher: int) -> MatchState:
        match = saved.match
        for seat in self._absent(saved, watcher):
            match = match.leave(seat, LIMITS)
        return match


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
