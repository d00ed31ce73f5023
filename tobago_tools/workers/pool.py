"""Worker processes that end when their work does, however that comes about."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self, TypeVar

from tobago_tools.model.findings import TobagoError
from tobago_tools.workers.interrupts import uninterrupted

T = TypeVar("T")


class WorkersLostError(TobagoError):
    """The workers are gone, so that the work cannot be finished."""

    exit_status = 2


class Processes:
    """Leaving the `with` block ends the workers at once: a task may have minutes to go."""

    def __init__(self, jobs: int, start_method: str | None = None) -> None:
        self.jobs = jobs
        self._others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(
            jobs, multiprocessing.get_context(start_method), _settle_in
        )

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        """Hand out a task. Calling what comes back waits for its result."""
        with _noticing_a_crash(), uninterrupted():
            future = self._pool.submit(task)

        def result() -> T:
            with _noticing_a_crash():
                return future.result()

        return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            # Not terminate(): a forked worker may have inherited a handler that survives it.
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.kill()
            # While our copy of this end is open, the pool waits for the rest of a half-sent result.
            self._pool._result_queue._writer.close()  # type: ignore[attr-defined]
            self._pool.shutdown()


@contextmanager
def _noticing_a_crash() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise WorkersLostError("a worker process was killed or crashed") from None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed outright has no chance to stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
