"""How long `tobago puzzle new` takes for twenty puzzles on 100 spaces, start-up included.

    python benchmarks/puzzles.py

Each run is also given as a multiple of `tobago solve` with one clue, which is nearly all
start-up. Exits 1 if a run misses the target.
"""

import os
import statistics
import subprocess
import sys
import tempfile

TARGET_SECONDS = 5
SEEDS = range(1, 6)


def cpu_seconds(*arguments):
    before = os.times()
    command = [sys.executable, "-m", "tobago_tools", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def twenty_puzzles(level, seed):
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--seed", seed, "--count", 20, "--difficulty", level, "-o", folder)
        return cpu_seconds("puzzle", "new", "pelican", *flags)


def main():
    start_up = statistics.median(cpu_seconds("solve", "pelican", "in jungle") for _ in SEEDS)
    slowest = 0
    for level in ("easy", "medium", "hard"):
        runs = [twenty_puzzles(level, seed) for seed in SEEDS]
        median, slowest = statistics.median(runs), max(slowest, *runs)
        ratio = median / start_up
        print(f"{level:7} median {median:.2f} s, slowest {max(runs):.2f} s, {ratio:.1f} x start-up")
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
