"""The island before and after balancing, side by side, with the repainted hexes marked."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from tobago_tools.design.balance.search import Balance
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.render.canvas.palette import INK, PAPER
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Group, Picture, Shape
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.layout import hex_path

_MARK = "#ff4fa0"


def require_picture_name(path: str) -> None:
    if Path(path).suffix.lower() not in (".svg", ".png"):
        raise UsageError(f"cannot tell what to write to '{path}': end its name in .svg or .png")


def picture_file(balance: Balance, path: str) -> str | bytes:
    """The picture as SVG or PNG, by the ending of `path`."""
    before = _marked(balance.original.board, balance.tweaks.repaints, "Before")
    after = _marked(balance.table.board, balance.tweaks.repaints, "After")
    left, right = before.box, after.box
    box = Box(left.left, left.top, left.width + right.width, max(left.height, right.height))
    items = (Shape(box.path(10), PAPER), *before.items, Group(after.items, x=left.width))
    picture = Picture(box, items, "The island before and after")
    return to_png(picture) if Path(path).suffix.lower() == ".png" else to_svg(picture) + "\n"


def _marked(board: Board, hexes: Collection[Hex], title: str) -> Picture:
    plain = board_picture(board, Drawing(title=title))
    rings = (
        Shape(hex_path(place, 1, 5), stroke=colour, width=width)
        for colour, width in ((INK, 7), (_MARK, 4))
        for place in hexes
    )
    return replace(plain, items=(*plain.items, *rings))
