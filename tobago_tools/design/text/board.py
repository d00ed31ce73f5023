"""A board file's text after an edit: only what was edited changes, byte for byte."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.design.text.landmarks import list_splices
from tobago_tools.design.text.map_rows import map_splices, slide_between
from tobago_tools.files.bundled import STANDARD_DECK, refuse_bundled
from tobago_tools.files.formats.landmarks import landmark_kind
from tobago_tools.files.loading import Loaded, Name, load_source
from tobago_tools.files.source import Source, decode_source, read_source
from tobago_tools.files.writing import board_lines, file_text, landmark_value, scalar, terrain_value
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping, key_name
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Listing, Splice, set_value, spliced
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.island import OCEAN, OCEAN_LETTER, STANDARD_TERRAINS
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE
from tobago_tools.model.rules import STANDARD
from tobago_tools.model.words import plural

_Step = Callable[[Source, Mapping], list[Splice]]
_USUAL_ORDER = ("format", "name", "legend", "map", *map(plural, STANDARD_LANDMARKS), "landmarks")


def rewrite(source: Source, board: Board) -> str:
    """The text of `source`, changed just enough to describe `board`.

    The result is read back first. If it would say anything else, this raises UsageError.
    """
    old, patched = _board_in(source), source
    try:
        for step in _steps(old, board):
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


def _steps(old: Board, new: Board) -> Iterator[_Step]:
    slide = slide_between(old.island, new.island)
    if old.name != new.name:
        yield partial(_set_key, "name", scalar(new.name))
    if old.island.legend != new.island.legend:
        pairs = (f"{scalar(each.letter)}: {terrain_value(each)}" for each in new.island.legend)
        yield partial(_set_key, "legend", f"{{{', '.join(pairs)}}}")
    if old.island.rows != new.island.rows:
        yield partial(_patch_map, new, slide)
    for kind in dict.fromkeys((*old.landmark_kinds, *new.landmark_kinds)):
        if kind in STANDARD_LANDMARKS and (kind in old.counts) != (kind in new.counts):
            # A count stands under `landmarks:` and a list under its own key, so the old one goes.
            yield partial(_patch_kind, kind, old, Board(new.island), slide)
        if _standing(old, kind) != _standing(new, kind):
            yield partial(_patch_kind, kind, old, new, slide)


def _standing(board: Board, kind: str) -> object:
    return board.pinned.get(kind), board.counts.get(kind), kind == STATUE and board.facings


def _set_key(name: str, text: str, source: Source, root: Mapping) -> list[Splice]:
    if entry := root.entry(name):
        return set_value(source, *entry, text)
    keys = [key_name(key.text) for key, _ in root.entries]
    earlier = [keys.index(key) for key in _USUAL_ORDER[: _USUAL_ORDER.index(name)] if key in keys]
    listing, line = Listing.of(source, root), [f"{name}: {text}"]
    return listing.insert_after(max(earlier), line) if earlier else listing.insert_before(0, line)


def _patch_map(new: Board, slide: Slide, source: Source, root: Mapping) -> list[Splice]:
    entry = root.entry("map")
    assert entry
    return map_splices(source, *entry, new.island, slide)


def _patch_kind(
    kind: str, old: Board, new: Board, slide: Slide, source: Source, root: Mapping
) -> list[Splice]:
    if kind in new.counts:
        text = f"{{count: {new.counts[kind]}}}"
    else:
        text = landmark_value(new, kind) if kind in new.pinned else ""
    if found := _find_kind(root, kind):
        holder, index = found
        if kind in old.pinned and kind in new.pinned:
            return list_splices(source, *holder.entries[index], new, kind, slide)
        if text:
            return set_value(source, *holder.entries[index], text)
        if holder is not root and len(holder.entries) == 1:
            holder, index = root, [value for _, value in root.entries].index(holder)
        return Listing.of(source, holder).drop([index])
    if not text:
        return []
    if kind in STANDARD_LANDMARKS and kind not in new.counts:
        return _set_key(plural(kind), text, source, root)
    own, line = root.get("landmarks"), f"{scalar(kind)}: {text}"
    if isinstance(own, Mapping) and own.entries:
        return Listing.of(source, own).insert_after(len(own.entries) - 1, [line])
    return _set_key("landmarks", f"{{{line}}}", source, root)


def _find_kind(root: Mapping, kind: str) -> tuple[Mapping, int] | None:
    """The mapping and the entry that hold a kind: a key of its own, or one under `landmarks:`."""
    if kind in STANDARD_LANDMARKS and (entry := root.entry(plural(kind))):
        return root, root.entries.index(entry)
    if isinstance(own := root.get("landmarks"), Mapping):
        for index, (key, _) in enumerate(own.entries):
            if landmark_kind(key.text) == kind:
                return own, index
    return None
