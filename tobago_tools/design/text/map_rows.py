"""Patches a `map:` in the form, spacing and letter case in which it was written."""

import json
from collections import Counter

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.files.formats.map_rows import Row, map_letter, written_rows
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.nodes import Node, Scalar, Sequence
from tobago_tools.files.yaml.patching import Listing, Splice, is_verbatim, set_value
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN_LETTER, Island


def map_splices(source: Source, key: Scalar, node: Node, new: Island, slide: Slide) -> list[Splice]:
    rows = written_rows(source, node)
    if not -len(rows) < slide.r < new.height:  # no old row is left to write the new ones beside
        slide = Slide()
    in_quotes = isinstance(node, Scalar) and node.style != "|"
    swappable = all(is_verbatim(source, cell) for row in rows for cell in row.cells)
    if not swappable or (in_quotes and new.height != len(rows)):
        drawn = new.drawn_rows()
        whole = json.dumps("\n".join(drawn) if in_quotes else drawn, ensure_ascii=False)
        return set_value(source, key, node, whole)
    listing = _listing(source, node, rows)
    writer = _RowWriter(source.text, rows, listing.items, isinstance(node, Scalar))
    kept = [number for number in range(len(rows)) if 0 <= number + slide.r < new.height]

    def added(numbers: range) -> list[str]:
        return [writer.new_row(number, new.rows[number]) for number in numbers]

    splices = listing.insert_before(kept[0], added(range(kept[0] + slide.r)))
    for number in kept:
        item, first = listing.items[number], slide(Hex(number, 0))
        text = writer.changed_row(number, first, new.rows[first.row])
        splices.append(Splice(item.start, item.end, text))
    splices += listing.insert_after(kept[-1], added(range(kept[-1] + slide.r + 1, new.height)))
    return splices + listing.drop(sorted(set(range(len(rows))) - set(kept)))


def _listing(source: Source, node: Node, rows: list[Row]) -> Listing:
    """Each row with its own indentation, quotes or brackets."""
    if not isinstance(node, Sequence):
        spans = [Node(row.cells[0].start - row.indent, row.cells[-1].end) for row in rows]
        return Listing(source, spans, inline=False)
    spans = []
    for item in node.items:
        if any(item.start <= row.cells[0].start < item.end for row in rows):
            start = item.start
            while not node.flow and source.text.endswith("  ", 0, start):
                start -= 1
            spans.append(Node(start, item.end))
    return Listing(source, spans, node.flow)


class _RowWriter:
    """Writes rows the way that the file's own rows are written."""

    def __init__(self, text: str, rows: list[Row], spans: list[Node], is_block: bool) -> None:
        self.text, self.rows = text, rows
        self.frames = [
            (text[span.start : row.cells[0].start], text[row.cells[-1].end : span.end])
            for row, span in zip(rows, spans, strict=True)
        ]
        if len(rows) == 1:
            self.frames.append((self.frames[0][0] + " " * is_block, self.frames[0][1]))
        cells = rows[0].cells
        alone = ", " if isinstance(rows[0].node, Sequence) else " "
        self.gap = text[cells[0].end : cells[1].start] if len(cells) > 1 else alone
        used = Counter(cell.text for row in rows for cell in row.cells)
        self.ocean = "~" if used["~"] > used[OCEAN_LETTER] else OCEAN_LETTER
        self.lower_case = "".join(used).islower()

    def new_row(self, number: int, letters: str) -> str:
        opening, closing = self._frame_for(number)
        return opening + self.gap.join(map(self._spelt, letters)) + closing

    def changed_row(self, number: int, first: Hex, letters: str) -> str:
        """Old row `number`, whose first hex is now `first`."""
        cells = dict(enumerate(self.rows[number].cells, first.column))
        pieces = []
        for column, letter in enumerate(letters):
            cell, before = cells.get(column), cells.get(column - 1)
            if column:
                pieces.append(self.text[before.end : cell.start] if cell and before else self.gap)
            same = cell and map_letter(cell.text) == letter
            pieces.append(cell.text if cell and same else self._spelt(letter))
        opening, closing = self.frames[number]
        if (first.row - number) % 2:
            wanted = self._frame_for(first.row)
            opening, closing = (wanted[0], closing) if wanted[1] == closing[-1:] else wanted
        return opening + "".join(pieces) + closing

    def _frame_for(self, number: int) -> tuple[str, str]:
        opening, closing = self.frames[number % 2]
        return opening, closing if "#" not in closing else closing[-1]

    def _spelt(self, letter: str) -> str:
        if letter == OCEAN_LETTER:
            return self.ocean
        lower = letter.lower()
        return lower if self.lower_case and map_letter(lower) == letter else letter
