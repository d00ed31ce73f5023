"""The speed of `validate` and `analyze`, whole process, beside `check-jsonschema`.

    python benchmarks/checking.py [BOARD.yaml]

BOARD should have about 100 spaces and open landmarks; by default it is the bundled pelican. The
commands take turns, and each figure is the median of the rounds. Exits 1 if a target is missed.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tobago_tools.files.bundled import DEFAULT_BOARD, bundled_files
from tobago_tools.files.schemas import schema_text
from tobago_tools.files.writing import board_lines, file_text
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island

ROUNDS = 7
TOOLS = Path(sys.executable).parent
BOMB = "map: B\na0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
BEYOND_A_LIMIT = {
    "bytes": "map: B\n" + "#" * 4 * 2**20,
    "spaces": "map: |\n" + f"  {'B' * 1000}\n" * 1000,
    "cards": "cards:\n" + "- in lake\n" * 90_000,
    "nesting": "map: " + "[" * 1_000_000,
    "aliases": BOMB,
    "values": "map: B\nhuts: [" + "A1," * 300_000 + "]",
    "itself": "extends: itself.yaml\ncards: []\n",
}


def thousand_spaces():
    """25 by 40, in areas about as large as on the published islands."""
    chance = random.Random(1)
    spaces = [Hex(row, column) for row in range(25) for column in range(40)]
    centres = {space: chance.choice("BJLMRS") for space in chance.sample(spaces, 300)}
    letters = {space: centres[min(centres, key=space.distance)] for space in spaces}
    return file_text("board", board_lines(Board(Island.from_letters(letters))))


def measure(program, *arguments, status=(0,)):
    """Seconds by the clock, and peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen([TOOLS / program, *arguments], stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, code, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(code) not in status or b"[undecided]" in output:
        sys.exit(f"{program} {arguments} went wrong:\n{output.decode()}")
    return time.perf_counter() - started, usage.ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def written(folder, name, text):
    path = Path(folder, name)
    path.write_text(text, encoding="utf-8")
    return path


def main():
    board = sys.argv[1] if sys.argv[1:] else bundled_files("board")[DEFAULT_BOARD]
    with tempfile.TemporaryDirectory() as folder:
        schema = written(folder, "board.json", schema_text("board"))
        large = written(folder, "large.yaml", thousand_spaces())
        rounds = [
            (
                measure("check-jsonschema", "--schemafile", schema, board),
                measure("tobago", "validate", board),
                measure("tobago", "analyze", board),
                measure("tobago", "validate", large, status=(0, 1)),
            )
            for _ in range(ROUNDS)
        ]
        files = [written(folder, f"{name}.yaml", text) for name, text in BEYOND_A_LIMIT.items()]
        refusals = [measure("tobago", "validate", file, status=(1,)) for file in files]
    base, validate, analyze, big = (
        statistics.median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)
    )
    rows = [
        (
            f"`validate` ({validate:.2f} s), in times `check-jsonschema` ({base:.2f} s)",
            validate / base,
            2,
        ),
        (f"`analyze` ({analyze:.2f} s), in the same", analyze / base, 4),
        (f"`validate` on 1,000 spaces ({big:.1f} s), in times 100 spaces", big / validate, 20),
        ("its peak memory, MB", max(each[-1][1] for each in rounds), 500),
        (
            "the slowest refusal of content beyond a limit, seconds",
            max(each[0] for each in refusals),
            2,
        ),
        ("the most memory for one, MB", max(each[1] for each in refusals), 200),
    ]
    print("| measure | result | at most |\n|---|---|---|")
    for label, value, target in rows:
        print(f"| {label} | {value:.1f} | {target}, {'met' if value <= target else 'MISSED'} |")
    return int(any(value > target for _, value, target in rows))


if __name__ == "__main__":
    sys.exit(main())
