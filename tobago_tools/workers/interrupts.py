"""Ctrl-C: never lost, and kept away from the moments at which it would do harm."""

import _thread
import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_RETRY_SECONDS = 0.02
_owed = threading.Event()
"""Set while a Ctrl-C has been heard but not yet raised."""
_stoppers: list[Callable[[], None]] = []


@contextmanager
def ctrl_c_never_lost() -> Iterator[None]:
    """Python drops an exception in a destructor, and z3 runs many: raise it a moment later."""
    if not python_handles_ctrl_c():
        yield
        return

    def on_dropped(dropped: "sys.UnraisableHookArgs") -> None:
        if dropped.exc_type is KeyboardInterrupt:
            _owed.set()
        else:
            hook(dropped)

    reader, writer = socket.socketpair()
    writer.setblocking(False)
    listener = threading.Thread(target=_listen, args=(reader,), daemon=True)
    listener.start()
    hook, sys.unraisablehook = sys.unraisablehook, on_dropped
    wakeup = signal.set_wakeup_fd(writer.fileno())
    try:
        signal.signal(signal.SIGINT, _on_ctrl_c)
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.set_wakeup_fd(wakeup)
        sys.unraisablehook = hook
        writer.close()
        _raise_if_owed()


def python_handles_ctrl_c() -> bool:
    """Whether Ctrl-C reaches this thread in the ordinary way, and not through a server or us."""
    return _in_main_thread() and signal.getsignal(signal.SIGINT) is signal.default_int_handler


@contextmanager
def stopped_by(stop: Callable[[], None]) -> Iterator[None]:
    """Surrounds a long call into C. On Ctrl-C, another thread calls `stop` to end it."""
    if not _in_main_thread() or signal.getsignal(signal.SIGINT) is not _on_ctrl_c:
        yield
        return
    try:
        _stoppers.append(stop)
        yield
    finally:
        _stoppers.clear()
        _raise_if_owed()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends. Processes started inside it never hear one."""
    if not _in_main_thread():
        yield
        return
    _raise_if_owed()
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    _mask("SIG_BLOCK")
    try:
        yield
    finally:
        _mask("SIG_UNBLOCK")
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def not_ended() -> Iterator[None]:
    """Hold back a request to end, from `kill` or a closed terminal, until the block is done."""
    names = ("SIGTERM", "SIGHUP") if _in_main_thread() else ()
    heard: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: heard.append(number))
        for number in signal.Signals
        if number.name in names
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if heard:
            signal.raise_signal(heard[0])


def _on_ctrl_c(_: int, frame: FrameType | None) -> None:
    _owed.set()
    # Raised inside z3's bindings, it would leave half-made objects or become an ArgumentError.
    modules = (each.f_globals.get("__name__", "") for each, _ in traceback.walk_stack(frame))
    if not any(module.startswith("z3.") for module in modules):
        _raise_if_owed()


def _raise_if_owed() -> None:
    if _owed.is_set():
        _owed.clear()
        raise KeyboardInterrupt


def _listen(reader: socket.socket) -> None:
    """Wakes at each signal, even while the main thread is in C, and repeats one that is owed."""
    with reader:
        while heard := reader.recv(64):
            if signal.SIGINT in heard:
                for stop in list(_stoppers):
                    stop()
                time.sleep(_RETRY_SECONDS)
                if _owed.is_set() or _stoppers:
                    _thread.interrupt_main()


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _mask(how: str) -> None:
    if hasattr(signal, "pthread_sigmask"):  # not on Windows
        signal.pthread_sigmask(getattr(signal, how), {signal.SIGINT})
