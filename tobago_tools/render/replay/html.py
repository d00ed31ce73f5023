"""A game as one self-contained page to step through."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from tobago_tools.game.events import Event
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.words import printable
from tobago_tools.render.canvas.scene import at
from tobago_tools.render.canvas.svg import markup
from tobago_tools.render.island.board import board_svg
from tobago_tools.render.island.icons import landmark_icon
from tobago_tools.render.island.layout import centre, hex_path
from tobago_tools.render.replay.story import ReplayState, sentences

Frame = dict[str, Any]


def replay_html(table: Table, events: Sequence[Event], title: str = "") -> str:
    """The replay page. `table` is the one that was played on, with every landmark pinned."""
    board = table.board
    game = {
        "players": events[0]["players"],
        "colours": MAP_COLOURS,
        "markerLimit": table.rules.marker_limit,
        "centres": {str(s): [round(v, 1) for v in centre(s)] for s in board.island.spaces},
        "hexPath": hex_path(Hex(0, 0), 0.92, 5),
        "statues": {str(space): int(facing) for space, facing in board.facings.items()},
        "changes": list(changes(frames(table, events))),
    }
    return Template(_asset("page.html")).substitute(
        title=escape(printable(title or f"A game on {board.name or 'an island'}")),
        rules=escape(printable(table.rules.name)),
        island=board_svg(board, title="", landmarks=False, overlay=_overlay(board)),
        # No "<" is left, so no name in the data can end the script element.
        game=json.dumps(game, separators=(",", ":")).replace("<", "\\u003c"),
        style=_asset("page.css"),
        script=_asset("page.js"),
    )


def _overlay(board: Board) -> str:
    """The landmarks that never change, a statue for each facing, and a layer for the page."""
    kinds = board.landmark_kinds
    fixed = markup(
        at(centre(space), landmark_icon(kind, None, kinds))
        for kind, spaces in board.pinned.items()
        for space in spaces
        if kind != STATUE
    )
    statues = "".join(
        f'<g id="statue-{facing:d}">{markup([landmark_icon(STATUE, facing, kinds)])}</g>'
        for facing in Direction
    )
    raised = f'<g transform="translate(0 -2)">{fixed}</g>'  # clear of the spaces' names
    return f'<defs>{statues}</defs><g id="lights"></g>{raised}<g id="pieces"></g>'


def _asset(name: str) -> str:
    return (files(__package__) / "page" / name).read_text(encoding="utf-8")


def frames(table: Table, events: Sequence[Event]) -> Iterator[Frame]:
    state = ReplayState(table, events[0])
    for sentence in sentences(events, state):
        frame: Frame = {
            **asdict(sentence),
            "amulets": state.amulets[:],
            "statueTurns": state.statue_turns,
            "treasureLeft": state.treasure_left,
            "route": state.route,
            "dug": state.dug,
        }
        for number, seat in enumerate(state.seats, 1):
            frame[f"player{number}"] = {**vars(seat), "hand": seat.hand[:], "gold": seat.gold[:]}
        for colour, treasure_map in state.maps.items():
            frame[colour] = {"clues": treasure_map.clues[:], "sites": state.sites(colour)}
        yield frame


def changes(whole_frames: Iterator[Frame]) -> Iterator[Frame]:
    """Each frame as its differences from the one before, to keep a long game's page small."""
    before: Frame = {}
    for frame in whole_frames:
        yield {key: value for key, value in frame.items() if before.get(key) != value}
        before = frame
