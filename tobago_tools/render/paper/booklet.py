"""A puzzle booklet: how to read the clues, a puzzle a page, and the answers at the back."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form, parse_clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.landmarks import HUT
from tobago_tools.model.words import counted, listed
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, paler
from tobago_tools.render.canvas.scene import (
    Box,
    Group,
    Item,
    Label,
    Picture,
    Shape,
    Stamp,
    line,
    oval,
)
from tobago_tools.render.clues.pictograms import TargetLooks, pictogram
from tobago_tools.render.clues.wording import heading_of, meaning
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import SEA_MARGIN, board_picture, map_items
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.paper.pages import GREY, MARGIN, Printing, cells, heading, page, paragraph

_ANSWER_GRID = (2, 3)
_CLUE_ROW = 17.0
_CLUES_IN_ONE_COLUMN = 6
_CLUES_A_PAGE = 12
_EXAMPLE = Board(
    Island.from_rows([".BBSSB.", "BSLLSSB", "BSSLSSB", "BSSSSL.", ".BBSBB."]),
    pinned={HUT: (Hex(2, 4),)},
)
_LESSONS = {
    "in lake": "On a space of that terrain. The cross stands for the treasure.",
    "in largest lake": "An area is a connected patch of one terrain. "
    "The crown means the area with the most spaces.",
    "next to hut": "Exactly 1 step from the nearest one: never on the hut itself, "
    "nor inside a terrain that is named.",
    "in sight of hut": "1 or 2 steps from the nearest one, never 0. Nothing blocks the view.",
    "not next to hut": "The no-entry sign turns any clue round: all the other spaces, "
    "here even the hut's own.",
    "next to ocean": "The coast. The ocean is all that is not a space; "
    "lakes and rivers are spaces like any other.",
}
_WITHIN_LESSON = {"within 3 of hut": "From 1 step up to that many, never 0."}
_TASK = (
    "A treasure is buried on one space of the island, and every clue about it is true. Cross out "
    "the spaces that a clue rules out until one is left. Each space has its name at its foot. "
    "The answers are at the back."
)


def sites_of(board: Board, clues: Iterable[Clue]) -> tuple[Hex, ...]:
    """The spaces where all the clues are true."""
    masks = Masks(board)
    left = masks.all
    for clue in clues:
        left &= masks.of_clue(clue)
    return masks.spaces(left)


def booklet_pages(
    puzzles: Sequence[Puzzle], levels: Sequence[str], printing: Printing
) -> Iterator[Picture]:
    """`levels` says of each puzzle how hard it is."""
    paper, title = printing.paper, printing.title or _title(puzzles)
    contents = [list(_lessons(puzzles, title, paper))]
    islands: list[tuple[Board, Picture]] = []
    for number, (puzzle, level) in enumerate(zip(puzzles, levels, strict=True), 1):
        if not islands or islands[-1][0] != puzzle.board:
            drawn = board_picture(puzzle.board, Drawing(title="", for_print=True))
            islands.append((puzzle.board, Picture(drawn.box, (Stamp(drawn.items),))))
        contents += _puzzle_pages(number, puzzle, level, islands[-1][1], paper)
    contents += _answer_pages(puzzles, paper)
    for number, items in enumerate(contents, 1):
        yield page(paper, items, f"{title} · {number}")


def _title(puzzles: Sequence[Puzzle]) -> str:
    names = {puzzle.board.name for puzzle in puzzles}
    island = names.pop() if len(names) == 1 else ""
    return f"Treasures of {island}" if island else "Treasure puzzles"


def _targets(board: Board, clues: Iterable[Clue]) -> TargetLooks:
    targets = TargetLooks.of(board, clues)
    return TargetLooks(paler(targets.looks), targets.landmarks)


def _map(board: Board, sites: Sequence[Hex]) -> Picture:
    sea = layout.bounds(board.island.spaces).grown(SEA_MARGIN)
    drawing = Drawing(sites, space_names=False, for_print=True)
    rings = [Shape(oval(*layout.centre(site), 44), stroke=INK, width=6) for site in sites]
    return Picture(sea, (*map_items(board, sea, drawing), *(rings if len(sites) == 1 else ())))


def _lessons(puzzles: Sequence[Puzzle], title: str, paper: Box) -> Iterator[Item]:
    room = paper.grown(-MARGIN - 3)
    forms = {clue.form for puzzle in puzzles for clue in puzzle.clues}
    lessons = _LESSONS | (_WITHIN_LESSON if Form.WITHIN in forms else {})
    yield heading(title, paper, 11)
    yield Label(counted(len(puzzles), "puzzle"), paper.middle[0], 30, 4.2, GREY)
    yield from paragraph(_TASK, Box(room.left, 34, room.width, 19), 3.7)
    yield Label("How to read the clues", room.left, 61, 5.5, anchor="start", bold=True)
    yield Label("True on the crosses", room.right - 24, 61, 3.2, GREY)
    rows = cells(Box(room.left, 64, room.width, room.bottom - 64), 1, len(lessons))
    for (words, lesson), row in zip(lessons.items(), rows, strict=True):
        clue = parse_clue(words)
        yield Shape(line((row.left, row.top), (row.right, row.top)), stroke=GREY, width=0.15)
        icon_room = Box(row.left, row.middle[1] - 10, row.width - 52, 20)
        yield from _clue_items(clue, lesson, _targets(_EXAMPLE, [clue]), icon_room)
        example = _map(_EXAMPLE, sites_of(_EXAMPLE, [clue]))
        yield example.fitted(Box(row.right - 48, row.top + 1, 48, row.height - 2))


def _clue_items(clue: Clue, note: str, targets: TargetLooks, room: Box) -> Iterator[Item]:
    icon, icon_width = pictogram(clue, targets), room.height * 1.9
    scale = min(icon_width / 171, icon_width / icon.box.width)
    yield Group(icon.items, room.left - icon.box.left * scale, room.middle[1] + 2 * scale, scale)
    left, width = room.left + icon_width + 3, room.width - icon_width - 5
    size = min(room.height * 0.28, 4.6)
    point = (left, room.top + room.height * 0.38)
    yield fitted_label(" ".join(heading_of(clue)), point, size, width, anchor="start", bold=True)
    note_room = Box(left, room.top + room.height * 0.43, width, room.height * 0.52)
    yield from paragraph(note, note_room, size * 0.66)


def _puzzle_pages(
    number: int, puzzle: Puzzle, level: str, island: Picture, paper: Box
) -> list[list[Item]]:
    """One page, unless the clues are so many that they would crowd out the island."""
    room, targets = paper.grown(-MARGIN - 3), _targets(puzzle.board, puzzle.clues)
    pages = []
    for first in range(0, max(len(puzzle.clues), 1), _CLUES_A_PAGE):
        clues = puzzle.clues[first : first + _CLUES_A_PAGE]
        columns = 1 if len(clues) <= _CLUES_IN_ONE_COLUMN else 2
        rows = max(math.ceil(len(clues) / columns), 1)
        height = min(rows * _CLUE_ROW, room.height * 0.34)
        list_room = Box(room.left, room.bottom - 13 - height, room.width, height)
        more = first + _CLUES_A_PAGE < len(puzzle.clues)
        items: list[Item] = [
            heading(f"Puzzle {number}{', continued' * bool(first)}", paper),
            fitted_label(_subtitle(puzzle, level), (paper.middle[0], 26), 4, room.width, GREY),
            island.fitted(Box(MARGIN / 2, 29, paper.width - MARGIN, list_room.top - 30)),
            *_foot(room, "More clues follow" if more else "The treasure is at", blank=not more),
        ]
        for clue, cell in zip(clues, cells(list_room, columns, rows), strict=False):
            items += _clue_items(clue, meaning(clue, targets.looks), targets, cell.grown(-0.5))
        pages.append(items)
    return pages


def _subtitle(puzzle: Puzzle, level: str) -> str:
    island = "" if puzzle.board.name in puzzle.name else puzzle.board.name
    # The heading has a number already, and it may be another.
    name = "" if re.fullmatch(r"Puzzle \d+", puzzle.name) else puzzle.name
    return " · ".join(filter(None, (name, island, level)))


def _foot(room: Box, words: str, blank: bool) -> Iterator[Item]:
    yield Label(words, room.right - 27 * blank, room.bottom - 4, 4.2, anchor="end", bold=True)
    if blank:
        yield Shape(Box(room.right - 24, room.bottom - 11, 24, 11).path(2), stroke=INK, width=0.3)


def _answer_pages(puzzles: Sequence[Puzzle], paper: Box) -> Iterator[list[Item]]:
    room, each = paper.grown(-MARGIN - 3), math.prod(_ANSWER_GRID)
    grid = list(cells(Box(room.left, 26, room.width, room.bottom - 26), *_ANSWER_GRID))
    for first in range(0, len(puzzles), each):
        items: list[Item] = [heading("Answers", paper)]
        for number, (puzzle, cell) in enumerate(
            zip(puzzles[first:], grid, strict=False), first + 1
        ):
            sites = sites_of(puzzle.board, puzzle.clues)
            words = f"Puzzle {number}: {listed(sites, 'or', most=4)}"
            counts = (
                len(sites_of(puzzle.board, puzzle.clues[:n])) for n in range(len(puzzle.clues) + 1)
            )
            trail = "Spaces left: " + " → ".join(map(str, counts))
            x, inside = cell.middle[0], cell.grown(-3)
            items += [
                fitted_label(words, (x, cell.top + 6), 4.6, inside.width, bold=True),
                fitted_label(trail, (x, cell.top + 10.5), 2.9, inside.width, GREY),
                _map(puzzle.board, sites).fitted(
                    Box(inside.left, cell.top + 12.5, inside.width, cell.height - 15)
                ),
            ]
        yield items
