"""What a notebook shows for a board."""

from tobago_tools.model.board import Board
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing


def board_svg(board: Board) -> str:
    return to_svg(board_picture(board, Drawing()))
