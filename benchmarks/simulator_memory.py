"""Peak memory of `tobago playtest --csv` for a small and a large number of games.

python benchmarks/simulator_memory.py [GAMES ...]
"""

import sys
import tempfile
from pathlib import Path

from measuring import measure, print_table

SIZES = (1_000, 10_000)


def peak_megabytes(games):
    """With one job, so that one process holds both the games and the totals."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--games", games, "--seed", 1, "--jobs", 1, "--csv", Path(folder, "games.csv"))
        return measure("tobago", "playtest", *flags).megabytes


def main():
    sizes = [int(games) for games in sys.argv[1:]] or SIZES
    rows = [(f"{games:,}", f"{peak_megabytes(games):.1f} MB") for games in sizes]
    print_table(("games", "peak memory"), rows)


if __name__ == "__main__":
    main()
