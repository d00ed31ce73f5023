"""What each worker process is doing, in memory that its parent can read even if it hangs."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.context import BaseContext
from time import monotonic

from tobago_tools.model.progress import WATCHER, Stage, Wait

_LONGEST = 400


class _Slot(ctypes.Structure):
    _fields_ = (("started", ctypes.c_double), ("doing", ctypes.c_wchar * _LONGEST))


class SharedStages:
    """One slot a worker, which holds its innermost stage."""

    def __init__(self, context: BaseContext, workers: int) -> None:
        self._slots = [context.RawValue(_Slot) for _ in range(workers)]
        self._taken = context.Value("i")

    def report_here(self) -> None:
        """Called once in each worker."""
        with self._taken.get_lock():
            self._taken.value += 1
            WATCHER.set(partial(_holding, self._slots[self._taken.value % len(self._slots)]))

    def waits(self) -> list[Wait]:
        return [(monotonic() - slot.started, slot.doing) for slot in self._slots if slot.doing]


@contextmanager
def _holding(slot: _Slot, stage: Stage) -> Iterator[None]:
    outer = slot.started, slot.doing
    slot.started, slot.doing = stage.started, stage.doing[: _LONGEST // 2]  # UTF-16 may double it
    try:
        yield
    finally:
        slot.started, slot.doing = outer
