"""A board, a landmark or a terrain as SVG."""

from collections.abc import Collection
from typing import Any

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.render.canvas.palette import Heat, Look
from tobago_tools.render.canvas.scene import Box, Picture
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import landmark_icon
from tobago_tools.render.island.legend import terrain_tile

ICON_BOX = Box(-33, -33, 66, 66)


def board_svg(
    board: Board,
    sites: Collection[Hex] | None = None,
    heat: Heat | None = None,
    legend: bool = True,
    overlay: str = "",
    **more: Any,
) -> str:
    """A board as SVG. `more` takes the other fields of `Drawing`.

    `overlay` is the caller's own markup, laid on top in the coordinates of `layout`.
    """
    return to_svg(board_picture(board, Drawing(sites, heat, legend=legend, **more)), overlay)


def landmark_svg(kind: str, facing: Direction | None = None, kinds: tuple[str, ...] = ()) -> str:
    """One playing piece as a picture of its own; `kinds` are all the board's kinds."""
    return to_svg(Picture(ICON_BOX, landmark_icon(kind, facing, kinds).items, kind))


def terrain_svg(look: Look, name: str = "") -> str:
    """One hex of a terrain as a picture of its own."""
    return to_svg(Picture(ICON_BOX, terrain_tile(look).items, name))
