"""A second process for slow work, so that a proof never holds up the brush."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Any, TypeVar

from tobago_tools.model.findings import TobagoError
from tobago_tools.workers.pool import Processes, WorkersLostError

T = TypeVar("T")


class OvertakenError(TobagoError):
    def __init__(self) -> None:
        super().__init__("You changed the island meanwhile, so it was left as you made it.")


class CancelledError(TobagoError):
    def __init__(self) -> None:
        super().__init__("Cancelled. The island is as it was.")


class Worker:
    """Runs one function at a time, in a process that imports the module `warm_up` first."""

    def __init__(self, warm_up: str) -> None:
        self._warm_up = partial(exec, f"import {warm_up}", {})
        self._pool: Processes | None = None
        self._stopped = False
        self._cancels = 0
        self._lock = Lock()

    def call(self, function: Callable[..., T], *arguments: Any, wanted: Callable[[], bool]) -> T:
        """Work that drags on ends with OvertakenError once it is no longer `wanted`."""
        cancels = self._cancels

        def check_wanted() -> None:
            if (cancelled := self._cancels != cancels) or not wanted():
                self._start_afresh()
                raise CancelledError if cancelled else OvertakenError

        with self._lock:
            try:
                result = self.start().start(partial(function, *arguments))(check_wanted)
            except WorkersLostError:
                self._start_afresh()
                raise TobagoError("That stopped before it was done; try again.") from None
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
