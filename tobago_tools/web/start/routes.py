"""The start page's addresses: a folder's islands, and opening one of them or a new one."""

from collections.abc import Callable

from pydantic import Field

from tobago_tools.design.starter.islands import bundled_islands, islands_in, start_island
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.island.board import small_map
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.web.editor.requests import Request
from tobago_tools.web.handling import Call, Handlers, Json


class OpenRequest(Request):
    """One of the listed islands by its `file`; else a new one, perhaps after a bundled `model`."""

    file: str | None = None
    model: str | None = None
    name: str = Field("", max_length=200)


def start_handlers(folder: str, open_editor: Callable[[str], str]) -> Handlers:
    """`open_editor` sets up the editor for a board's path, and gives its page's address."""

    def islands(_: Call) -> Json:
        return {
            "own": [{"file": path, **_card(board)} for path, board in islands_in(folder)],
            "bundled": [{"model": name, **_card(it)} for name, it in bundled_islands().items()],
        }

    def open_one(call: Call) -> Json:
        request = call.read(OpenRequest)
        if request.file and request.file not in dict(islands_in(folder)):
            raise UsageError("That island is no longer in this folder.")
        if request.model and request.model not in bundled_islands():
            raise UsageError("There is no such bundled island.")
        path = request.file or start_island(folder, request.name, request.model)
        return {"address": open_editor(path)}

    return Handlers({"islands": islands}, {"open": open_one})


def _card(board: Board | str) -> Json:
    if isinstance(board, str):
        return {"fault": board}
    picture = board.island.drawn and to_svg(small_map(board, Drawing(space_names=False)))
    return {"name": board.name, "spaces": len(board.island.spaces), "picture": picture or None}
