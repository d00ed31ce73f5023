"""How to read clues: a lesson for each form and sign, with an example on a small island."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, parse_clue
from tobago_tools.model.clues.forms import COMPASS
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, Island, Region, Terrain
from tobago_tools.model.landmarks import HUT, PALM
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.canvas.lettering import LINE_STEP
from tobago_tools.render.canvas.palette import paler
from tobago_tools.render.canvas.scene import Box, Item, Label, Picture, Shape, at, line
from tobago_tools.render.clues.pictograms import pictogram
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.island.board import small_map
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.paper.flow import Block, TextColumn
from tobago_tools.render.paper.pages import GREY, paragraph

_ROW, _MAP_WIDTH = 30.5, 44.0
_ISLAND = Board(
    Island.from_rows([".BBSSB.", "BSLLSSB", "BSSLSSB", "BSSSSL.", ".BBSBB."]),
    pinned={HUT: (Hex(2, 4),), PALM: (Hex(2, 1),)},
)
_VOLCANIC_ISLAND = Board(
    Island.from_rows(
        [".BBSSB.", "BSSSSSB", "BSSVSSB", "BSSSSS.", ".BBSBB."],
        [Terrain("V", "volcano", blocked=True, blocks_view=True)],
    ),
    pinned={HUT: (Hex(2, 4),)},
)
_BAY = Region("bay", (Hex(2, 6), Hex(3, 5), Hex(3, 6), Hex(4, 6)))
_OTHER_ISLANDS = {
    "blocked": _VOLCANIC_ISLAND,
    "in_clear_line": _VOLCANIC_ISLAND,
    "between_two": Board(_ISLAND.island, pinned={HUT: (Hex(2, 1), Hex(2, 5))}),
    "region": Board(replace(_ISLAND.island, regions=(_BAY,))),
}
EXAMPLES = {
    "in": "in lake",
    "next_to": "next to hut",
    "in_sight_of": "in sight of hut",
    "not": "not next to hut",
    "largest": "in largest lake",
    "smallest": "in smallest lake",
    "ocean": "next to ocean",
    "blocked": "next to volcano",
    "region": "next to bay",
    "within": "within 3 of hut",
    "exactly": "exactly 2 from hut",
    "between": "2 to 3 from hut",
    "at_least": "at least 3 from hut",
    **{way: f"{way} of every hut" for way in (form.name.lower() for form in COMPASS)},
    "in_line": "in line with hut",
    "closer": "closer to hut than palm",
    "next_to_several": "next to at least 2 lake",
    "flanked": "between hut and palm",
    "between_two": "between two hut",
    "in_clear_line": "in clear line with hut",
    "meeting": "where 3 terrains meet",
    "large_area": "in an area of at least 5",
    "small_area": "in an area of at most 3",
    "or": "in lake or in beach",
    "and": "in beach and next to lake",
}
"""By the key of the lesson's sentence, in the order of teaching."""


def sites_of(board: Board, clues: Iterable[Clue]) -> tuple[Hex, ...]:
    """The spaces where all the clues are true."""
    masks = Masks(board)
    left = masks.all
    for clue in clues:
        left &= masks.of_clue(clue)
    return masks.spaces(left)


def subjects(board: Board, clues: Iterable[Clue]) -> set[str]:
    """The lessons that a reader of these clues on this board needs."""
    needed = {"blocked"} if board.island.blocked else set()
    for clue in clues:
        for part in (clue, *clue.parts):
            needed |= {part.form.name.lower(), "not" if part.negated else ""}
        needed |= {OCEAN if name == OCEAN else size for name, size in clue.targets}
        needed |= {"region"} if clue.names_any(board.vocabulary.regions) else set()
    return needed - {""}


def example_of(subject: str, words: Phrasebook) -> tuple[Board, Clue, Picture]:
    """A lesson's island, its clue, and a small map of the spaces that fit."""
    board = _OTHER_ISLANDS.get(subject, _ISLAND)
    clue = parse_clue(EXAMPLES[subject])
    shown = {kind: places for kind, places in board.pinned.items() if kind in clue.names}
    board = replace(board, pinned=shown)
    drawing = Drawing(sites_of(board, [clue]), space_names=False, for_print=True, words=words)
    return board, clue, small_map(board, drawing)


def lesson_blocks(
    needed: Collection[str], column: TextColumn, words: Phrasebook
) -> Iterator[Block]:
    yield column.heading(words.say("lesson.heading"))
    yield from (replace(it, leads=bool(needed)) for it in column.text(words.say("lesson.marks")))
    for subject in EXAMPLES:
        if subject not in needed:
            continue
        board, clue, sites = example_of(subject, words)
        room = Box(0, 0, column.width - _MAP_WIDTH - 2, _ROW)
        items = (
            *clue_row(
                clue, words.say(f"lesson.{subject}"), print_style(board, [clue], words), room
            ),
            sites.fitted(Box(room.right + 2, 1, _MAP_WIDTH, _ROW - 2)),
        )
        yield Block(_ROW, items)


def print_style(board: Board, clues: Sequence[Clue], words: Phrasebook) -> ClueStyle:
    """In the pale colours of a map that is written on."""
    style = ClueStyle.of(board, clues, words)
    return replace(style, looks=paler(style.looks))


def clue_row(clue: Clue, note: str, style: ClueStyle, room: Box) -> Iterator[Item]:
    """A clue's pictogram, and beside it its heading over a note."""
    icon_width = room.width * 0.3
    yield pictogram(clue, style, replace(room, width=icon_width).grown(-0.6), 11)
    left, width = room.left + icon_width + 2, room.width - icon_width - 3
    heading = paragraph(
        style.wording.heading(clue), Box(left, 0, width, room.height * 0.42), 4.1, bold=True
    )
    above = _height(heading)
    below = paragraph(
        note, Box(left, 0, width, room.height - above - 0.6), min(3.2, heading[0].size)
    )
    top = room.middle[1] - (above + _height(below)) / 2
    for labels, y in ((heading, top), (below, top + above)):
        yield at((0, y + labels[0].size - labels[0].y), *labels)
    yield Shape(line((room.left, room.bottom), (room.right, room.bottom)), stroke=GREY, width=0.1)


def _height(lines: Sequence[Label]) -> float:
    return len(lines) * lines[0].size * LINE_STEP
