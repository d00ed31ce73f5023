"""Processes for slow work, so that a proof never holds up the brush."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from tobago_tools.model.findings import TobagoError
from tobago_tools.web.host import CancelledError, Lane, OvertakenError, StoppedError
from tobago_tools.workers.pool import Processes, WorkersLostError

T = TypeVar("T")
_WARM_UPS: dict[Lane, str] = {
    "findings": "tobago_tools.checks.table, z3",
    "study": "tobago_tools.web.editor.study",
    "job": "tobago_tools.web.editor.jobs",
    "playtest": "tobago_tools.web.editor.playtesting",
    "share": "tobago_tools.web.editor.printing",
}


class ProcessRunner:
    """Each lane has a process of its own, started when it is first needed."""

    def __init__(self) -> None:
        self._workers = {lane: Worker(modules) for lane, modules in _WARM_UPS.items()}
        self._thinking = Lock()

    async def run(
        self, lane: Lane, task: Callable[[], T], wanted: Callable[[], bool] = lambda: True
    ) -> T:
        return await run_in_threadpool(self._workers[lane].call, task, wanted)

    async def think(self, task: Callable[[], T]) -> T:
        def alone() -> T:
            with self._thinking:
                return task()

        return await run_in_threadpool(alone)

    def cancel(self, lane: Lane) -> None:
        self._workers[lane].cancel()

    def doing(self) -> dict[Lane, str]:
        return {lane: worker.doing() for lane, worker in self._workers.items()}

    def warm_up(self, lane: Lane) -> None:
        self._workers[lane].start()

    def stop(self) -> None:
        for worker in self._workers.values():
            worker.stop()


class Worker:
    """Runs one task at a time, in a process that imports the modules `warm_up` first."""

    def __init__(self, warm_up: str) -> None:
        self._warm_up = partial(exec, f"import {warm_up}", {})
        self._pool: Processes | None = None
        self._stopped = False
        self._cancels = 0
        self._lock = Lock()

    def call(self, task: Callable[[], T], wanted: Callable[[], bool]) -> T:
        """Work that drags on ends with OvertakenError once it is no longer `wanted`."""
        cancels = self._cancels

        def check_wanted() -> None:
            if (cancelled := self._cancels != cancels) or not wanted():
                self._start_afresh()
                raise CancelledError if cancelled else OvertakenError

        with self._lock:
            try:
                result = self.start().start(task)(check_wanted)
            except WorkersLostError:
                self._start_afresh()
                raise StoppedError from None
        if self._cancels != cancels:
            raise CancelledError
        return result

    def cancel(self) -> None:
        """End the calls made so far with CancelledError."""
        self._cancels += 1

    def doing(self) -> str:
        """What the work says that it is busy with, if anything."""
        pool = self._pool
        return "".join(doing for _, doing in pool.stages.waits()) if pool else ""

    def start(self) -> Processes:
        if self._stopped:
            raise TobagoError("The editor is closing.")
        if not self._pool:
            self._pool = Processes(1, "spawn")
            self._pool.start(self._warm_up)
        return self._pool

    def stop(self) -> None:
        self._stopped = True
        if self._pool:
            self._pool.stop()

    def _start_afresh(self) -> None:
        self.start().stop()
        self._pool = None
        self.start()
