"""What the benchmarks share: timing a call or a process, and printing a table."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

TOOLS = Path(sys.executable).parent
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Usage(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def timed(job, *arguments):
    """What the job returns, and its CPU seconds."""
    start = time.process_time()
    return job(*arguments), time.process_time() - start


def measure(program, *arguments, status=(0,)):
    """Run a program of this environment, and return its seconds and peak memory."""
    started = time.perf_counter()
    process = subprocess.Popen([TOOLS / program, *map(str, arguments)], stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, code, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - started
    if os.waitstatus_to_exitcode(code) not in status or b"[undecided]" in output:
        sys.exit(f"{program} {arguments} went wrong:\n{output.decode()}")
    return Usage(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6)


def table_text(headings, rows):
    head, *body = (f"| {' | '.join(row)} |\n" for row in (headings, *rows))
    return head + "|---" * len(headings) + "|\n" + "".join(body)


def print_table(headings, rows):
    print(table_text(headings, rows), end="")
