"""Puzzles as one self-contained page. All that needs the rules is worked out here."""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from tobago_tools.game.masks import Masks, lies_at, sites_by_step
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.words import printable
from tobago_tools.render.canvas.scene import Box, Group, Picture
from tobago_tools.render.canvas.svg import markup
from tobago_tools.render.clues.pictograms import pictogram
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.credit import credit_line, story_of
from tobago_tools.render.exhibits import PuzzleExhibit
from tobago_tools.render.island.icons import SITE_MARK
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.legend import legend_picture
from tobago_tools.render.page import SHARED, file_text, inline_scripts, script_data
from tobago_tools.render.page.table import backdrop
from tobago_tools.render.paper.booklet import subtitle_of, title_of
from tobago_tools.render.paper.hints import hints
from tobago_tools.render.paper.lessons import EXAMPLES, example_of, print_style, subjects

_PAGE = Path(__file__).parent / "page"
_PICTOGRAM, _JOINED_PICTOGRAM = Box(0, 0, 104, 52), Box(0, 0, 104, 96)
_WIDEST_HEX, _LEGEND_WIDTH = 38, 340


def puzzles_html(exhibits: Sequence[PuzzleExhibit], title: str, words: Phrasebook) -> str:
    """The page, easiest first but numbered as in the booklet. They must have been proved."""
    shared, ranked = _Shared(words), sorted(enumerate(exhibits, 1), key=lambda it: it[1].rank)
    puzzles = [{**_puzzle(exhibit, shared), "number": number} for number, exhibit in ranked]
    opening = story_of(ranked[0][1].board.credit, words)  # a puzzle's own story comes before it
    puzzles[0]["credit" if puzzles[0]["story"] else "story"][:0] = opening
    needed = {subject for puzzle in puzzles for subject in puzzle["lessons"]}
    book = {
        "id": _fingerprint([puzzle["id"] for puzzle in puzzles]),
        "words": words.for_page("solving", "booklet", "lesson", "common"),
        "puzzles": puzzles,
        "lessons": {subject: shared.lesson(subject) for subject in EXAMPLES if subject in needed},
        "chest": shared.picture(Picture(Box(-15, -15, 30, 30), (SITE_MARK,))),
        "backdrops": shared.backdrops,
        "viewBoxes": [[box.left, box.top, box.width, box.height] for box in shared.boxes()],
    }
    return Template(file_text(_PAGE / "page.html")).substitute(
        title=escape(printable(title or title_of([each.puzzle for each in exhibits], words))),
        noscript=escape(words.say("solving.needs_script")),
        pictures=markup(Group(picture.items, name="picture") for picture in shared.pictures),
        book=script_data(book),
        sea=DEEP_WATER.deep,
        style=file_text(SHARED / "hexmap/hexmap.css", _PAGE / "page.css"),
        scripts=inline_scripts(_PAGE / "page.js"),
    )


class _Shared:
    """Islands and pictures, each stored once however many puzzles show it, and known by number."""

    def __init__(self, words: Phrasebook) -> None:
        self.words = words
        self.pictures: dict[Picture, int] = {}
        self.backdrops: list[dict[str, Any]] = []
        self._looks: list[object] = []

    def picture(self, picture: Picture) -> int:
        return self.pictures.setdefault(picture, len(self.pictures))

    def boxes(self) -> list[Box]:
        return [picture.box for picture in self.pictures]

    def backdrop(self, board: Board) -> int:
        """The page stands the landmarks on it, so one serves for every placement."""
        look = (board.island, board.landmark_kinds, board.pictures)
        if look not in self._looks:
            terrains = {str(it): board.island.terrain_at[it] for it in board.island.spaces}
            names = {it: self.words.name(it) for it in (*terrains.values(), *board.landmark_kinds)}
            drawn = backdrop(board, self.words, framed=False)
            self._looks.append(look)
            self.backdrops.append({**drawn, "terrains": terrains, "names": names})
        return self._looks.index(look)

    def clue(self, clue: Clue, note: str, style: ClueStyle) -> dict[str, Any]:
        room = _JOINED_PICTOGRAM if clue.parts else _PICTOGRAM
        picture = self.picture(Picture(room, (pictogram(clue, style, room, _WIDEST_HEX),)))
        return {"picture": picture, "heading": style.wording.heading(clue), "note": note}

    def lesson(self, subject: str) -> dict[str, Any]:
        board, clue, sites = example_of(subject, self.words)
        note, style = self.words.say(f"lesson.{subject}"), print_style(board, [clue], self.words)
        return {**self.clue(clue, note, style), "map": self.picture(sites)}


def _puzzle(exhibit: PuzzleExhibit, shared: _Shared) -> dict[str, Any]:
    puzzle, board, words = exhibit.puzzle, exhibit.board, shared.words
    style, island = ClueStyle.of(board, puzzle.clues, words), board.island
    landmarks = {
        kind: [str(space) for space in sorted(spaces) if space in island.terrain_at]
        for kind, spaces in sorted(board.pinned.items())
    }
    ground = sorted(
        (str(space), terrain) for space, terrain in {**island.terrain_at, **island.blocked}.items()
    )
    # The page numbers its puzzles, so the number in a made one's name would mislead.
    is_numbered = re.fullmatch(rf"{re.escape(board.name)} \d+", puzzle.name)
    named = replace(puzzle, name="") if is_numbered else puzzle
    legend = legend_picture(board, _LEGEND_WIDTH, exhibit.drawing)
    return {
        # Progress is kept under this, so it holds nothing that a new name or language changes.
        "id": _fingerprint([ground, landmarks, list(map(str, puzzle.clues)), puzzle.lies]),
        "about": printable(subtitle_of(named, exhibit.level, words)),
        "story": story_of(puzzle.credit, words),
        "credit": [credit_line(puzzle.credit, words) or credit_line(board.credit, words)],
        "backdrop": shared.backdrop(board),
        "landmarks": landmarks,
        "facings": {str(space): facing.name for space, facing in board.facings.items()},
        "legend": shared.picture(legend) if exhibit.drawing.legend else None,
        "clues": [shared.clue(clue, style.wording.meaning(clue), style) for clue in puzzle.clues],
        "lies": puzzle.lies,
        "lessons": sorted(subjects(board, puzzle.clues)),
        # Encoded only so that a glance at the file, or a search in it, spoils nothing.
        "solution": b64encode(script_data(_solution(puzzle, style.wording)).encode()).decode(),
    }


def _solution(puzzle: Puzzle, wording: Wording) -> dict[str, Any]:
    """`fits` has a mask for each clue, and `left` one for the sites after them all."""
    masks, steps = Masks(puzzle.board), sites_by_step(puzzle)
    return {
        "fits": [hex(masks.of_clue(clue)) for clue in puzzle.clues],
        "left": hex(masks.of_spaces(steps[-1])),
        "answers": {str(site): lies_at(puzzle, site) for site in steps[-1]},
        "hints": list(dict.fromkeys(hints(puzzle, wording))),
    }


def _fingerprint(content: object) -> str:
    return sha256(json.dumps(content).encode()).hexdigest()[:16]
