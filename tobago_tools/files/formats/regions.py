"""Reads `regions:`, the sets of hexes that a board names."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.legend import check_own_name
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence
from tobago_tools.files.yaml.shapes import expecting
from tobago_tools.model.board import Board
from tobago_tools.model.clues import plain_name
from tobago_tools.model.hexes import Hex, block, parse_corners
from tobago_tools.model.island import Island, Region

Regions = Annotated[
    dict[str, Annotated[list[str] | str, expecting("a list of hexes, such as [C3, D3:E4]")]],
    Field(description="Places that clues can name, of land or ocean: bay: [C3, D3:E4]."),
]
_HEX_OR_BLOCK = r"[^,;:\s]+(?: *: *[^,;\s]*)?"


def read_regions(document: Document, node: Mapping, board: Board) -> Board:
    """Call after the node has been fitted to its shape."""
    written = node.get("regions")
    if not isinstance(written, Mapping) or not board.island.rows:
        return board
    document.shaper.drop_repeats(written, plain_name)
    if len(written.entries) > limits.REGIONS:
        message = f"there are more than {limits.REGIONS} regions"
        document.report("too-large", message, "use fewer", written)
        return board
    regions = []
    for key, value in sorted(written.entries, key=lambda entry: plain_name(entry[0].text)):
        name = plain_name(key.text)
        document.mark(("region", name), key)
        if check_own_name(document, name, key, tuple(board.vocabulary.spellings)):
            regions.append(Region(name, _hexes(document, key, value, board.island)))
    return replace(board, island=replace(board.island, regions=tuple(regions)))


def _hexes(document: Document, key: Scalar, value: Node, island: Island) -> tuple[Hex, ...]:
    items = value.items if isinstance(value, Sequence) else [value]
    words = [word for it in items if isinstance(it, Scalar) for word in it.parts(_HEX_OR_BLOCK)]
    if not words:
        message = f"the region '{key.text}' has no hexes"
        document.report("wrong-value", message, "list some, as in [C3, D3:E4]", key)
    hexes: list[Hex] = []
    for word in words:
        hexes += _block(document, word, island)
        if len(hexes) > limits.SPACES:
            message = f"the region '{key.text}' lists more than {limits.SPACES:,} hexes"
            document.report("too-large", message, "make it smaller", key)
            break
    return tuple(sorted(set(hexes)))


def _block(document: Document, word: Scalar, island: Island) -> list[Hex]:
    try:
        corners = parse_corners(word.text)
    except ValueError as error:
        document.report("bad-space", str(error), "write a hex as C4, or a block as D2:F4", word)
        return []
    if outside := [corner for corner in corners if not island.on_map(corner)]:
        last = Hex(island.height - 1, island.width - 1)
        message = f"{outside[0]} is off the map, which ends at {last}"
        document.report("bad-space", message, "name a hex of the map, or draw more ocean", word)
        return []
    return block(corners)
