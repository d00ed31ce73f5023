import json
import os
import re
import signal
import time

import psutil
import pytest

from tests.processes import (
    PATIENCE,
    STALLING_SEATS,
    is_gone,
    playtest_process,
    posix_only,
    stalled_processes,
    wait_until,
)
from tests.support import run, run_json


def test_every_output_is_the_same_for_any_number_of_jobs(tmp_path):
    def flags(jobs):
        return (
            *("heron", "--games", 45, "--seed", 3, "--against", "simple", "--jobs", jobs),
            *("--bots", "tests.playtest.bots:Chatty,tests.playtest.bots:Moody"),
            *("--format", "json", "--csv", tmp_path / f"{jobs}.csv"),
            *("--report", tmp_path / f"{jobs}.html"),
        )

    with playtest_process(*flags(3), PYTHONHASHSEED=5) as process:
        together, chatter = process.communicate(timeout=PATIENCE)
    assert together == run("playtest", *flags(1)).stdout
    assert json.loads(together)["games"] == 45
    assert "hello from the bot" in chatter
    for suffix in ("csv", "html"):
        assert (tmp_path / f"1.{suffix}").read_bytes() == (tmp_path / f"3.{suffix}").read_bytes()


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_was_finished_and_leaves_no_process(tmp_path, jobs):
    stall, rows = tmp_path / "stall", tmp_path / "games.csv"
    stall.mkdir()
    flags = ("--seed", 1, "--bots", STALLING_SEATS, "--jobs")
    more = ("--games", 100_000, "--csv", rows, "--format", "json")
    with playtest_process(*flags, jobs, *more, STALL=stall) as process:
        wait_until(lambda: len(stalled_processes(stall)) == jobs)
        wait_until(lambda: rows.exists() and len(rows.read_text().splitlines()) > 1)
        children = psutil.Process(process.pid).children(recursive=True)
        time.sleep(0.2)  # a shorter wait is no hang
        os.killpg(process.pid, signal.SIGINT)
        printed, errors = process.communicate(timeout=PATIENCE)
    stopped = json.loads(printed)
    wrote, waiting = errors.splitlines()
    assert (process.returncode, wrote) == (130, f"Wrote {rows}")
    assert re.match(r"Waiting for the bot '.*:Stalling' .* seed \d+ on Pelican Island", waiting)
    assert stopped["interrupted"]
    assert len(rows.read_text().splitlines()) == 1 + stopped["games"]
    whole = run_json("playtest", *flags, 1, "--games", stopped["games"])
    assert stopped == {**whole, "ok": False, "interrupted": True, "games_asked": 100_000}
    wait_until(lambda: all(map(is_gone, children)))


@posix_only
def test_workers_leave_when_the_command_is_killed_outright(tmp_path):
    with playtest_process("--bots", STALLING_SEATS, "--jobs", 2, STALL=tmp_path) as process:
        wait_until(lambda: stalled_processes(tmp_path))
        children = psutil.Process(process.pid).children(recursive=True)
    assert len(children) >= 2
    wait_until(lambda: all(map(is_gone, children)))


def test_a_bot_that_takes_its_process_down_is_reported_with_a_game():
    result = run("playtest", "--bots", "tests.playtest.bots:Crashing", "--jobs", 2)
    assert result.exit_code == 1
    assert "Stopped after 0 of 1,000 games" in result.stdout
    assert "crashed" in result.stderr
    assert "tobago simulate pelican --seed" in result.stderr
