"""What `parts/table.js` draws from: a fixed backdrop, and a frame for each moment."""

from collections.abc import Container, Sequence
from typing import Any

from tobago_tools.game.events import Event
from tobago_tools.game.positions import Position, shown
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.scene import Box, Picture, artwork_in
from tobago_tools.render.canvas.svg import markup, to_svg
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import board_svg, map_items
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import icon_on
from tobago_tools.render.island.overlays import MOST_STOPS_JOINED
from tobago_tools.render.own_rules import treasure_title
from tobago_tools.render.replay.story import Narrator

Frame = dict[str, Any]
_SHORE = 16


def backdrop(board: Board, words: Phrasebook, framed: bool) -> dict[str, Any]:
    """The island and where its spaces lie. Only a `framed` one has coordinates and a legend."""
    island, overlay = board.island, _icons(board)
    land = layout.bounds(island.extent).grown(_SHORE)
    if framed:
        picture = board_svg(board, title="", landmarks=False, overlay=overlay, words=words)
    else:
        items = map_items(board, land.grown(8 * _SHORE), Drawing(landmarks=False, words=words))
        picture = to_svg(Picture(land, tuple(items), told(board.name, words)), overlay)
    return {
        "island": picture,
        "spaces": {
            str(space): {"centre": [round(each, 1) for each in layout.centre(space)]}
            for space in island.spaces
        },
        "corners": layout.corners(Hex(0, 0)),
        "hexPath": layout.hex_path(Hex(0, 0), 0.92, 5),
        "landPath": layout.outline_path(island.spaces),
        "landBox": " ".join(f"{n:.1f}" for n in (land.left, land.top, land.width, land.height)),
        "kinds": board.landmark_kinds,
        # The picture joins the stops of pinned ferries, and the page those that players place.
        "openFerries": [kind for kind in board.ferries if kind not in board.pinned],
        "mostStopsJoined": MOST_STOPS_JOINED,
    }


def treasure_faces(rules: Rules, words: Phrasebook) -> dict[str, dict[str, str]]:
    """The title of each named treasure card, and its own picture if it has one."""
    return {
        card.name: {"title": treasure_title(card, words), "picture": artwork_svg(card.picture)}
        for card in rules.treasures
    }


def artwork_svg(artwork: Artwork | None) -> str:
    box = Box(0, 0, 40, 30)
    return to_svg(Picture(box, (artwork_in(artwork, box, cover=False),))) if artwork else ""


def _icons(board: Board) -> str:
    """An icon for each kind of landmark and each facing."""
    kinds = board.landmark_kinds
    icons = "".join(
        f'<g id="landmark-{number}{"" if facing is None else facing.name}">'
        f"{markup([icon_on(board, kind, facing)])}</g>"
        for number, kind in enumerate(kinds)
        for facing in (None, *(Direction if kind == STATUE else ()))
    )
    return f"<defs>{icons}</defs>"


def frame_after(
    number: int,
    events: Sequence[Event],
    positions: Sequence[Position],
    narrator: Narrator,
    seats: Container[int | None],
) -> Frame:
    """The table just after one event, with the secrets of these seats only."""
    event, route = events[number], []
    if event["event"] == "move" and event["path"]:
        start = positions[number - 1].cars[event["player"] - 1]
        route = [str(narrator.table.board.island.spaces[start]), *event["path"]]
    return {**shown(positions[number], narrator.table, seats, narrator.cards), "route": route}
