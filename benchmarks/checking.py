"""The speed of `validate` and `analyze`, whole process, beside `check-jsonschema`.

    python benchmarks/checking.py [BOARD.yaml]

BOARD should have about 100 spaces and open landmarks; by default it is the bundled pelican. The
commands take turns, and each figure is the median of the rounds.
"""

import random
import statistics
import sys
import tempfile
from pathlib import Path

from measuring import measure, print_table

from tobago_tools.files.bundled import DEFAULT_BOARD, bundled_files
from tobago_tools.files.schemas import schema_text
from tobago_tools.files.writing import board_lines, file_text
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island

ROUNDS = 7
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


def patchwork(height, width, seed=1):
    """In areas about as large as on the published islands."""
    chance = random.Random(seed)
    spaces = [Hex(row, column) for row in range(height) for column in range(width)]
    centres = {at: chance.choice("BJLMRS") for at in chance.sample(spaces, len(spaces) * 3 // 10)}
    letters = {space: centres[min(centres, key=space.distance)] for space in spaces}
    return Board(Island.from_letters(letters))


def written(folder, name, text):
    path = Path(folder, name)
    path.write_text(text, encoding="utf-8")
    return path


def main():
    board = sys.argv[1] if sys.argv[1:] else bundled_files("board")[DEFAULT_BOARD]
    with tempfile.TemporaryDirectory() as folder:
        schema = written(folder, "board.json", schema_text("board"))
        large = written(folder, "large.yaml", file_text("board", board_lines(patchwork(25, 40))))
        rounds = [
            (
                measure("check-jsonschema", "--schemafile", schema, board),
                measure("tobago", "validate", board),
                measure("tobago", "analyze", board),
                measure("tobago", "validate", "--strict", "cormorant"),
                measure("tobago", "validate", large, status=(0, 1)),
            )
            for _ in range(ROUNDS)
        ]
        files = [written(folder, f"{name}.yaml", text) for name, text in BEYOND_A_LIMIT.items()]
        refusals = [measure("tobago", "validate", file, status=(1,)) for file in files]
    base, validate, analyze, invented, big = (
        statistics.median(run.wall for run in runs) for runs in zip(*rounds, strict=True)
    )
    big_memory = max(each[-1].megabytes for each in rounds)
    slowest, largest = max(run.wall for run in refusals), max(run.megabytes for run in refusals)
    rows = [
        ("`check-jsonschema`", f"{base:.2f} s"),
        ("`validate`", f"{validate:.2f} s, {validate / base:.1f} times `check-jsonschema`"),
        ("`analyze`", f"{analyze:.2f} s, {analyze / base:.1f} times `check-jsonschema`"),
        ("`validate cormorant`", f"{invented:.2f} s, {invented / validate:.1f} times `pelican`"),
        ("`validate` on 1,000 spaces", f"{big:.1f} s, {big / validate:.1f} times 100 spaces"),
        ("its peak memory", f"{big_memory:.0f} MB"),
        ("the slowest refusal", f"{slowest:.1f} s"),
        ("the most memory for a refusal", f"{largest:.0f} MB"),
    ]
    print_table(("measure", "result"), rows)


if __name__ == "__main__":
    main()
