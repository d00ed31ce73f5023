"""Slow work that outlasts the page which asked for it, so that a reloaded page can wait on."""

import asyncio
from collections.abc import Awaitable
from typing import NamedTuple

from tobago_tools.model.content import Table
from tobago_tools.web.editor.playtesting import Playtest
from tobago_tools.web.editor.requests import JobRequest, PlaytestRequest
from tobago_tools.web.handling import Json
from tobago_tools.web.host import Lane

SlowRequest = JobRequest | PlaytestRequest


class Work(NamedTuple):
    """What slow work has shown, and what is not done yet: for a host that a reload ends."""

    playtest: Playtest | None = None
    last_job: tuple[Table, Json] | None = None
    undone: tuple[SlowRequest, ...] = ()

    def only_results(self) -> "Work":
        return self._replace(undone=())


class Underway:
    def __init__(self) -> None:
        self._latest: dict[Lane, tuple[SlowRequest, asyncio.Future[Json]]] = {}

    def start(self, lane: Lane, request: SlowRequest, work: Awaitable[Json]) -> None:
        self._latest[lane] = request, asyncio.ensure_future(work)

    async def result(self, lane: Lane) -> Json:
        """What the lane's latest work gives or raises, once it is done."""
        return await asyncio.shield(self._latest[lane][1]) if lane in self._latest else {}

    def undone(self) -> dict[Lane, SlowRequest]:
        return {lane: it for lane, (it, work) in self._latest.items() if not work.done()}

    def view(self) -> Json:
        undone = self.undone().items()
        return {lane: it.job if isinstance(it, JobRequest) else lane for lane, it in undone}
