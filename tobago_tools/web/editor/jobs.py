"""The editor's slow edits: generate, best, fix and balance. They run in another process."""

from dataclasses import replace
from typing import assert_never

from tobago_tools.design.edits import placing, resizing
from tobago_tools.design.edits.edit import Edit, landmarks_by_space
from tobago_tools.design.fix.search import fix_board
from tobago_tools.design.generate.board import generate_board
from tobago_tools.design.placement.best import best_placement
from tobago_tools.model.board import Board
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.model.words import counted, listed
from tobago_tools.web.editor.draft import TableEdit
from tobago_tools.web.editor.playtesting import balanced
from tobago_tools.web.editor.requests import JobRequest


def search(request: JobRequest, table: Table, allowed: list[str]) -> Edit | TableEdit:
    """Run the requested edit. `allowed` are the codes of findings that the file silences."""
    seed = fresh_seed() if request.seed is None else request.seed
    match request.job:
        case "generate":
            return _generated(table, seed, request.spaces)
        case "best":
            if not table.board.open_landmarks(table.rules):
                table = replace(table, board=placing.lifted(table.board))
            return best_placement(table)
        case "fix":
            return fix_board(table, allowed)
        case "balance":
            return balanced(request, table, seed, allowed)
        case _:
            assert_never(request.job)


def changed_hexes(before: Board, after: Board) -> set[Hex]:
    """The hexes whose terrain or landmark differs."""
    changed = before.island.drawn.items() ^ after.island.drawn.items()
    changed ^= landmarks_by_space(before).items() ^ landmarks_by_space(after).items()
    return {place for place, _ in changed}


def _generated(table: Table, seed: int, spaces: int) -> Edit:
    """A new map under the board's own name, legend and kinds, as many as the rules ask for."""
    rules, old = table.rules, placing.leave_open(table.board, table.rules, table.board.pinned).board
    numbers = {kind: rules.landmarks.get(kind, count) for kind, count in old.counts.items()}
    own = {kind: count for kind, count in numbers.items() if kind not in STANDARD_LANDMARKS}
    pins = {kind: at for kind, at in table.board.pinned.items() if len(at) == own.get(kind)}
    like = replace(old, counts=own).with_landmarks(pins)
    new = generate_board(seed, spaces, table.deck, rules, like)
    landmarks = listed(counted(count, kind) for kind, count in new.open_landmarks(rules).items())
    notes = (
        f"A new island of {spaces} spaces, from seed {seed}, for {landmarks or 'no landmarks'}.",
        "Undo brings back the old map.",
    )
    return Edit(resizing.crop(replace(new, name=old.name or new.name), margin=1).board, notes)
