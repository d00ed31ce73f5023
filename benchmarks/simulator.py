"""The simulator's speed beside Catanatron's, in one run of about two minutes.

    python benchmarks/simulator.py

Catanatron is installed into a temporary environment of its own. The two take turns on one core,
and each ratio is the median of the rounds. Our side is `tobago playtest` itself, start-up and
statistics included.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import venv
from pathlib import Path
from typing import NamedTuple

from measuring import print_table

from tobago_tools.bots.match import Seats
from tobago_tools.cli.shared.options import usable_cores
from tobago_tools.files.loading import load_table
from tobago_tools.game.luck import Luck
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State

CATANATRON = "catanatron==3.2.1"
ROUNDS = 3
TRIAL_GAMES = 600
COPIES = 50_000
MID_GAME_TURNS = 25


class Run(NamedTuple):
    games: int
    decisions: int
    cpu: float
    wall: float


class Row(NamedTuple):
    """Ours and theirs, a value for each round."""

    label: str
    ours: list[float]
    theirs: list[float]
    spec: str = ",.0f"
    lower_is_better: bool = False

    @property
    def ratios(self):
        pairs = zip(self.ours, self.theirs, strict=True)
        return [b / a if self.lower_is_better else a / b for a, b in pairs]

    def cells(self):
        ours, theirs, ratio = map(statistics.median, (self.ours, self.theirs, self.ratios))
        span = f" ({min(self.ratios):.1f} to {max(self.ratios):.1f})" if self.ours[1:] else ""
        return self.label, f"{ours:{self.spec}}", f"{theirs:{self.spec}}", f"{ratio:.1f}{span}"


def install_catanatron(folder):
    venv.create(folder, with_pip=True)
    python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", CATANATRON]
    subprocess.run(install, check=True, stdout=sys.stderr)
    return python


def catanatron(python, seconds, seed):
    script = Path(__file__).with_name("simulator_catanatron.py")
    return json.loads(subprocess.check_output([python, script, str(seconds), str(seed * 10_000)]))


def playtest(bots, games, seed, jobs=1):
    flags = f"--bots {bots} --games {games} --seed {seed} --jobs {jobs} --format json"
    before, started = os.times(), time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-m", "tobago_tools", "playtest", *flags.split()]
    )
    wall, after = time.perf_counter() - started, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    # Windows does not tell the CPU time of a child.
    return Run(games, json.loads(output)["decisions"], cpu or wall, wall)


def games_a_second(bots):
    """Only to size the measured runs."""
    start_up, trial = playtest(bots, 1, 0), playtest(bots, TRIAL_GAMES, 0)
    return TRIAL_GAMES / max(trial.cpu - start_up.cpu, trial.cpu / 3)


def copy_seconds(seed):
    state = State(GameSetup(PreparedTable(load_table().value), 4, seed), Luck(seed))
    Seats(state, ("scripted",) * 4, seed).play(MID_GAME_TURNS)
    return timeit.timeit(state.copy, timer=time.process_time, number=COPIES) / COPIES


def beside_catanatron(python, seconds, pace):
    theirs, random, scripted, copies = [], [], [], []
    for seed in range(1, ROUNDS + 1):
        print(f"round {seed} of {ROUNDS}", file=sys.stderr)
        random.append(playtest("random", round(pace["random"] * seconds) + 1, seed))
        theirs.append(catanatron(python, seconds / 2, seed))
        copies.append(copy_seconds(seed))
        scripted.append(playtest("scripted", round(pace["scripted"] * seconds) + 1, seed))
    decisions = [run.decisions / run.cpu for run in random]
    calls, choices, games, copy = (
        [each[key] for each in theirs] for key in ("calls", "decisions", "games", "copy")
    )
    our_games = [run.games / run.cpu for run in scripted]
    microseconds = ([1e6 * each for each in side] for side in (copies, copy))
    return [
        Row("`random`: decisions a second, beside all Catanatron's calls", decisions, calls),
        Row("the same, beside its calls with two or more options", decisions, choices),
        Row("`scripted`: games a second", our_games, games, ".1f"),
        Row("a copy of a mid-game state, in µs", *microseconds, ".1f", lower_is_better=True),
    ]


def two_jobs(games):
    print("two jobs and one", file=sys.stderr)
    two, one = (playtest("scripted", games, 1, jobs) for jobs in (2, 1))
    label = "games a second by the clock with two jobs, beside one job"
    return Row(label, [games / two.wall], [games / one.wall])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=8, help="of each of our measured runs")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        python = install_catanatron(folder)
        pace = {bots: games_a_second(bots) for bots in ("random", "scripted")}
        rows = beside_catanatron(python, seconds, pace)
    if usable_cores() > 1:
        rows.append(two_jobs(round(pace["scripted"] * seconds * 3) + 2))
    print_table(("measure", "ours", "beside", "times as fast"), [row.cells() for row in rows])


if __name__ == "__main__":
    main()
