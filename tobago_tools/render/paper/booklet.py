"""A puzzle booklet: how to read the clues, a puzzle a page, and hints and answers at the back."""

import math
import re
from collections.abc import Iterator, Sequence

from tobago_tools.game.masks import lies_at, sites_by_step
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.texts import Credit, told
from tobago_tools.render.canvas.lettering import LINE_STEP, fitted_label, wrapped
from tobago_tools.render.canvas.palette import INK
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape, Stamp, oval
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.credit import edition, introduction
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import board_picture, small_map
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.legend import legend_picture
from tobago_tools.render.paper.flow import Block, TextColumn
from tobago_tools.render.paper.hints import HINT_LEVELS, hints, quoted_clues
from tobago_tools.render.paper.lessons import (
    clue_row,
    lesson_blocks,
    print_style,
    sites_of,
    subjects,
)
from tobago_tools.render.paper.pages import GREY, MARGIN, Printing, cells, heading, page, paragraph

_ANSWER_GRID = (2, 3)
_CLUE_ROW = 16.0
_STORY_SIZE = 4.2
_KEY_WIDTH, _NAME_SIZE = 880, 13
_CLUES_IN_ONE_COLUMN = 6
_CLUES_A_PAGE = 12
_MOST_ANSWERS = 4


def booklet_pages(
    puzzles: Sequence[Puzzle], levels: Sequence[str], printing: Printing
) -> Iterator[Picture]:
    """`levels` says of each puzzle how hard it is."""
    paper, words, column = printing.paper, printing.words, TextColumn(printing.paper)
    title = printing.title or title_of(puzzles, words)
    contents: list[Sequence[Item]] = [*column.pages(_introduction(puzzles, title, column, words))]
    islands: list[tuple[Board, tuple[Picture, Picture]]] = []
    for number, (puzzle, level) in enumerate(zip(puzzles, levels, strict=True), 1):
        if not islands or islands[-1][0] != puzzle.board:
            islands.append((puzzle.board, _island_and_key(puzzle.board, words)))
        contents += _puzzle_pages(number, puzzle, level, *islands[-1][1], printing)
    contents += column.pages(_hints(puzzles, column, words))
    contents += _answer_pages(puzzles, paper, words)
    credits = credits_of(puzzles)
    foot = edition(title, credits[0], words) if len(credits) == 1 else title
    for number, items in enumerate(contents, 1):
        yield page(paper, items, f"{foot} · {number}")


def credits_of(puzzles: Sequence[Puzzle]) -> list[Credit]:
    """Those of the islands, each once."""
    return [it for it in dict.fromkeys(each.board.credit for each in puzzles) if it != Credit()]


def title_of(puzzles: Sequence[Puzzle], words: Phrasebook) -> str:
    names = {told(puzzle.board.name, words) for puzzle in puzzles}
    island = names.pop() if len(names) == 1 else ""
    return words.say("booklet.island_title" if island else "booklet.title", island=island)


def _introduction(
    puzzles: Sequence[Puzzle], title: str, column: TextColumn, words: Phrasebook
) -> Iterator[Block]:
    yield column.title(title, words.say("booklet.puzzles", count=len(puzzles)))
    about = (text for credit in credits_of(puzzles) for text in introduction(credit, words))
    for text in (*about, words.say("booklet.task")):
        yield from column.text(text)
    if any(puzzle.lies for puzzle in puzzles):
        yield from column.text(words.say("booklet.lies_task"))
    needed = {subject for each in puzzles for subject in subjects(each.board, each.clues)}
    yield from lesson_blocks(needed, column, words)


def _island_and_key(board: Board, words: Phrasebook) -> tuple[Picture, Picture]:
    """Each as a stamp, since many pages show them."""
    drawing = Drawing(title="", legend=False, name_size=_NAME_SIZE, for_print=True, words=words)
    island, key = board_picture(board, drawing), legend_picture(board, _KEY_WIDTH, drawing)
    return Picture(island.box, (Stamp(island.items),)), Picture(key.box, (Stamp(key.items),))


def _puzzle_pages(
    number: int, puzzle: Puzzle, level: str, island: Picture, key: Picture, printing: Printing
) -> Iterator[list[Item]]:
    """One page, unless the clues are so many that they would crowd out the island."""
    paper, words = printing.paper, printing.words
    room, style = TextColumn(paper).room, print_style(puzzle.board, puzzle.clues, words)
    batches = _batches(puzzle.clues)
    for count, clues in enumerate(batches):
        columns = 1 if len(clues) <= _CLUES_IN_ONE_COLUMN else 2
        rows = max(math.ceil(len(clues) / columns), 1)
        height = min(rows * _CLUE_ROW, room.height * 0.33)
        list_room = Box(room.left, room.bottom - 13 - height, room.width, height)
        key_height = min(key.box.height * room.width / _KEY_WIDTH, 32)
        key_room = Box(room.left, list_room.top - key_height - 1, room.width, key_height)
        more, subtitle = count + 1 < len(batches), subtitle_of(puzzle, level, words)
        name = words.say("booklet.continued" if count else "booklet.puzzle", number=number)
        story = "" if count else "\n".join(introduction(puzzle.credit, words))
        lines = sum(len(wrapped(text, _STORY_SIZE, room.width)) for text in story.splitlines())
        tale = Box(room.left, 28, room.width, min(lines * (_STORY_SIZE * LINE_STEP + 0.1), 50))
        items: list[Item] = [
            heading(name, paper),
            fitted_label(subtitle, (paper.middle[0], 26), 4, room.width, GREY),
            *paragraph(story, tale, _STORY_SIZE, "middle"),
            island.fitted(
                Box(
                    MARGIN * 0.6,
                    tale.bottom - 0.5,
                    paper.width - MARGIN * 1.2,
                    key_room.top - tale.bottom + 1,
                )
            ),
            key.fitted(key_room),
            *_foot(room, words.say("booklet.more" if more else "booklet.blank"), blank=not more),
        ]
        if puzzle.lies:
            warning, start = (
                words.say("booklet.lies", count=puzzle.lies),
                (room.left, room.bottom - 4),
            )
            items.append(
                fitted_label(warning, start, 4.6, room.width / 2, anchor="start", bold=True)
            )
        for clue, cell in zip(clues, cells(list_room, columns, rows), strict=False):
            items += clue_row(clue, style.wording.meaning(clue), style, cell)
        yield items


def _batches(clues: Sequence[Clue]) -> list[Sequence[Clue]]:
    """The clues of each page. One with several parts needs the page's whole width."""
    most = _CLUES_IN_ONE_COLUMN if any(clue.parts for clue in clues) else _CLUES_A_PAGE
    return [clues[first : first + most] for first in range(0, max(len(clues), 1), most)]


def subtitle_of(puzzle: Puzzle, level: str, words: Phrasebook) -> str:
    name, island = told(puzzle.name, words), told(puzzle.board.name, words)
    island = "" if island in name else island
    # The heading has a number already, and it may be another.
    name = "" if re.fullmatch(r"Puzzle \d+", name) else name
    return " · ".join(filter(None, (name, island, words.say(f"booklet.{level}"))))


def _foot(room: Box, words: str, blank: bool) -> Iterator[Item]:
    end = (room.right - 27 * blank, room.bottom - 4)
    yield fitted_label(words, end, 4.2, room.width - 27, anchor="end", bold=True)
    if blank:
        yield Shape(Box(room.right - 24, room.bottom - 11, 24, 11).path(2), stroke=INK, width=0.3)


def _hints(puzzles: Sequence[Puzzle], column: TextColumn, words: Phrasebook) -> Iterator[Block]:
    """By level and not by puzzle, so that an eye that strays does not meet the next hint."""
    yield column.title(words.say("booklet.hints"))
    every = [hints(puzzle, Wording.of(puzzle.board, words)) for puzzle in puzzles]
    for level, sentences in zip(HINT_LEVELS, zip(*every, strict=True), strict=True):
        numbered = (
            words.say("booklet.numbered", number=number, text=text)
            for number, text in enumerate(sentences, 1)
        )
        yield from column.section(words.say(f"booklet.{level}_hints"), numbered)


def _answer_pages(puzzles: Sequence[Puzzle], paper: Box, words: Phrasebook) -> Iterator[list[Item]]:
    room, each = TextColumn(paper).room, math.prod(_ANSWER_GRID)
    grid = list(cells(Box(room.left, 26, room.width, room.bottom - 26), *_ANSWER_GRID))
    for first in range(0, len(puzzles), each):
        items: list[Item] = [heading(words.say("booklet.answers"), paper)]
        for number, (puzzle, cell) in enumerate(
            zip(puzzles[first:], grid, strict=False), first + 1
        ):
            steps = sites_by_step(puzzle)
            sites = steps[-1]
            names = [*space_names(sites)[:_MOST_ANSWERS], *["…"] * (len(sites) > _MOST_ANSWERS)]
            answer = words.say("booklet.numbered", number=number, text=words.listed(names, "or"))
            trail = words.say(
                "booklet.spaces_left", counts=" → ".join(str(len(it)) for it in steps)
            )
            if puzzle.lies and sites:
                lies = (puzzle.clues[place] for place in lies_at(puzzle, sites[0]))
                named = quoted_clues(lies, Wording.of(puzzle.board, words))
                trail = words.say("booklet.the_lies", count=puzzle.lies, clues=named)
            x, inside = cell.middle[0], cell.grown(-3)
            items += [
                fitted_label(answer, (x, cell.top + 6), 4.6, inside.width, bold=True),
                fitted_label(trail, (x, cell.top + 10.5), 2.9, inside.width, GREY),
                _answer_map(puzzle.board, sites, words).fitted(
                    Box(inside.left, cell.top + 12.5, inside.width, cell.height - 15)
                ),
            ]
        yield items


def _answer_map(board: Board, sites: Sequence[Hex], words: Phrasebook) -> Picture:
    drawn = small_map(board, Drawing(sites, space_names=False, for_print=True, words=words))
    rings = [Shape(oval(*layout.centre(site), 44), stroke=INK, width=6) for site in sites]
    return Picture(drawn.box, (*drawn.items, *(rings if len(sites) == 1 else ())))


__all__ = ["booklet_pages", "sites_of", "subtitle_of", "title_of"]
