"""The requests that the page may send, and the edit that each stands for."""

from typing import Annotated, Any, Literal, assert_never

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import Edit, rename
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex, parse_space


def _space(name: Any) -> Hex:
    return parse_space(str(name))


Space = Annotated[Hex, PlainValidator(_space)]
Overlay = Literal["areas", "largest", "dead-ends", "chains", "amulets"]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class EditRequest(_Request):
    """A quick edit. Each kind reads only the fields that it needs."""

    edit: Literal[
        "paint", "fill", "place", "remove", "move", "turn", "leave-open", "rename", "grow", "crop"
    ]
    spaces: list[Space] = Field([Hex(0, 0)], min_length=1)
    terrain: str = ""
    kind: str = ""
    name: str = Field("", max_length=200)
    sixths: int = 1
    sides: dict[Literal["top", "bottom", "left", "right"], int] = {}
    stroke: str | None = None

    def made_on(self, table: Table) -> Edit:
        board, rules, spaces = table.board, table.rules, self.spaces
        match self.edit:
            case "paint":
                return painting.paint(board, self.terrain, spaces)
            case "fill":
                return painting.fill(board, self.terrain, spaces)
            case "place":
                return placing.place(board, rules, self.kind, spaces)
            case "remove":
                return placing.remove(board, rules, spaces)
            case "move":
                return placing.move(board, spaces[0], spaces[-1])
            case "turn":
                return placing.turn(board, spaces[0], self.sixths)
            case "leave-open":
                return placing.leave_open(board, rules, board.landmark_kinds)
            case "rename":
                return rename(board, self.name)
            case "grow":
                return resizing.grow(board, **{str(side): n for side, n in self.sides.items()})
            case "crop":
                return resizing.crop(board, margin=1)
            case _:
                assert_never(self.edit)


class JobRequest(_Request):
    """A request for a slow edit, which needs a search."""

    job: Literal["generate", "best", "fix", "scatter"]
    spaces: int = 100
    seed: int | None = None


class StudyRequest(_Request):
    """A request for an overlay or the bench. `seed` places open landmarks for this view only."""

    overlay: Overlay | None = None
    bench: bool = False
    chain: list[str] = []
    seed: int = 1
