"""Patches what a board file says of one kind of landmark, key by key.

A kind stands under `landmarks:`, as its spaces alone or in the long form with its habits. Huts,
palms and statues may also have a key of their own.
"""

from collections.abc import Iterator
from functools import partial

from tobago_tools.design.edits.trail import Trail
from tobago_tools.design.text.keys import Step, find_entry, set_entry, set_key, set_or_drop
from tobago_tools.design.text.landmarks import list_splices
from tobago_tools.files.formats.landmarks import is_long_form, landmark_kind
from tobago_tools.files.source import Source
from tobago_tools.files.writing import kind_keys, kind_value
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar
from tobago_tools.files.yaml.patching import Splice
from tobago_tools.model.board import Board
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.model.words import plural


def kind_steps(kind: str, old: Board, new: Board, trail: Trail) -> Iterator[Step]:
    was, now = kind_keys(old, kind), kind_keys(new, kind)
    moved = any(trail.landmarks.get((kind, at), at) != at for at in old.pinned.get(kind, ()))
    # What goes is dropped last, so that a long form is never left empty on the way.
    for key in {**now, **was}:
        if key == "at" and key in was and key in now and (was[key] != now[key] or moved):
            yield partial(_move_pins, kind, new, trail)
        elif was.get(key) != now.get(key):
            yield partial(_set_kind_key, kind, key, now)


def _entries(root: Mapping, kind: str) -> list[tuple[Scalar, Node]]:
    own_key = root.entry(plural(kind)) if kind in STANDARD_LANDMARKS else None
    return list(filter(None, (own_key, find_entry(root, "landmarks", landmark_kind, kind))))


def _move_pins(kind: str, new: Board, trail: Trail, source: Source, root: Mapping) -> list[Splice]:
    written = (
        it[1].entry("at") if is_long_form(it[1], kind) else it for it in _entries(root, kind)
    )
    return list_splices(source, *next(filter(None, written)), new, kind, trail)


def _set_kind_key(
    kind: str, key: str, keys: dict[str, str], source: Source, root: Mapping
) -> list[Splice]:
    """`keys` are all that the kind is to have in the end."""
    text, entries = keys.get(key, ""), _entries(root, kind)
    own_key = root.entry(plural(kind)) if kind in STANDARD_LANDMARKS else None
    long = next((it for _, it in entries if is_long_form(it, kind)), None)
    has_own_key = bool(own_key and own_key[1] is not long)
    if key == "at" and kind in STANDARD_LANDMARKS and (has_own_key or (text and not own_key)):
        return set_key(plural(kind), text, source, root)
    if has_own_key:
        keys = {other: value for other, value in keys.items() if other != "at"}
    if long and set(keys) - {"at"} and (text or long.entries[1:]):
        return set_or_drop(source, long, long.entry(key), text, key)
    whole = kind_value(keys) if keys else ""
    if own_key and not has_own_key:
        return set_key(plural(kind), whole, source, root)
    return set_entry("landmarks", landmark_kind, kind, whole, source, root)
