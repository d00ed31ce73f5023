"""Slow work that outlasts the page which asked for it, so that a reloaded page can wait on."""

import asyncio
from collections.abc import Awaitable

from tobago_tools.web.handling import Json
from tobago_tools.web.host import Lane


class Underway:
    def __init__(self) -> None:
        self._latest: dict[Lane, tuple[str, asyncio.Future[Json]]] = {}

    async def run(self, lane: Lane, name: str, work: Awaitable[Json]) -> Json:
        self._latest[lane] = name, asyncio.ensure_future(work)
        return await self.result(lane)

    async def result(self, lane: Lane) -> Json:
        """What the lane's latest work gives or raises, once it is done."""
        return await asyncio.shield(self._latest[lane][1]) if lane in self._latest else {}

    def view(self) -> Json:
        return {lane: name for lane, (name, work) in self._latest.items() if not work.done()}
