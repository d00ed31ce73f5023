"""The editor's slow edits: generate, best and fix. They run in another process."""

from dataclasses import replace
from string import ascii_uppercase, digits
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
from tobago_tools.model.island import Island
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.web.editor.requests import JobRequest


def search(request: JobRequest, table: Table, allowed: list[str]) -> Edit:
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
        case _:
            assert_never(request.job)


def changed_hexes(before: Board, after: Board) -> set[Hex]:
    """Where the terrain or the landmark is another."""
    changed = before.island.drawn.items() ^ after.island.drawn.items()
    changed ^= landmarks_by_space(before).items() ^ landmarks_by_space(after).items()
    return {place for place, _ in changed}


def _generated(table: Table, seed: int, spaces: int) -> Edit:
    """A new map under the board's own name, legend and kinds of landmark."""
    old, new = table.board, generate_board(seed, spaces, table.deck, table.rules)
    opened = placing.leave_open(old, table.rules, old.pinned).board.counts
    own = {kind: table.rules.landmarks.get(kind, count) for kind, count in opened.items()}
    board = replace(
        new,
        island=_in_letters_of(old.island, new.island),
        name=old.name or new.name,
        counts={**new.counts, **{it: own[it] for it in own if it not in STANDARD_LANDMARKS}},
    )
    note = f"A new island of {spaces} spaces, from seed {seed}. Undo brings back the old map."
    return Edit(resizing.crop(board, margin=1).board, (note,))


def _in_letters_of(old: Island, new: Island) -> Island:
    """The new map under the old legend, which keeps its colours and gains only what it lacks."""
    by_name = {terrain.name: terrain for terrain in old.terrains.values()}
    legend = list(old.legend)
    for terrain in new.legend:
        if terrain.name not in by_name:
            taken = {*old.terrains, *(each.letter for each in legend)}
            free = (each for each in terrain.letter + ascii_uppercase + digits if each not in taken)
            by_name[terrain.name] = replace(terrain, letter=next(free))
            legend.append(by_name[terrain.name])
    letters = {space: by_name[name].letter for space, name in new.terrain_at.items()}
    return Island.from_letters(letters, legend)
