"""CPU time of `tobago puzzle new` for twenty puzzles on 100 spaces, start-up included."""

import tempfile
from statistics import median

from measuring import measure, print_table

SEEDS = range(1, 6)


def twenty_puzzles(level, seed):
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--seed", seed, "--count", 20, "--difficulty", level, "-o", folder)
        return measure("tobago", "puzzle", "new", "pelican", *flags).cpu


def main():
    rows = []
    for level in ("easy", "medium", "hard"):
        runs = [twenty_puzzles(level, seed) for seed in SEEDS]
        rows.append((level, f"{median(runs):.2f} s", f"{max(runs):.2f} s"))
    print_table(("level", "median", "slowest"), rows)


if __name__ == "__main__":
    main()
