"""However a check of several files ends, it neither hangs nor leaves a process behind."""

import multiprocessing
import os
import signal
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from tests.processes import (
    PATIENCE,
    is_gone,
    posix_only,
    python_process,
    stalled_processes,
    wait_until,
)
from tobago_tools.workers.pool import Processes, WorkersLostError

pytestmark = posix_only

STALLED_CHECK = """
import signal
from tests.processes import stall
from tobago_tools.api import validation
from tobago_tools.cli.main import main

signal.signal(signal.SIGTERM, lambda *_: None)
validation.check_content = stall
main()
"""


@contextmanager
def stalled_check(folder):
    arguments = ("validate", "pelican", "heron", "--jobs", 2)
    with python_process("-c", STALLED_CHECK, *arguments, STALL=folder) as process:
        wait_until(lambda: len(stalled_processes(folder)) == 2)
        workers = [psutil.Process(pid) for pid in stalled_processes(folder)]
        yield process, workers
    wait_until(lambda: all(map(is_gone, workers)))


def test_ctrl_c_ends_workers_that_inherited_a_signal_handler(tmp_path):
    with stalled_check(tmp_path) as (process, _):
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == ("", "Stopped.\n")
        assert process.returncode == 130


def test_a_worker_that_is_killed_is_reported(tmp_path):
    with stalled_check(tmp_path) as (process, workers):
        workers[0].kill()
        _, errors = process.communicate(timeout=PATIENCE)
        assert errors == "Error: a worker process was killed or crashed\n"
        assert process.returncode == 2


def test_workers_leave_when_the_check_is_killed_outright(tmp_path):
    with stalled_check(tmp_path) as (process, workers):
        process.kill()
        assert wait_until(lambda: all(map(is_gone, workers)))


def test_workers_can_be_stopped_halfway_through_sending_a_result():
    before = set(multiprocessing.active_children())
    for _ in range(10):
        with Processes(2) as processes:
            results = [processes.start(partial(bytes, 2_000_000)) for _ in range(30)]
            assert len(results[0]()) == 2_000_000
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("status", [0, 1])
def test_a_worker_that_exits_is_reported_while_another_is_awaited(status):
    with Processes(2) as processes:
        slow = processes.start(partial(time.sleep, 2 * PATIENCE))
        processes.start(partial(os._exit, status))
        with pytest.raises(WorkersLostError):
            slow()


@pytest.mark.parametrize(("platform", "started"), [("win32", 61), ("linux", 100)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, started):
    monkeypatch.setattr("tobago_tools.workers.pool.sys", Mock(platform=platform))
    monkeypatch.setattr("pebble.ProcessPool", pool := Mock())
    assert Processes(100).jobs == started
    assert pool.call_args.args == (started,)
