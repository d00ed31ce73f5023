"""How soon the editor can answer a stroke on 100 spaces: `python benchmarks/editor.py`.

CPU time of the picture, which painting waits for, and of the findings, which it does not.
"""

import statistics
import tempfile
import time
from pathlib import Path

from tobago_tools.checks.table import check_table
from tobago_tools.design.edits import painting
from tobago_tools.design.edits.edit import Edit
from tobago_tools.files.loading import load_table
from tobago_tools.model.chance import Stream
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.view import draft_view

TARGET_SECONDS = 1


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
    return {"20 stray strokes": strays, "one terrain at a time": stages}


def cpu_seconds(function, argument):
    start = time.process_time()
    function(argument)
    return time.process_time() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        draft = Draft(str(Path(folder) / "island.yaml"))
    for name, boards in drafts().items():
        pictures, findings = [], []
        for board in boards:
            draft.apply(lambda _, board=board: Edit(board))
            pictures.append(cpu_seconds(draft_view, draft.snapshot()))
            findings.append(cpu_seconds(check_table, draft.snapshot().table))
        print(
            f"{name}: picture {statistics.median(pictures):.2f} s, "
            f"findings {statistics.median(findings):.2f} s (medians); slowest findings "
            f"{max(findings):.2f} s, {max(findings) / TARGET_SECONDS:.0%} of the target"
        )


if __name__ == "__main__":
    main()
