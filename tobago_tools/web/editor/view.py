"""The draft as the page needs it: the picture, where its hexes lie, and the palettes."""

from collections import Counter
from typing import Any

from tobago_tools.checks.report import Report
from tobago_tools.design.edits.edit import landmarks_by_space
from tobago_tools.design.edits.placing import legal_spaces
from tobago_tools.design.text.board import new_board_text
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Island
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.render.canvas import palette
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import board_svg, landmark_svg, terrain_svg
from tobago_tools.reporters.data import finding_data
from tobago_tools.web.editor.draft import Snapshot
from tobago_tools.web.editor.mends import in_the_editors_words
from tobago_tools.web.handling import Json

_OCEAN_LOOK = palette.Look(palette.SEA, "waves")
_STANDARD_NAMES = {OCEAN, *(terrain.name for terrain in STANDARD_TERRAINS)}


def picture(board: Board, **more: Any) -> str:
    return board_svg(board, legend=False, title="", grid=True, **more)


def draft_view(snapshot: Snapshot) -> Json:
    table = snapshot.table
    board = table.board
    return {
        "revision": snapshot.revision,
        "file": snapshot.file_name,
        "unsaved": snapshot.unsaved,
        "conflict": snapshot.conflict,
        "clashes": None if snapshot.clashes is None else space_names(snapshot.clashes),
        "followed": {**vars(snapshot.followed), "spaces": space_names(snapshot.followed.spaces)},
        "recovery": snapshot.recovery,
        "no_recovery_copy": snapshot.no_recovery_copy,
        "cards_go": snapshot.cards_go,
        "can_undo": snapshot.can_undo,
        "can_redo": snapshot.can_redo,
        "name": board.name,
        "spaces": len(board.island.spaces),
        "picture": picture(board),
        "corners": layout.corners(Hex(0, 0)),
        "hexes": _hexes(board.island),
        "terrains": _terrains(board.island),
        "regions": {it.name: space_names(it.hexes) for it in board.island.regions},
        "spacing": table.rules.landmark_spacing,
        "player_counts": table.rules.player_counts,
        "kinds": [_kind(table, kind) for kind in board.landmark_kinds],
        "landmarks": [
            {
                "space": str(space),
                "kind": kind,
                "facing": board.facings[space].name if space in board.facings else None,
                "legal": space_names(legal_spaces(board, table.rules, kind, space)),
            }
            for space, kind in sorted(landmarks_by_space(board).items())
        ],
    }


def findings_view(snapshot: Snapshot, report: Report) -> Json:
    findings = [
        *snapshot.link_faults,
        *map(in_the_editors_words, snapshot.file.placed(report.findings)),
    ]
    findings.sort(key=lambda finding: list(Severity).index(finding.severity))
    facts = {"Proved": report.proved, "Sampled": report.sampled, "Checked": report.checked}
    return {
        "revision": snapshot.revision,
        "findings": [
            {
                **finding_data(finding),
                "place": str(finding.location or "") if finding in snapshot.link_faults else "",
                "placement": _placement_in(finding, snapshot),
            }
            for finding in findings
        ],
        "facts": facts,
        "stand_in": bool(snapshot.link_faults),
    }


def placement_view(board: Board) -> Json:
    """A board's landmarks, as `requests.PlacementRequest` reads them."""
    return {
        "spaces": {kind: space_names(spaces) for kind, spaces in board.pinned.items()},
        "facings": {str(space): int(facing) for space, facing in board.facings.items()},
    }


def _placement_in(finding: Finding, snapshot: Snapshot) -> Json | None:
    if not finding.paste:
        return None
    text = new_board_text(Board(snapshot.table.board.island), finding.paste)
    return placement_view(load_source(Source(snapshot.file.source.path, text)).value.board)


def _hexes(island: Island) -> list[Json]:
    places = (Hex(row, column) for row in range(island.height) for column in range(island.width))
    return [
        {
            "name": str(place),
            "row": place.row,
            "column": place.column,
            "terrain": island.terrain_at.get(place) or island.blocked.get(place, OCEAN),
            "is_space": place in island.letters,
            **dict(zip("xy", layout.centre(place), strict=True)),
        }
        for place in places
    ]


def _terrains(island: Island) -> list[Json]:
    counts = Counter([*island.terrain_at.values(), *island.blocked.values()])
    coloured = {terrain.name for terrain in island.legend if terrain.colour}
    own = {terrain.name: terrain for terrain in island.legend}
    return [
        {
            "name": name,
            "standard": name in _STANDARD_NAMES,
            "removable": name not in _STANDARD_NAMES,
            "blocked": look.blocked,
            "legs": own[name].legs if name in own else 1,
            "blocks_view": name in own and own[name].blocks_view,
            "holds_landmarks": name != OCEAN and not look.blocked,
            "count": counts[name],
            "colour": look.colour,
            "own_colour": name in coloured,
            "has_picture": bool(look.picture),
            "icon": terrain_svg(look, name),
        }
        for name, look in {**palette.island_looks(island), OCEAN: _OCEAN_LOOK}.items()
    ]


def _kind(table: Table, kind: str) -> Json:
    board, rules = table.board, table.rules
    count, usual = board.landmark_count(kind, rules), rules.landmarks.get(kind)
    is_open, is_unusual = kind not in board.pinned, usual not in (None, count)
    tally = f"{count} of {usual}" if usual and (is_unusual or not is_open) else str(count)
    return {
        **vars(board.kind(kind, rules)),
        "removable": kind not in STANDARD_LANDMARKS,
        "has_picture": kind in board.pictures,
        "ferry": kind in board.ferries,
        "open": is_open,
        "count": count,
        "usual": usual,
        "tally": tally + " open" * is_open,
        "icon": landmark_svg(board, kind),
        "legal": space_names(legal_spaces(board, rules, kind)),
    }
