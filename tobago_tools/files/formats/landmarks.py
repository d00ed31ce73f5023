"""Reads where landmarks stand: `huts:`, `palms:`, `statues:` and `landmarks:`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any, TypeGuard

from pydantic import BeforeValidator, Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.artwork import PictureLink, read_artwork
from tobago_tools.files.formats.legend import check_own_name
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty
from tobago_tools.files.yaml.shapes import MappingShape, Texts, expecting
from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, plain_name
from tobago_tools.model.hexes import Direction, Hex, parse_direction, parse_space
from tobago_tools.model.island import OCEAN
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE, Coast, Habits
from tobago_tools.model.words import plural, suggestion

_ENTRY = re.compile(
    r"(?P<space>[A-Za-z]{1,2} [0-9]+\b|[^\s,;:]+)"
    r"(?:[ :]+(?:facing )?(?P<facing>(?![A-Za-z]{1,2} [0-9])[^\W\d]+(?:[ -](?:east|west))?)\b)?",
    re.IGNORECASE,
)


Spaces = Annotated[list[str] | str, expecting("a list of spaces, such as [C4, F7]")]
Statues = Annotated[
    dict[str, str | None] | list[str | dict[str, str]] | str,
    expecting("spaces with their facings, such as {C2: NE, F5: W}"),
]


class KindShape(MappingShape):
    count: int | None = Field(
        None, ge=0, le=limits.SPACES, description="How many are placed at set-up."
    )
    at: Statues | None = Field(None, description="Exactly where they stand, such as [C3].")
    terrain: Texts = Field([], description="They stand only on these terrains.")
    coast: Annotated[Coast, BeforeValidator(lambda word: str(word).lower())] | None = Field(
        None, description="Whether they stand on the coast: only, never or any."
    )
    spacing: int | None = Field(
        None, ge=1, le=limits.SPACING, description="The least distance between two of them."
    )
    ferry: bool = Field(False, description="One leg leads from each of them to any other.")
    picture: PictureLink = None


OwnKinds = dict[
    str,
    Annotated[
        list[str] | str | dict[str, Any],
        expecting("a list of spaces, such as [C3], or {count: 2}"),
        BeforeValidator(lambda value: value, json_schema_input_type=KindShape | Statues),
    ],
]


def is_long_form(node: Node, kind: str) -> TypeGuard[Mapping]:
    """Whether a kind is given as `{count: 2, ...}`, and not as its spaces alone."""
    if not isinstance(node, Mapping):
        return False
    return kind != STATUE or any(map(node.entry, KindShape.model_fields))


def written_landmarks(node: Node) -> Iterator[tuple[Scalar, Scalar | None]]:
    """Each space in a list of any form, with its facing if one is given."""
    if isinstance(node, Sequence):
        for item in node.items:
            yield from written_landmarks(item)
    elif isinstance(node, Mapping):
        for key, value in node.entries:
            if isinstance(value, Scalar) and value.text:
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
    for kind, (key, value) in (*lists.items(), *_own_kinds(document, node, board, lists).items()):
        document.mark(("kind", kind), key)
        if is_empty(value):
            document.report(
                "wrong-value",
                f"'{key.text}' is empty",
                "write [] for none, or leave the key out to have them placed at set-up",
                key,
            )
        elif is_long_form(value, kind):
            board = _read_long_form(document, board, kind, value)
        else:
            board = _pin(document, board, kind, value)
    return board


def _read_long_form(document: Document, board: Board, kind: str, node: Mapping) -> Board:
    faults = len(document.reading.findings)
    if not (shape := document.shape(KindShape, node)):
        return board
    terrains = (_terrain_to_stand_on(document, board, name) for name in node.texts("terrain"))
    ground = tuple(dict.fromkeys(filter(None, terrains)))
    habits = Habits(ground, shape.coast, shape.spacing, shape.ferry)
    if habits != Habits():
        board = replace(board, habits={**board.habits, kind: habits})
    if picture := read_artwork(document, node):
        board = replace(board, pictures={**board.pictures, kind: picture})
    at = node.get("at")
    if at and shape.count is not None:
        message = f"'count' leaves the {plural(kind)} to be placed at set-up, but 'at' pins them"
        document.report("wrong-value", message, "keep one of the two", at)
    if at:
        return _pin(document, board, kind, at)
    if shape.count is not None:
        return replace(board, counts={**board.counts, kind: shape.count})
    if kind not in board.landmark_kinds and len(document.reading.findings) == faults:
        mend = "add 'count: 2' to have them placed at set-up, or pin them with 'at: [C3]'"
        document.report("missing-key", "'count' is missing or empty", mend, node)
    return board


def _terrain_to_stand_on(document: Document, board: Board, node: Scalar) -> str | None:
    name = board.vocabulary.lookup(node.text)
    usable = {it.name: it for it in board.island.terrains.values() if not it.blocked}
    if name in usable:
        return name
    message, mend = f"'{node.text}' is not a terrain of this board", suggestion(node.text, usable)
    if name == OCEAN or name in board.vocabulary.terrains:
        message = f"nothing can stand on {name}, which has no spaces"
    if plain_name(node.text) == "coast" or name == OCEAN:
        mend = "for a place by the sea, write 'coast: only'"
    document.report("unknown-terrain", message, mend, node)
    return None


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
    taken = (*board.vocabulary.terrains, *board.vocabulary.regions, OCEAN)
    return {
        landmark_kind(key.text): (key, value)
        for key, value in own.entries
        if check_own_name(
            document, landmark_kind(key.text), key, (*taken, *_clashing(value, listed))
        )
    }


def _clashing(value: Node, listed: Iterable[str]) -> Iterable[str]:
    """A kind that `huts:` and the like has listed may stand again only to be given habits."""
    is_habits = is_long_form(value, STATUE) and not (value.entry("at") or value.entry("count"))
    return () if is_habits else listed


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
