"""On a real Dask cluster of worker processes, all on this machine's loopback."""

import shutil
import sys
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import distributed
import pytest

from tests.processes import (
    PATIENCE,
    STALLING_SEATS,
    playtest_process,
    python_process,
    stalled_processes,
    wait_until,
)
from tests.support import run
from tobago_tools.playtest.run.cluster import _Cluster, _dask_mismatch
from tobago_tools.workers.pool import WorkersLostError

SERVE = """
import asyncio, logging, sys
from distributed import Scheduler, Worker

async def serve():
    logging.disable(logging.CRITICAL)
    here = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    node = Worker(sys.argv[1], nthreads=1, **here) if sys.argv[1:] else Scheduler(**here)
    async with node:
        print(node.address, flush=True)
        await node.finished()

asyncio.run(serve())
"""
FLAGS = ("heron", "--games", 40, "--seed", 2, "--bots", STALLING_SEATS, "--format", "json")


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's process, its address, and its two workers by process id."""
    pytest.importorskip("distributed")
    (tmp_path / "stall").mkdir()
    environment = {"STALL": tmp_path / "stall", "DASK_TEMPORARY_DIRECTORY": tmp_path}
    with ExitStack() as stack:

        def serve(*address):
            return stack.enter_context(python_process("-c", SERVE, *address, **environment))

        scheduler = serve()
        address = scheduler.stdout.readline().strip()
        workers = [serve(address), serve(address)]
        for worker in workers:
            assert worker.stdout.readline().startswith("tcp://127.0.0.1:")
        yield scheduler, address, {worker.pid: worker for worker in workers}


def test_a_cluster_gives_the_same_bytes_even_with_a_worker_killed_midway(cluster, tmp_path):
    _, address, workers = cluster
    expected = run("playtest", *FLAGS, "--jobs", 1, "--csv", tmp_path / "here.csv").stdout
    flags = (*FLAGS, "--scheduler", address, "--csv", tmp_path / "there.csv")
    with playtest_process(*flags) as process:
        busy = wait_until(lambda: stalled_processes(tmp_path / "stall"))[0]
        workers[busy].kill()
        workers[busy].wait()
        shutil.rmtree(tmp_path / "stall")
        printed, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, printed) == (0, expected), errors
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()

    with playtest_process(*flags) as undisturbed:
        assert undisturbed.communicate(timeout=PATIENCE)[0] == expected


def test_losing_the_scheduler_prints_what_was_finished(cluster, tmp_path):
    scheduler, address, _ = cluster
    impatient = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "3s"}
    with playtest_process(*FLAGS, "--scheduler", address, **impatient) as process:
        wait_until(lambda: stalled_processes(tmp_path / "stall"))
        scheduler.kill()
        printed, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 1
    assert '"interrupted": true' in printed
    assert "stopped early" in errors
    assert "Traceback" not in errors


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run("playtest", "--scheduler", "not-reached")
    assert result.exit_code == 2
    assert "tobago-tools[cluster]" in result.stderr


def test_a_worker_of_another_version_is_a_loss_and_not_wrong_usage():
    """Only after a loss are the finished games still reported."""

    def submit(check, _version, task, pure):
        return SimpleNamespace(result=partial(check, "0.0.0", task))

    client = SimpleNamespace(status="running", submit=submit)
    result = _Cluster(distributed, client).start(int)
    with pytest.raises(WorkersLostError, match="a worker joined with"):
        result()


def test_a_failure_among_different_dask_versions_names_them():
    def machine(version, python="3.12.1"):
        return {"packages": {"distributed": version, "dask": version, "python": python}}

    same = {"client": machine("2025.1.0"), "scheduler": machine("2025.1.0", "3.12.9")}
    assert not _dask_mismatch({**same, "workers": {}})
    mismatch = _dask_mismatch({**same, "workers": {"w1": machine("2025.4.0")}})

    def submit(*_, pure):
        raise OSError

    with pytest.raises(WorkersLostError, match=r"w1 has distributed 2025\.4\.0, .* 2025\.1\.0"):
        _Cluster(distributed, SimpleNamespace(status="closed", submit=submit), mismatch).start(int)


def test_a_scheduler_too_old_to_greet_is_not_called_absent(monkeypatch):
    def greet(*_, **__):
        raise TypeError("Scheduler.identity() got an unexpected keyword argument 'n_workers'")

    monkeypatch.setattr(distributed, "Client", greet)
    assert "another version of Dask" in run("playtest", "--scheduler", "not-reached").stderr
