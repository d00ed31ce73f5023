"""Blank maps, and growing or cropping one so that every hex keeps its neighbours."""

from dataclasses import dataclass, replace

from tobago_tools.design.edits.edit import Edit, landmarks_by_space
from tobago_tools.files import limits
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN_LETTER, Island
from tobago_tools.model.words import counted, listed

BLANK_WIDTH, BLANK_HEIGHT = 14, 13


@dataclass(frozen=True)
class Slide:
    """A move of all land, in slanted coordinates: its shape holds when odd rows become even."""

    q: int = 0
    r: int = 0

    def __call__(self, space: Hex) -> Hex:
        q, r = space.axial
        return Hex.from_axial(q + self.q, r + self.r)

    @property
    def backwards(self) -> "Slide":
        return Slide(-self.q, -self.r)

    def then(self, other: "Slide") -> "Slide":
        return Slide(self.q + other.q, self.r + other.r)


def blank_board(name: str = "", width: int = BLANK_WIDTH, height: int = BLANK_HEIGHT) -> Board:
    """Nothing but ocean."""
    _require_size(width, height)
    return Board(Island((OCEAN_LETTER * width,) * height), name)


def grow(board: Board, top: int = 0, bottom: int = 0, left: int = 0, right: int = 0) -> Edit:
    """Add rows and columns of ocean."""
    if min(top, bottom, left, right) < 0:
        raise UsageError("a map grows by whole rows and columns; crop it to make it smaller")
    island = board.island
    return _reframed(
        board, _shift(top, left), island.width + left + right, island.height + top + bottom
    )


def crop(board: Board, margin: int = 0) -> Edit:
    """Leave `margin` rows and columns of ocean around the land."""
    return _reframed(board, *_frame_around(_land(board), margin, margin, margin, margin))


def trim(board: Board) -> Edit:
    """Leave at most one row or column of ocean on each side. The map never gets larger."""
    island, land = board.island, _land(board)
    rows, columns = zip(*land, strict=True)
    room = (min(rows), island.height - 1 - max(rows), min(columns), island.width - 1 - max(columns))
    top, *others = (min(each, 1) for each in room)
    moved, width, height = _frame_around(land, top, *others)
    if width > island.width:  # odd rows became even, which can take one more column
        moved, width, height = _frame_around(land, top + 1, *others)
    if (width, height) == (island.width, island.height):
        return Edit(board, ("There is no more ocean to trim.",))
    return _reframed(board, moved, width, height)


def _land(board: Board) -> list[Hex]:
    """With all else that a crop must keep, such as a region out at sea."""
    if land := sorted({*board.island.extent, *landmarks_by_space(board)}):
        return land
    raise UsageError("the map is all ocean, so there is no land to crop it to")


def _frame_around(
    land: list[Hex], top: int, bottom: int, left: int, right: int
) -> tuple[Slide, int, int]:
    """The slide, the width and the height that leave these margins."""
    down = top - min(space.row for space in land)
    shift = _shift(down, left - min(_shift(down, 0)(space).column for space in land))
    rows, columns = zip(*map(shift, land), strict=True)
    return shift, max(columns) + 1 + right, max(rows) + 1 + bottom


def _shift(down: int, right: int) -> Slide:
    return Slide(right - down // 2, down)


def _reframed(board: Board, moved: Slide, width: int, height: int) -> Edit:
    letters = {moved(space): letter for space, letter in board.island.drawn.items()}
    width = max([width, *(moved(place).column + 1 for place in board.island.extent)])
    regions = (replace(it, hexes=tuple(map(moved, it.hexes))) for it in board.island.regions)
    _require_size(width, height)
    rows = tuple(
        "".join(letters.get(Hex(row, column), OCEAN_LETTER) for column in range(width))
        for row in range(height)
    )
    after = replace(
        board,
        island=replace(board.island, rows=rows, regions=tuple(regions)),
        pinned={kind: tuple(map(moved, spaces)) for kind, spaces in board.pinned.items()},
        facings={moved(space): facing for space, facing in board.facings.items()},
    )
    size = f"The map is now {counted(width, 'column')} by {counted(height, 'row')}."
    return Edit(after, (size, *_renaming_notes(board, moved)))


def _renaming_notes(board: Board, moved: Slide) -> list[str]:
    """The rule by which names changed, with an example, and each landmark's new place."""
    groups: dict[tuple[int, int], list[Hex]] = {}
    for space in board.island.spaces:
        new = moved(space)
        groups.setdefault((new.row - space.row, new.column - space.column), []).append(space)
    if set(groups) <= {(0, 0)}:
        return ["No space was renamed."]
    notes = []
    for (down, right), (first, *_) in groups.items():
        steps = [
            f"{counted(abs(count), unit)} {ways[count > 0]}"
            for count, unit, ways in (
                (down, "row", ("up", "down")),
                (right, "column", ("left", "right")),
            )
            if count
        ]
        which = f" in an {('odd', 'even')[first.row % 2]} row" * (len(groups) > 1)
        notes.append(
            f"Every space{which} was renamed, {listed(steps)}: {first} is now {moved(first)}."
        )
    if standing := sorted(landmarks_by_space(board).items()):
        moves = (f"{kind} {space} to {moved(space)}" for space, kind in standing)
        notes.append(f"The landmarks moved with their spaces: {listed(moves, most=20)}.")
    return notes


def _require_size(width: int, height: int) -> None:
    if min(width, height) < 1 or width * height > limits.MAP_HEXES:
        raise UsageError(
            f"a map holds 1 to {limits.MAP_HEXES:,} hexes, so it cannot be {width:,} by {height:,}"
        )
