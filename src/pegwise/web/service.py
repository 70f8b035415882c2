"""What the routes share, and how each request is charged for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request

from pegwise.model.game import GameSpec
from pegwise.web.guard import Buckets
from pegwise.web.rooms import Rooms
from pegwise.web.server_limits import Refusal, ServerLimits, needs_kernels
from pegwise.web.workers import Workers

P = ParamSpec("P")
Result = TypeVar("Result")


class Service:
    def __init__(self, rooms: Rooms, workers: Workers, limits: ServerLimits) -> None:
        self.rooms, self.workers = rooms, workers
        self.addresses, self.seats = Buckets(limits.address_rate), Buckets(limits.seat_rate)
        self.work = Buckets(limits.work_rate)


@dataclass(frozen=True)
class Caller:
    service: Service
    address: str

    @property
    def rooms(self) -> Rooms:
        return self.service.rooms

    def charge(self) -> None:
        self.service.addresses.take(self.address)

    async def work(self, job: Callable[P, Result], *args: P.args, **named: P.kwargs) -> Result:
        self.service.work.take(self.address)
        return await self.service.workers.run(self.address, job, *args, **named)

    def require_adviser(self, game: GameSpec) -> None:
        if needs_kernels(game) and not self.service.workers.has_kernels:
            raise Refusal(503, "The search for large boards is still compiling. Try in a minute.")


async def _uncharged(request: Request) -> Caller:
    return Caller(request.app.state.service, request.client.host if request.client else "")


async def _charged(request: Request) -> Caller:
    caller = await _uncharged(request)
    caller.charge()
    return caller


Visitor = Annotated[Caller, Depends(_charged)]
SeatHolder = Annotated[Caller, Depends(_uncharged)]
"""Charged by the route, once it is known whether the caller holds a seat."""
