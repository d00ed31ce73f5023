"""Reads where landmarks stand: `huts:`, `palms:`, `statues:` and `landmarks:`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.legend import check_own_name
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty
from tobago_tools.files.yaml.shapes import MappingShape, expecting
from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, plain_name
from tobago_tools.model.hexes import Direction, Hex, parse_direction, parse_space
from tobago_tools.model.island import OCEAN
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE
from tobago_tools.model.words import plural

_ENTRY = re.compile(
    r"(?P<space>[A-Za-z]{1,2} [0-9]+\b|[^\s,;:]+)"
    r"(?:[ :]+(?:facing )?(?P<facing>(?![A-Za-z]{1,2} [0-9])[^\W\d]+(?:[ -](?:east|west))?)\b)?",
    re.IGNORECASE,
)


class OpenKindShape(MappingShape):
    count: int = Field(ge=0, le=limits.SPACES, description="How many are placed at set-up.")


Spaces = Annotated[list[str] | str, expecting("a list of spaces, such as [C4, F7]")]
Statues = Annotated[
    dict[str, str | None] | list[str | dict[str, str]] | str,
    expecting("spaces with their facings, such as {C2: NE, F5: W}"),
]
OwnKinds = dict[
    str,
    Annotated[
        list[str] | str | dict[str, Any],
        expecting("a list of spaces, such as [C3], or {count: 2}"),
        WithJsonSchema(
            {"type": ["array", "string", "object"], "properties": {"count": {"type": "integer"}}}
        ),
    ],
]


def written_landmarks(node: Node) -> Iterator[tuple[Scalar, Scalar | None]]:
    """Each space in a list of any form, with its facing if one is given."""
    if isinstance(node, Sequence):
        for item in node.items:
            yield from written_landmarks(item)
    elif isinstance(node, Mapping):
        for key, value in node.entries:
            if isinstance(value, Scalar) and not value.is_empty:
                yield key, value
            else:
                yield from written_landmarks(key)
    elif isinstance(node, Scalar):
        for entry in _ENTRY.finditer(node.text):
            facing = node.part(*entry.span("facing")) if entry["facing"] else None
            yield node.part(*entry.span("space")), facing


def landmark_kind(written: str) -> str:
    return STANDARD_VOCABULARY.lookup(written) or plain_name(written)


def read_landmarks(document: Document, node: Mapping, board: Board) -> Board:
    """The board with the node's landmarks. Whether they may stand there is for the checks."""
    lists = {kind: entry for kind in STANDARD_LANDMARKS if (entry := node.entry(plural(kind)))}
    lists |= _own_kinds(document, node, board, lists)
    for kind, (key, value) in lists.items():
        document.mark(("kind", kind), key)
        if is_empty(value):
            document.report(
                "wrong-value",
                f"'{key.text}' is empty",
                "write [] for none, or leave the key out to have them placed at set-up",
                key,
            )
        elif isinstance(value, Mapping) and (kind != STATUE or value.entry("count")):
            if shape := document.shape(OpenKindShape, value):
                board = replace(board, counts={**board.counts, kind: shape.count})
        else:
            board = _pin(document, board, kind, value)
    return board


def _own_kinds(
    document: Document, node: Mapping, board: Board, listed: dict[str, tuple[Scalar, Node]]
) -> dict[str, tuple[Scalar, Node]]:
    own = node.get("landmarks")
    if not isinstance(own, Mapping):
        return {}
    document.shaper.drop_repeats(own, landmark_kind)
    if len(own.entries) > limits.LANDMARK_KINDS:
        message = f"there are more than {limits.LANDMARK_KINDS} kinds of landmark"
        document.report("too-large", message, "use fewer", own)
        return {}
    taken = (*board.vocabulary.terrains, OCEAN, *listed)
    return {
        landmark_kind(key.text): (key, value)
        for key, value in own.entries
        if check_own_name(document, landmark_kind(key.text), key, taken)
    }


def _pin(document: Document, board: Board, kind: str, node: Node) -> Board:
    spaces: dict[Hex, Scalar] = {}
    facings: dict[Hex, Direction] = {}
    for written, facing in written_landmarks(node):
        space = read_space(document, written)
        if space in spaces:
            first, second = (document.location(each).line for each in (spaces[space], written))
            where = f", on lines {first} and {second}" if first != second else ""
            message = f"{space} is listed twice{where}"
            document.report("duplicate-key", message, "keep one", written, spaces=(space,))
        elif space:
            spaces[space] = written
            document.mark(("landmark", kind, space), written)
        if len(spaces) > limits.SPACES:
            document.report(
                "too-large",
                f"there are more than {limits.SPACES:,} {plural(kind)}",
                "use fewer",
                written,
            )
            return board
        if facing and kind != STATUE:
            document.report(
                "bad-space",
                f"'{facing.text}' is not the name of a space",
                "list only spaces: nothing but a statue has a facing",
                facing,
            )
        elif facing and space and (direction := read_direction(document, facing)) is not None:
            facings[space] = direction
    return board.with_landmarks({kind: spaces}, facings)


def read_space(document: Document, node: Scalar) -> Hex | None:
    try:
        return parse_space(node.text)
    except ValueError as error:
        document.report(
            "bad-space", str(error), "write the column's letter, then the row: C4", node
        )
        return None


def read_direction(document: Document, node: Scalar) -> Direction | None:
    try:
        return parse_direction(node.text)
    except ValueError as error:
        mend = "choose one of those: a hex has a corner, not a side, to the north and the south"
        document.report("bad-direction", str(error), mend, node)
        return None
