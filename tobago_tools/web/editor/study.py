"""What the overlays and the side panels show of a draft. It is worked out in another process."""

from dataclasses import replace

from tobago_tools.design.edits.edit import landmarks_by_space
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.content import Table
from tobago_tools.render.canvas.palette import Heat
from tobago_tools.web.editor.bench import bench_view
from tobago_tools.web.editor.cards import deck_view
from tobago_tools.web.editor.overlays import (
    NEED_LANDMARKS,
    Layer,
    dimming_all_but,
    layer_of,
    mark,
    treasure_layer,
)
from tobago_tools.web.editor.requests import StudyRequest
from tobago_tools.web.editor.view import picture, placement_view
from tobago_tools.web.handling import Json


def study_view(request: StudyRequest, treasure: Heat | None, table: Table) -> Json:
    """The overlay and the panel asked for. The request, or else its seed, places open landmarks."""
    board, trouble = table.board, ""
    if request.placement:
        board = request.placement.made_on(board)
    if board.island.spaces and (
        request.panel in ("bench", "deck") or request.overlay in NEED_LANDMARKS
    ):
        try:
            board = place_landmarks(board, table.rules, request.seed)
        except NoRoomError as error:
            trouble = f" The open landmarks are left out, since {error}."
    is_example = board != table.board
    examples = landmarks_by_space(board).keys() - landmarks_by_space(table.board).keys()
    absent = dict.fromkeys(board.open_landmarks(table.rules), ())
    table = replace(table, board=board.with_landmarks(absent))
    layer, sites, panel = Layer(), None, None
    if request.overlay == "treasure":
        layer = treasure_layer(treasure)
    elif request.overlay and board.island.spaces:
        layer = layer_of(request.overlay, table, is_example)
    if request.panel == "bench":
        panel, sites = bench_view(table, request.maps, request.map)
    elif request.panel == "deck":
        panel, sites = deck_view(table, request.trial)
    lights = [] if sites is None else [dimming_all_but(table, sites, "veil"), mark(sites, "ring")]
    is_located = request.panel == "bench" and sites and len(sites) == 1
    return {
        "picture": picture(board, sites=sites if is_located else None, heat=layer.heat),
        "marks": [
            *([] if is_located else lights),
            *layer.marks,
            *(mark([space], "sample") for space in sorted(examples)),
        ],
        "caption": (layer.caption + trouble).strip(),
        "example": placement_view(board) if is_example else None,
        request.panel: panel,
    }
