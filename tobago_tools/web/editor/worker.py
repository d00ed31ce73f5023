"""A second process for slow work, so that a proof never holds up the brush."""

import importlib
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any, TypeVar

from tobago_tools.model.findings import TobagoError

T = TypeVar("T")
_PATIENCE_SECONDS = 0.5  # about what it costs to start a new process


class OvertakenError(TobagoError):
    def __init__(self) -> None:
        super().__init__("You changed the island meanwhile, so it was left as you made it.")


class Worker:
    """Runs one function at a time. Unlike a process pool's, its work can be stopped midway."""

    def __init__(self, warm_up: str) -> None:
        """`warm_up` is a module to import before the first call needs it."""
        self._warm_up = warm_up
        self._running: tuple[BaseProcess, Any] | None = None
        self._stopped = False
        self._lock = Lock()

    def call(self, function: Callable[..., T], *arguments: Any, wanted: Callable[[], bool]) -> T:
        """Raises OvertakenError, and ends the work, if it drags on when no longer `wanted`."""
        with self._lock:
            try:
                pipe = self.start()
                pipe.send((function, arguments))
                while not pipe.poll(_PATIENCE_SECONDS):
                    if not wanted():
                        self._end_process()
                        self.start()
                        raise OvertakenError
                result: T
                result, refusal = pipe.recv()
            except (EOFError, OSError):
                self._end_process()
                raise TobagoError("That stopped before it was done; try again.") from None
        if refusal:
            raise TobagoError(refusal)
        return result

    def start(self) -> Any:
        if self._stopped:
            raise TobagoError("The editor is closing.")
        if not self._running:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._warm_up), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def stop(self) -> None:
        self._stopped = True
        self._end_process()

    def _end_process(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()


def _serve(pipe: Connection, warm_up: str) -> None:
    # Ctrl-C reaches every process of the terminal; the editor ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    importlib.import_module(warm_up)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except TobagoError as error:
                pipe.send((None, str(error)))
