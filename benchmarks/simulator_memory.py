"""Peak memory of `tobago playtest --csv` at 1,000 and 100,000 games. A few minutes; not on Windows.

python benchmarks/simulator_memory.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (1_000, 100_000)
BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


def peak_mebibytes(games):
    """With one job, so that one process holds both the games and the totals."""
    with tempfile.TemporaryDirectory() as folder:
        flags = [
            "--games",
            str(games),
            "--seed",
            "1",
            "--jobs",
            "1",
            "--csv",
            Path(folder, "g.csv"),
        ]
        command = [sys.executable, "-m", "tobago_tools", "playtest", *flags]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"the playtest of {games:,} games failed")
    return usage.ru_maxrss * BYTES_PER_UNIT / 2**20


if __name__ == "__main__":
    peaks = [peak_mebibytes(games) for games in SIZES]
    for games, peak in zip(SIZES, peaks, strict=True):
        print(f"{games:,} games: {peak:.1f} MiB, {peak / peaks[0]:.2f} times the first")
