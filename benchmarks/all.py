"""Measure every table of docs/benchmarks.md. It takes about a quarter of an hour.

    python benchmarks/all.py [--write] [NAME ...]

On the page, a script's table is the first one after its command.
"""

import argparse
import platform
import re
import subprocess
import sys
from pathlib import Path

from measuring import table_text

from tobago_tools.cli.shared.options import usable_cores

FOLDER = Path(__file__).parent
PAGE = FOLDER.parent / "docs" / "benchmarks.md"
SCRIPTS = (
    "checking",
    "growth",
    "simulator",
    "simulator_memory",
    "own_rules",
    "bot_speed",
    "balancing",
    "playing",
    "friends",
    "editor",
    "static_site",
    "designing",
    "puzzles",
    "kit",
)


def machine_table():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    row = (processor, str(usable_cores()), platform.system(), platform.python_version())
    return table_text(("processor", "cores", "system", "Python"), [row])


def show(name, table, write):
    print(f"{name}\n\n{table}", flush=True)
    if write:
        page = PAGE.read_text(encoding="utf-8")
        old = re.compile(r"(?m)(^\|.*\n)+").search(page, page.index(f"benchmarks/{name}.py"))
        PAGE.write_text(page[: old.start()] + table + page[old.end() :], encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=f"of {', '.join(SCRIPTS)}; all by default")
    parser.add_argument("--write", action="store_true", help="put the tables on the page")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in SCRIPTS]:
        parser.error(f"there is no benchmark '{unknown[0]}'")
    show("all", machine_table(), options.write)
    for name in options.names or SCRIPTS:
        table = subprocess.check_output([sys.executable, FOLDER / f"{name}.py"], text=True)
        show(name, table, options.write)


if __name__ == "__main__":
    main()
