"""A board file's text after an edit: only what was edited changes, byte for byte."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.design.edits.trail import Trail, trail_between
from tobago_tools.design.text.keys import Step, set_entry, set_key
from tobago_tools.design.text.kinds import kind_steps
from tobago_tools.design.text.map_rows import map_splices
from tobago_tools.files.bundled import STANDARD_DECK, refuse_bundled
from tobago_tools.files.formats.map_rows import map_letter
from tobago_tools.files.loading import Loaded, Name, load_source
from tobago_tools.files.source import Source, decode_source, read_source
from tobago_tools.files.writing import (
    board_lines,
    credit_keys,
    file_text,
    region_value,
    terrain_value,
    text_value,
)
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Splice, spliced
from tobago_tools.model.board import Board
from tobago_tools.model.clues import plain_name
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.island import OCEAN, OCEAN_LETTER, STANDARD_TERRAINS
from tobago_tools.model.rules import STANDARD


def rewrite(source: Source, board: Board, trail: Trail | None = None) -> str:
    """The text of `source`, changed just enough to describe `board`.

    Comments follow their rows and landmarks along the `trail`, or else the likeliest one.
    The result is read back first. If it would say anything else, this raises UsageError.
    """
    old, patched = _board_in(source), source
    try:
        for step in _steps(old, board, trail or trail_between(old, board)):
            root = parse_tree(patched)
            assert isinstance(root, Mapping)
            patched = spliced(patched, step(patched, root))
        patched = kept_as_json(source, patched)
        if _board_in(decode_source(source.path, source.encode(patched.text))) == board:
            return patched.text
    except ContentError:
        pass
    raise UsageError(
        f"{source.path} is written in a way that this edit could damage, so it was left as it is: "
        "if it repeats values with '&' and '*', write them out"
    )


def open_board(path: Name, deck: Name | None = None, rules: Name | None = None) -> Loaded[Table]:
    """A board file to change. The bundled boards are not for changing."""
    refuse_bundled(path)
    return load_source(read_source(path), deck, rules, ("board",))


def open_for_editing(
    path: Name, deck: Name | None = None, rules: Name | None = None
) -> Loaded[Table]:
    """Like `open_board`, for an edit by hand, which a fault in the deck or rules need not stop."""
    refuse_bundled(path)
    return despite_link_faults(read_source(path), deck, rules)


def despite_link_faults(source: Source, deck: Name | None, rules: Name | None) -> Loaded[Table]:
    """Only a fault of the board itself is raised. The others become its `link_faults`."""
    try:
        return load_source(source, deck, rules, ("board",))
    except ContentError as error:
        faults = error.findings
    with suppress(ContentError):
        return replace(load_source(source, STANDARD_DECK, rules, ("board",)), link_faults=faults)
    return replace(
        load_source(source, STANDARD_DECK, STANDARD.name, ("board",)), link_faults=faults
    )


def new_board_text(board: Board, keys: Iterable[str] = ()) -> str:
    """A new file, with a reminder of what the letters mean. `keys` are further lines."""
    letters = ", ".join(f"{terrain.letter} {terrain.name}" for terrain in STANDARD_TERRAINS)
    reminder = f"  # {letters}, {OCEAN_LETTER} {OCEAN}"
    lines = (line + reminder * line.startswith("map:") for line in board_lines(board))
    return file_text("board", [*lines, *keys])


def _board_in(source: Source) -> Board:
    """Naming a deck and rules keeps the loader from following the file's own."""
    board: Board = load_source(source, STANDARD_DECK, STANDARD.name, ("board",)).value.board
    return board


def _steps(old: Board, new: Board, trail: Trail) -> Iterator[Step]:
    was, now = ({"name": text_value(it.name), **credit_keys(it.credit)} for it in (old, new))
    for key in {**was, **now}:
        if was.get(key) != now.get(key):
            yield partial(set_key, key, now.get(key, ""))
    was, now = ({it.letter: terrain_value(it) for it in each.island.legend} for each in (old, new))
    for letter in {**was, **now}:
        if was.get(letter) != now.get(letter):
            yield partial(set_entry, "legend", map_letter, letter, now.get(letter, ""))
    if old.island.rows != new.island.rows:
        yield partial(_patch_map, new, trail.slide)
    for kind in dict.fromkeys((*old.landmark_kinds, *new.landmark_kinds)):
        yield from kind_steps(kind, old, new, trail)
    before, after = old.island.region_hexes, new.island.region_hexes
    for name in {**after, **before}:
        if before.get(name) != after.get(name):
            text = region_value(after[name]) if name in after else ""
            yield partial(set_entry, "regions", plain_name, name, text)


def _patch_map(new: Board, slide: Slide, source: Source, root: Mapping) -> list[Splice]:
    entry = root.entry("map")
    assert entry
    return map_splices(source, *entry, new.island, slide)
