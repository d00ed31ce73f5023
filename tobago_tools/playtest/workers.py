"""Where batches of games are played: in this process, or in one process a core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from typing import Protocol, TypeVar

from tobago_tools.playtest.interrupts import uninterrupted

T = TypeVar("T")
BATCHES_AHEAD = 4
"""Batches handed out per worker, so that none waits while a slow batch holds up the order."""


class WorkersLostError(Exception):
    """The workers are gone, so that no more games can be played."""


class Workers(Protocol):
    def capacity(self) -> int:
        """How many batches should be under way at once."""

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        """Hand out a task. Calling what comes back waits for its result."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _ThisProcess:
    def capacity(self) -> int:
        return 1

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        def result() -> T:
            with redirect_stdout(sys.stderr):  # a bot's own prints are no part of the results
                return task()

        return result


class _Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._others = set(multiprocessing.active_children())
        # Forking is unsafe beside the progress bar's thread, and absent on Windows.
        self._pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)

    def capacity(self) -> int:
        return self._jobs * BATCHES_AHEAD

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        with _noticing_a_crash(), uninterrupted():
            future = self._pool.submit(task)

        def result() -> T:
            with _noticing_a_crash():
                return future.result()

        return result

    def stop(self) -> None:
        """End the workers at once: a slow bot's batch may have minutes to go."""
        with uninterrupted():
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.kill()
            self._pool.shutdown()


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield _ThisProcess()
        return
    processes = _Processes(jobs)
    try:
        yield processes
    finally:
        processes.stop()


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
