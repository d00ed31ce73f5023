"""The work behind the buttons. It runs in a Worker."""

from dataclasses import replace
from typing import assert_never

from tobago_tools.design import edits, resizing
from tobago_tools.design.best_placement import best_placement
from tobago_tools.design.edits import Edit
from tobago_tools.design.fix import fix_board
from tobago_tools.design.generate import generate_board
from tobago_tools.editor.requests import JobRequest
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.table import Table


def search(request: JobRequest, table: Table, allowed: list[str]) -> Edit:
    """`allowed` are the codes of findings that the file silences."""
    seed = fresh_seed() if request.seed is None else request.seed
    match request.job:
        case "generate":
            return _generated(table, seed, request.spaces)
        case "scatter":
            return edits.scatter(table.board, table.rules, seed)
        case "best":
            if not table.board.open_landmarks(table.rules):
                table = replace(table, board=edits.lifted(table.board))
            return best_placement(table)
        case "fix":
            return fix_board(table, allowed)
        case _:
            assert_never(request.job)


def _generated(table: Table, seed: int, spaces: int) -> Edit:
    """A new map under the board's own name, legend and kinds of landmark."""
    old, new = table.board, generate_board(seed, spaces, table.deck, table.rules)
    legend = {each.letter: each for each in (*old.island.legend, *new.island.legend)}
    board = replace(
        new,
        island=replace(new.island, legend=tuple(legend.values())),
        name=old.name or new.name,
        counts={**new.counts, **edits.leave_open(old, table.rules, old.pinned).board.counts},
    )
    note = f"A new island of {spaces} spaces, from seed {seed}. Undo brings back the old map."
    return Edit(resizing.crop(board, margin=1).board, (note,))
