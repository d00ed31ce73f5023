"""The island before and after balancing, side by side, with the repainted hexes marked."""

from pathlib import Path

from tobago_tools.design.balance.search import Balance
from tobago_tools.model.findings import UsageError
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Picture
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing


def require_picture_name(path: str) -> None:
    if Path(path).suffix.lower() not in (".svg", ".png"):
        raise UsageError(f"cannot tell what to write to '{path}': end its name in .svg or .png")


def picture_file(balance: Balance, path: str) -> str | bytes:
    """The picture as SVG or PNG, by the ending of `path`."""
    marked = list(balance.tweaks.repaints) or None
    before, after = (
        board_picture(table.board, Drawing(sites=marked, title=title, legend=False))
        for title, table in (("Before", balance.original), ("After", balance.table))
    )
    width, height = before.box.width, before.box.height
    halves = (before.fitted(Box(0, 0, width, height)), after.fitted(Box(width, 0, width, height)))
    picture = Picture(Box(0, 0, 2 * width, height), halves, "The island before and after")
    return to_png(picture) if Path(path).suffix.lower() == ".png" else to_svg(picture) + "\n"
