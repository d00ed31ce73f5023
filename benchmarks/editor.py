"""How soon the editor can answer a stroke on 100 spaces: `python benchmarks/editor.py`.

CPU time of the picture, which painting waits for, and of the findings, which it does not.
"""

import statistics
import tempfile
from pathlib import Path

from measuring import print_table, timed

from tobago_tools.checks.table import check_table
from tobago_tools.design.edits import painting
from tobago_tools.design.edits.edit import Edit
from tobago_tools.files.loading import load_table
from tobago_tools.model.chance import Stream
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.view import draft_view


def drafts():
    """The default island after a few stray strokes, and on its way from a bare outline."""
    board = load_table().value.board
    spaces, letters, stream = board.island.spaces, board.island.letters, Stream(1, "strokes")
    strays = [
        painting.paint(board, stream.choice("BJLMRS"), stream.shuffled(spaces)[:4]).board
        for _ in range(20)
    ]
    stages = [painting.paint(board, "J", spaces).board]
    for letter in "BMSLR":
        its_spaces = [space for space in spaces if letters[space] == letter]
        stages.append(painting.paint(stages[-1], letter, its_spaces).board)
    return {
        "the default island after stray strokes": strays,
        "an outline, filled in one terrain at a time": stages,
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        draft = Draft(str(Path(folder) / "island.yaml"))
    rows = []
    for name, boards in drafts().items():
        pictures, findings = [], []
        for board in boards:
            draft.apply(lambda _, board=board: Edit(board))
            pictures.append(timed(draft_view, draft.snapshot())[1])
            findings.append(timed(check_table, draft.snapshot().table)[1])
        seconds = (statistics.median(pictures), statistics.median(findings), max(findings))
        rows.append((name, *(f"{each:.2f} s" for each in seconds)))
    print_table(("draft", "picture, median", "findings, median", "findings, slowest"), rows)


if __name__ == "__main__":
    main()
