"""How the CPU time of `analyze` grows with the deck, and that of `board fix` with the island.

The maps in islands/ are plain text, so that `tobago validate .` passes over their faults.
"""

import tempfile
from pathlib import Path

from checking import written
from measuring import measure, print_table

from tobago_tools.files.loading import load_table
from tobago_tools.files.writing import board_lines, file_text
from tobago_tools.model.board import Board
from tobago_tools.model.island import Island

TERRAINS = ("beach", "jungle", "lake", "mountain", "river", "scrubland")
TARGETS = (*TERRAINS, *(f"largest {each}" for each in TERRAINS), "hut", "palm", "statue", "ocean")


def board_text(name):
    rows = (Path(__file__).with_name("islands") / f"{name}.txt").read_text().split()
    return file_text("board", board_lines(Board(Island.from_rows(rows))))


def deck_text(size):
    """The standard deck, with ever wider `within` cards up to so many different cards."""
    cards = [
        f"  - {negation}within {reach} of {target}"
        for reach in range(3, 30)
        for target in TARGETS
        for negation in ("", "not ")
    ]
    added = size - len(load_table().value.deck.clues)
    return file_text("deck", ["extends: standard", "cards:", *cards[:added]])


def main():
    with tempfile.TemporaryDirectory() as folder:

        def analyze(size):
            board = written(folder, "board.yaml", board_text("large"))
            deck = written(folder, "deck.yaml", deck_text(size))
            return measure("tobago", "analyze", board, "--deck", deck).cpu

        def fix(name):
            board = written(folder, "board.yaml", board_text(name))
            return measure("tobago", "board", "fix", board).cpu

        few, more, most = map(analyze, (70, 150, 700))
        small, large = map(fix, ("small-with-a-tie", "large-with-a-tie"))
    rows = [
        ("`analyze`, 70 cards", f"{few:.1f} s"),
        ("`analyze`, 150 cards", f"{more:.1f} s, {more / few:.1f} times 70 cards"),
        ("`analyze`, 700 cards", f"{most:.1f} s, {most / few:.1f} times 70 cards"),
        ("`board fix`, 100 spaces", f"{small:.1f} s"),
        ("`board fix`, 1,000 spaces", f"{large:.1f} s, {large / small:.1f} times 100 spaces"),
    ]
    print_table(("measure", "result"), rows)


if __name__ == "__main__":
    main()
