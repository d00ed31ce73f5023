"""Running a command as a process of its own."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support import ROOT

PATIENCE = 180
STALLING_SEATS = "tests.playtest.bots:Stalling,scripted"
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def _hear_ctrl_c():
    """A test run in a shell's background would hand on its deafness."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def python_process(*arguments, **environment):
    """In a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, **{name: str(value) for name, value in environment.items()}},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=_hear_ctrl_c if os.name == "posix" else None,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def playtest_process(*arguments, **environment):
    return python_process("-m", "tobago_tools", "playtest", *arguments, **environment)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def stall(*_):
    Path(os.environ["STALL"], str(os.getpid())).touch()
    time.sleep(2 * PATIENCE)


def stalled_processes(folder):
    return [int(path.name) for path in folder.iterdir()]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
