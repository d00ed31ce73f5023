"""Whether cars can get everywhere, as far as that can be seen without z3."""

from tobago_tools.checks.land import at_hexes
from tobago_tools.files.writing import landmark_lines
from tobago_tools.game.placement import NoRoomError, Placer
from tobago_tools.game.roads import roads_of
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural

_PLACEMENTS_TRIED = 30


def deciding_ferries(board: Board, rules: Rules) -> list[str]:
    """The open kinds on whose places it depends whether cars reach all the land."""
    kinds = [kind for kind in board.ferries if kind in board.open_landmarks(rules)]
    return kinds if kinds and roads_of(board).pieces()[1:] else []


def check_connected(board: Board, rules: Rules) -> list[Finding]:
    """With open ferries only some placements are tried: `checks.table` has z3 settle the rest."""
    if not deciding_ferries(board, rules):
        return split_island(board, board)
    placer = Placer(board, rules)
    try:
        placements = (placer.board_with(placer.place(seed)) for seed in range(_PLACEMENTS_TRIED))
        return next(filter(None, (split_island(board, placed) for placed in placements)), [])
    except NoRoomError:
        return []


def split_island(board: Board, placed: Board) -> list[Finding]:
    """What no car reaches, once the board's open landmarks stand as in `placed`."""
    roads = roads_of(placed)
    if not (cut_off := roads.spaces(sum(roads.pieces()[1:]))):
        return []
    moved = {
        it: placed.pinned[it] for it in board.ferries if it in placed.pinned.keys() - board.pinned
    }
    fault = f"no car can drive from the main island to {listed(cut_off, 'or', most=6)}"
    mend, paste = "join the pieces with land, or turn the smaller ones into ocean", []
    if moved:
        kinds = listed(map(plural, moved))
        fault = f"with the {kinds} placed as below, {fault}"
        mend = f"pin the {kinds} so that each piece has one, or {mend}"
        paste = landmark_lines(board.with_landmarks(moved))
    elif board.ferries:
        mend = f"put a {board.ferries[0]} on each piece, {mend}"
    message, about = f"the land is not connected: {fault}", at_hexes(cut_off)
    return [Finding("split-island", message, mend, spaces=cut_off, about=about, paste=tuple(paste))]


def check_slow_ground(table: Table) -> list[Finding]:
    legs = table.rules.legs
    return [
        Finding(
            "cars-cannot-move",
            f"a leg that ends on {terrain.name} counts as {terrain.legs}, "
            f"but a move has only {counted(legs, 'leg')}",
            "lower its 'legs', or keep cars and treasure out with 'blocked: true'",
            about=(("legs", terrain.name), ("rules", "legs")),
        )
        for terrain in table.board.island.legend
        if terrain.legs > max(legs, 1)
    ]


def check_ferries(table: Table) -> list[Finding]:
    return [
        Finding(
            "odd-rules",
            f"the ferry leads nowhere: it needs two {plural(kind)}, and the board has {count}",
            f"add {counted(2 - count, kind)}, or drop 'ferry'",
            Severity.WARNING,
            about=(("kind", kind),),
        )
        for kind in table.board.ferries
        if (count := table.board.landmark_count(kind, table.rules)) < 2
    ]
