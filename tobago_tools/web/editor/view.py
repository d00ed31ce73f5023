"""The draft as the page needs it: the picture, where its hexes lie, and the palettes."""

from collections import Counter
from pathlib import Path
from typing import Any

from tobago_tools.checks.report import Report
from tobago_tools.design.edits.edit import landmarks_by_space
from tobago_tools.design.edits.placing import legal_spaces
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Severity
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Island
from tobago_tools.render.canvas import palette
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import board_svg, landmark_svg, terrain_svg
from tobago_tools.reporters.data import finding_data
from tobago_tools.web.editor.draft import Snapshot

Json = dict[str, Any]
_OCEAN_LOOK = palette.Look(palette.SEA, "waves")
_STANDARD_NAMES = {OCEAN, *(terrain.name for terrain in STANDARD_TERRAINS)}


def picture(board: Board, **more: Any) -> str:
    return board_svg(board, legend=False, title="", grid=True, **more)


def draft_view(snapshot: Snapshot) -> Json:
    table = snapshot.table
    board = table.board
    return {
        "revision": snapshot.revision,
        "file": Path(snapshot.file.source.path).name,
        "unsaved": snapshot.unsaved,
        "conflict": snapshot.conflict,
        "can_undo": snapshot.can_undo,
        "can_redo": snapshot.can_redo,
        "name": board.name,
        "spaces": len(board.island.spaces),
        "picture": picture(board),
        "corners": layout.corners(Hex(0, 0)),
        "hexes": _hexes(board.island),
        "terrains": _terrains(board.island),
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
    findings = snapshot.file.placed(report.findings)
    findings.sort(key=lambda finding: list(Severity).index(finding.severity))
    return {
        "revision": snapshot.revision,
        "findings": [finding_data(finding) for finding in findings],
        "facts": {"Proved": report.proved, "Sampled": report.sampled, "Checked": report.checked},
    }


def _hexes(island: Island) -> list[Json]:
    places = (Hex(row, column) for row in range(island.height) for column in range(island.width))
    return [
        {
            "name": str(place),
            "row": place.row,
            "column": place.column,
            "terrain": island.terrain_at.get(place, OCEAN),
            **dict(zip("xy", layout.centre(place), strict=True)),
        }
        for place in places
    ]


def _terrains(island: Island) -> list[Json]:
    counts = Counter(island.terrain_at.values())
    return [
        {
            "name": name,
            "standard": name in _STANDARD_NAMES,
            "count": counts[name],
            "colour": look.colour,
            "icon": terrain_svg(look, name),
        }
        for name, look in {**palette.island_looks(island), OCEAN: _OCEAN_LOOK}.items()
    ]


def _kind(table: Table, kind: str) -> Json:
    board, rules = table.board, table.rules
    count, usual = board.landmark_count(kind, rules), rules.landmarks.get(kind)
    is_open = kind not in board.pinned
    return {
        "name": kind,
        "open": is_open,
        "tally": f"{count} open" if is_open else f"{count} of {usual}" if usual else str(count),
        "icon": landmark_svg(board, kind),
        "legal": space_names(legal_spaces(board, rules, kind)),
    }
