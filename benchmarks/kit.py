"""CPU time of `tobago kit` for an island of about 100 spaces, start-up included."""

import tempfile
from pathlib import Path
from statistics import median

from measuring import measure, print_table

RUNS = 3
KITS = ("pelican", "cormorant", "cormorant --all --duplex --lang de")


def main():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "kit.pdf")
        for kit in KITS:
            runs = [measure("tobago", "kit", *kit.split(), "-o", file).cpu for _ in range(RUNS)]
            rows.append(
                (f"`{kit}`", f"{median(runs):.2f} s", f"{file.stat().st_size / 1e6:.2f} MB")
            )
    print_table(("kit", "median", "file"), rows)


if __name__ == "__main__":
    main()
