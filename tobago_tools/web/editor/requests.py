"""The requests that the page may send, and the edit that each stands for."""

from typing import Annotated, Any, Literal, assert_never

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from tobago_tools.design.balance.tweaks import USUAL_CHANGES, USUAL_GAMES, Goal
from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import Edit, rename, require_on_map
from tobago_tools.design.edits.regions import mark_region
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Direction, Hex, parse_space
from tobago_tools.model.rules import BOX_PLAYERS, MAP_COLOURS
from tobago_tools.web.editor import cards
from tobago_tools.web.editor.draft import TableEdit
from tobago_tools.web.host import Lane


def _space(name: Any) -> Hex:
    return parse_space(str(name))


Space = Annotated[Hex, PlainValidator(_space)]
Overlay = Literal["areas", "largest", "dead-ends", "chains", "amulets", "treasure"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PlacementRequest(Request):
    """Spaces for landmarks that the draft leaves open."""

    spaces: dict[str, list[Space]]
    facings: dict[Space, Direction]

    def made_on(self, board: Board) -> Board:
        kinds = (kind for kind in board.landmark_kinds if kind not in board.pinned)
        places = {kind: self.spaces[kind] for kind in kinds if kind in self.spaces}
        require_on_map(board.island, (space for each in places.values() for space in each))
        return board.with_landmarks(places, {**self.facings, **board.facings})


class EditRequest(Request):
    """A quick edit. Each kind reads only the fields that it needs."""

    edit: Literal[
        "paint", "fill", "place", "remove", "move", "turn", "pin", "leave-open",
        "rename", "grow", "crop", "add-card", "remove-card", "new-region", "region",
    ]  # fmt: skip
    spaces: list[Space] = Field([Hex(0, 0)], min_length=1)
    terrain: str = ""
    kind: str = ""
    name: str = Field("", max_length=200)
    sixths: int = 1
    inside: bool = True
    sides: dict[Literal["top", "bottom", "left", "right"], int] = {}
    placement: PlacementRequest = PlacementRequest(spaces={}, facings={})
    clue: str = ""
    stroke: str | None = None

    def made_on(self, table: Table) -> Edit | TableEdit:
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
            case "pin":
                return Edit(self.placement.made_on(board), ("The landmarks are pinned there.",))
            case "leave-open":
                return placing.leave_open(board, rules, board.landmark_kinds)
            case "rename":
                return rename(board, self.name)
            case "grow":
                return resizing.grow(board, **{str(side): n for side, n in self.sides.items()})
            case "crop":
                return resizing.trim(board)
            case "add-card":
                return cards.add_card(table, self.clue)
            case "remove-card":
                return cards.remove_card(table, self.clue)
            case "new-region":
                return mark_region(board, self.name, ())
            case "region":
                return mark_region(board, self.name, spaces, self.inside)
            case _:
                assert_never(self.edit)


class JobRequest(Request):
    """A request for a slow edit, which needs a search. Each reads only the fields that it needs."""

    job: Literal["generate", "best", "fix", "balance"]
    seed: int | None = None
    spaces: int = 100
    goals: list[Goal] = Field(list(Goal), min_length=1)
    changes: int = Field(USUAL_CHANGES, ge=0)
    keep: list[Space] = []
    players: int = BOX_PLAYERS
    games: int = Field(USUAL_GAMES, ge=50, le=100_000)


class PlaytestRequest(Request):
    players: int = BOX_PLAYERS
    games: int = Field(1000, ge=1, le=100_000)
    until_sure: bool = False
    seed: int | None = None


class StudyRequest(Request):
    """A request for an overlay or a side panel. Open landmarks are placed for this view only."""

    panel: Literal["findings", "bench", "deck", "playtest"] = "findings"
    overlay: Overlay | None = None
    seed: int = 1
    placement: PlacementRequest | None = None
    maps: dict[str, list[str]] = {}
    """What lies on each treasure map of the bench: cards, and `not C4` for a marker struck out."""
    map: str = MAP_COLOURS[0]
    trial: str = ""
    """The card that the deck's panel shows on the island."""


class CancelRequest(Request):
    work: Lane
