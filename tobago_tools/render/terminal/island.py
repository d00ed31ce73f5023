"""An island in the terminal. It reads the same without colour."""

import sys
from collections.abc import Collection, Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex, column_letters, space_names
from tobago_tools.model.island import OCEAN_LETTER, Terrain
from tobago_tools.model.landmarks import HUT, PALM, STATUE
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.words import printable
from tobago_tools.render.canvas import palette
from tobago_tools.render.canvas.palette import Heat
from tobago_tools.render.own_rules import terrain_label

_ARROWS = "→↘↙←↖↗"
_MARKS = {HUT: "h", PALM: "p", STATUE: "s"}
_SPARE_MARKS = "*+#%&@$!?"
_FENCE = "/"
_SEA_STYLE = "#7fb5c9 on #17485e"
_LEGEND_WIDTH = 78


def island_text(
    board: Board,
    sites: Collection[Hex] | None = None,
    heat: Heat | None = None,
    legend: bool = True,
    words: Phrasebook | None = None,
) -> Text:
    """The map as text with coordinates. Sites are in brackets; `heat` shows numbers instead."""
    island = board.island
    cells = _Cells(board, sites, heat)
    margin = len(str(island.height)) + 1
    half = cells.width // 2
    # A column zigzags, so its letter stands between its place in odd rows and in even ones.
    letters = "".join(column_letters(n).ljust(cells.width) for n in range(island.width))
    heading = Text(" " * (margin + half + half // 2 - 1) + letters.rstrip(), "dim")
    lines = [heading]
    for row in range(island.height):
        line = Text.assemble((f"{row + 1:>{margin - 1}} ", "dim"))
        line.append(" " * (half * (row % 2)), _SEA_STYLE)
        for column in range(island.width):
            line.append(*cells.cell(Hex(row, column)))
        line.append(" " * (half * (1 - row % 2)), _SEA_STYLE)
        line.append(f" {row + 1}", "dim")
        lines.append(line)
    if legend:
        lines += cells.legend(words or english())
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)


def print_island(
    board: Board,
    sites: Collection[Hex] | None = None,
    heat: Heat | None = None,
    legend: bool = True,
    words: Phrasebook | None = None,
) -> None:
    """Print the map, in colour only on a terminal that wants it. Rows are never wrapped."""
    print_text(island_text(board, sites, heat, legend, words))


def print_text(text: Text) -> None:
    console = Console(file=sys.stdout, highlight=False)
    try:
        _ARROWS.encode(console.encoding)
    except (UnicodeError, LookupError):
        text.plain = text.plain.translate(dict.fromkeys(map(ord, _ARROWS), _MARKS[STATUE]))
    console.print(
        text.plain if console.no_color else text, soft_wrap=True, markup=False, emoji=False
    )


class _Cells:
    def __init__(self, board: Board, sites: Collection[Hex] | None, heat: Heat | None) -> None:
        self.board = board
        self.sites = None if sites is None else frozenset(sites)
        self.looks = palette.island_looks(board.island)
        self.heat = heat or {}
        self.heat_colours = palette.heat_colours(self.heat)
        self.labels = {space: palette.heat_label(value) for space, value in self.heat.items()}
        widest = max(map(cell_len, (*self.labels.values(), *board.island.terrains)))
        self.width = 2 * ((widest + 4) // 2)
        self.kind_marks = _landmark_marks(board)
        self.marks = {
            space: self.kind_marks[kind] for kind, at in board.pinned.items() for space in at
        }
        self.marks.update({space: _ARROWS[facing] for space, facing in board.facings.items()})

    def cell(self, place: Hex) -> tuple[str, str]:
        island = self.board.island
        if place in island.blocked:
            fence = _FENCE * (self.width - 2 - cell_len(island.drawn[place]))
            colour = self.looks[island.blocked[place]].colour
            return printable(f"{fence}{island.drawn[place]}{_FENCE} "), _style(colour)
        is_site = self.sites is not None and place in self.sites
        label = self.labels.get(place) or island.letters.get(place, OCEAN_LETTER)
        inside = " " * (self.width - 3 - cell_len(label)) + label + self.marks.get(place, " ")
        text = printable(f"[{inside}]" if is_site else f" {inside} ")
        if place not in island.letters:
            return text, _SEA_STYLE
        colour = self.looks[island.terrain_at[place]].colour
        if self.heat:
            colour = self.heat_colours.get(place, "#808080")
        if self.sites is not None and not is_site:
            colour = palette.mixed(colour, "#20282c", 0.6)
        return text, _style(colour, bold=is_site or place in self.marks)

    def legend(self, words: Phrasebook) -> Iterator[Text]:
        island = self.board.island
        used = {letter for place, letter in island.drawn.items() if place not in self.heat}
        terrains = (terrain for letter, terrain in island.terrains.items() if letter in used)
        yield from _flowed(self._terrain_entry(terrain, words) for terrain in terrains)
        yield from _flowed(
            Text(self._landmark_entry(kind, words))
            for kind in self.board.landmark_kinds
            if self.board.pinned.get(kind)
        )
        for region in island.regions:
            hexes = words.listed(space_names(region.hexes))
            yield Text(printable(f"{words.name(region.name)}: {hexes}"))
        if self.sites is not None:
            yield Text(f"[ ] {printable(words.say('legend.sites', count=len(self.sites)))}")

    def _terrain_entry(self, terrain: Terrain, words: Phrasebook) -> Text:
        fence, name = _FENCE if terrain.blocked else "", terrain_label(terrain, words)
        mark = printable(f"{fence}{terrain.letter}{fence}")
        style = _style(self.looks[terrain.name].colour)
        return Text.assemble((mark, style), f" {printable(name)}")

    def _landmark_entry(self, kind: str, words: Phrasebook) -> str:
        marks = dict.fromkeys(self.marks[space] for space in sorted(self.board.pinned[kind]))
        entry = f"{''.join(marks)} {_landmark_line(self.board, kind, words)}"
        return words.say("legend.ferry", name=entry) if kind in self.board.ferries else entry


def landmark_listing(board: Board) -> list[str]:
    """Where each kind stands, such as `huts: B3, K7`."""
    kinds = (kind for kind in board.landmark_kinds if board.pinned.get(kind))
    return [_landmark_line(board, kind, english()) for kind in kinds]


def _landmark_line(board: Board, kind: str, words: Phrasebook) -> str:
    def told(space: Hex) -> str:
        if space not in board.facings:
            return str(space)
        direction = words.say(f"print.towards_{board.facings[space].name.lower()}")
        return words.say("legend.facing", space=space, direction=direction)

    places = sorted(board.pinned[kind])
    name = words.name(kind, "name" if len(places) == 1 else "plural")
    return printable(f"{name}: {', '.join(map(told, places))}")


def _landmark_marks(board: Board) -> dict[str, str]:
    marks = dict(_MARKS)
    for kind in board.landmark_kinds:
        letters = (letter for letter in kind if letter.isascii() and letter.islower())
        free = (mark for mark in (*letters, *_SPARE_MARKS) if mark not in marks.values())
        marks.setdefault(kind, next(free, _SPARE_MARKS[0]))
    return marks


def _style(colour: str, bold: bool = False) -> str:
    return f"{'bold ' * bold}{palette.ink_on(colour)} on {colour}"


def _flowed(entries: Iterator[Text]) -> Iterator[Text]:
    line = Text()
    for entry in entries:
        if line and line.cell_len + entry.cell_len + 3 > _LEGEND_WIDTH:
            yield line
            line = Text()
        line = Text.assemble(line, "   " if line else "", entry)
    if line:
        yield line
