"""Where batches of games are played: in this process, or in one process a core."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Protocol, TypeVar

from tobago_tools.model.progress import Wait
from tobago_tools.workers.pool import Processes

T = TypeVar("T")
BATCHES_AHEAD = 4
"""Batches handed out per worker, so that none waits while a slow batch holds up the order."""


class Workers(Protocol):
    def capacity(self) -> int:
        """How many batches should be under way at once."""

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        """Hand out a task. Calling what comes back waits for its result."""

    def waits(self) -> list[Wait]:
        """What other processes are in the middle of, such as a bot's decision."""


class _ThisProcess:
    def capacity(self) -> int:
        return 1

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        def result() -> T:
            with redirect_stdout(sys.stderr):  # a bot's own prints are no part of the results
                return task()

        return result

    def waits(self) -> list[Wait]:
        return []


THIS_PROCESS: Workers = _ThisProcess()


class _Processes(Processes):
    def capacity(self) -> int:
        return self.jobs * BATCHES_AHEAD

    def waits(self) -> list[Wait]:
        return self.stages.waits()


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield THIS_PROCESS
        return
    # Forking is unsafe beside the progress bar's thread, and absent on Windows.
    with _Processes(jobs, "spawn") as processes:
        yield processes
