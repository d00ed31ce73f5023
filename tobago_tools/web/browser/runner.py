"""Slow work in other web workers, which `page/helpers.js` starts and ends."""

import asyncio
import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from tobago_tools.model.findings import TobagoError
from tobago_tools.model.progress import WATCHER, Stage
from tobago_tools.web.host import CancelledError, Lane, OvertakenError, StoppedError

if TYPE_CHECKING:
    from tobago_tools.web.browser.hosting import Ask

T = TypeVar("T")
_GLANCE_SECONDS = 0.2
# Both are asked for after every stroke, and a worker each would be too much for a phone.
_QUEUES: dict[Lane, Lane] = {"study": "findings"}


class WorkerRunner:
    def __init__(self, ask: "Ask") -> None:
        self._ask = ask
        self._turns: defaultdict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._cancels: Counter[Lane] = Counter()
        self._doing: dict[Lane, str] = {}

    async def run(
        self, lane: Lane, task: Callable[[], T], wanted: Callable[[], bool] = lambda: True
    ) -> T:
        cancels = self._cancels[lane]
        work = asyncio.ensure_future(self._in_turn(lane, task))
        try:
            while not (await asyncio.wait([work], timeout=_GLANCE_SECONDS))[0]:
                if self._cancels[lane] != cancels:
                    raise CancelledError
                if lane in self._doing and (state := await self._ask("glance", lane)):
                    self._doing[lane] = state["doing"]
                    if state["dragsOn"] and not wanted():
                        raise OvertakenError
        finally:
            work.cancel()
        if self._cancels[lane] != cancels:
            raise CancelledError
        return work.result()

    async def think(self, task: Callable[[], T]) -> T:
        await asyncio.sleep(0)  # a request that is waiting goes first
        return task()

    def cancel(self, lane: Lane) -> None:
        self._cancels[lane] += 1

    def doing(self) -> dict[Lane, str]:
        return dict(self._doing)

    async def _in_turn(self, lane: Lane, task: Callable[[], T]) -> T:
        async with self._turns[_QUEUES.get(lane, lane)]:
            self._doing[lane] = ""
            try:
                outcome = await self._ask("work", lane, pickle.dumps(task))
            finally:
                await self._ask("stop", lane)
                del self._doing[lane]
        if outcome is None:
            raise StoppedError
        result: T | TobagoError = pickle.loads(outcome)
        if isinstance(result, TobagoError):
            raise result
        return result


class Helper:
    """The other end. It has z3, and no file of the user's."""

    def __init__(self, ask: "Ask") -> None:
        self._ask = ask
        self._stages = [""]

    def work(self, task: bytes) -> bytes:
        WATCHER.set(self._reporting)
        try:
            return pickle.dumps(pickle.loads(task)())
        except TobagoError as error:
            return pickle.dumps(error)

    @contextmanager
    def _reporting(self, stage: Stage) -> Iterator[None]:
        self._stages.append(stage.doing)
        self._ask("doing", stage.doing)
        try:
            yield
        finally:
            self._stages.pop()
            self._ask("doing", self._stages[-1])
