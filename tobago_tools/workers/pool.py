"""Worker processes that end when their work does, however that comes about."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, wait
from typing import Self, TypeVar

from tobago_tools.model.findings import TobagoError
from tobago_tools.workers.interrupts import uninterrupted
from tobago_tools.workers.stages import SharedStages

T = TypeVar("T")
_PATIENCE_SECONDS = 0.5  # about what it costs to start a new process
_MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once
_ONE_AT_A_TIME = threading.Lock()  # or two pools could not tell their workers apart


class WorkersLostError(TobagoError):
    """The workers are gone, so that the work cannot be finished."""

    exit_status = 2


class Processes:
    """A pool of worker processes. Leaving the `with` block stops it."""

    def __init__(self, jobs: int, start_method: str | None = None) -> None:
        import pebble  # slow to import, and a playtest with one job never needs it

        pebble.CONSTS.sleep_unit = 0.02  # stopping a pool takes up to this long
        self.jobs = jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._crashes = (pebble.ProcessExpired, BrokenExecutor)
        context = multiprocessing.get_context(start_method)
        # Its lock may start a helper process, which lets Ctrl-C through: so it comes first.
        self.stages = SharedStages(context, jobs)
        self._pool = pebble.ProcessPool(
            jobs, initializer=_settle_in, initargs=[self.stages], context=context
        )
        with _ONE_AT_A_TIME, uninterrupted():
            others = set(multiprocessing.active_children())
            self._pool.schedule(int)  # the first task starts the workers
            self._workers = set(multiprocessing.active_children()) - others

    def start(self, task: Callable[[], T]) -> Callable[..., T]:
        """Hand out a task. Calling what comes back waits for its result.

        That call may be given a function to run now and then, which can raise to end the wait.
        """
        with uninterrupted():
            future = self._pool.schedule(task) if self._pool.active else None

        def result(meanwhile: Callable[[], object] = lambda: None) -> T:
            while future:
                if wait([future], _PATIENCE_SECONDS).done:
                    if isinstance(future.exception(), self._crashes):
                        break
                    return future.result()
                # Pebble replaces a dead worker, but does not always fail the task that it had.
                if not (self._pool.active and all(each.is_alive() for each in self._workers)):
                    break
                meanwhile()
            raise WorkersLostError("a worker process was killed or crashed")

        return result

    def stop(self) -> None:
        """Cancel all tasks at once, running ones too: they may have minutes to go."""
        with _ONE_AT_A_TIME, uninterrupted():
            self._pool.stop()  # type: ignore[no-untyped-call]
            for worker in self._workers:
                worker.kill()  # pebble would wait seconds for each one that is inside z3
            self._pool.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def _settle_in(stages: SharedStages) -> None:
    sys.stdout = sys.stderr
    stages.report_here()
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed outright has no chance to stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
