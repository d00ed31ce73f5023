"""Whether a YAML file that the user did not name is meant to be one of ours.

Both mistakes cost: a slip must not let content go unchecked, and a stranger's file must be
neither blamed nor quoted.
"""

import re
from pathlib import Path

from tobago_tools.files.kinds import (
    CREDIT_KEYS,
    FORMATS,
    NEEDS_A_BOARD,
    OUR_KEYS,
    TELLING_KEYS,
    declared_format,
    extended_kind,
    format_name,
)
from tobago_tools.files.source import Source, UnreadableError, read_source
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, key_name
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.model.findings import ContentError
from tobago_tools.model.words import closest

_ANY_KEY = "|".join([*TELLING_KEYS, "board", "deck"])
_OUR_LINE = re.compile(
    rf"""^["']?(format["']?[ \t]*:[ \t]*["']?tobago-|({_ANY_KEY})["']?[ \t]*:)""",
    re.IGNORECASE | re.MULTILINE,
)
_MAP_ROW = re.compile(r"(?=.*[BJLMRS])[ .~BJLMRS]{5,200}")
_TILED_MAP = re.compile(r'\s*(?:(?:<[?!][^>]*>\s*)*<map\s|\{.*"tilewidth"\s*:)', re.DOTALL)
_KEYS_LOOKED_AT = 100


def read_if_ours(path: str | Path, linked: bool = False) -> tuple[Source, Node] | None:
    """None for a file that is not ours, of which nothing is then told."""
    try:
        source = read_source(path)
    except UnreadableError as error:
        if _has_our_line(error.beginning):
            raise
        return None
    try:
        root = parse_tree(source)
    except ContentError:
        if _has_our_line(source.text):
            raise
        return None
    return (source, root) if is_ours(root, linked) else None


def is_ours(root: Node, linked: bool = False) -> bool:
    """A `linked` file was named by one of ours, so a bare `extends:` is enough."""
    if not isinstance(root, Mapping):
        return False
    looked_at = root.entries[:_KEYS_LOOKED_AT]
    entries = [entry for entry in looked_at if key_name(entry[0].text) not in CREDIT_KEYS]
    if _claims_our_format(root) or extended_kind(root) or any(_is_a_map(v) for _, v in entries):
        return True
    known = {
        meant: value
        for key, value in entries
        if (meant := closest(key_name(key.text), OUR_KEYS, 0.8))
    }
    if root.get("format") or 2 * len(known) < len(entries):
        return False
    bare_extension = linked and "extends" in known and len(known) == len(entries)
    return bare_extension or any(_tells(key, value, known) for key, value in known.items())


def is_tiled_map(source: Source) -> bool:
    """Whether it is a map of the Tiled editor, as XML or as JSON."""
    return bool(_TILED_MAP.match(source.text))


def _has_our_line(text: str) -> bool:
    return bool(_OUR_LINE.search(text.replace("\r", "\n")))


def _claims_our_format(root: Mapping) -> bool:
    stated = root.scalar("format")
    formats = map(format_name, FORMATS)
    return bool(declared_format(root) or (stated and closest(stated.text, formats, 0.75)))


def _is_a_map(value: Node) -> bool:
    return isinstance(value, Scalar) and any(map(_MAP_ROW.fullmatch, value.text.splitlines()))


def _tells(key: str, value: Node, known: dict[str, Node]) -> bool:
    if key in NEEDS_A_BOARD:
        return "board" in known
    if key == "map":
        return not isinstance(value, Mapping)
    if key == "cards" and isinstance(value, Sequence) and value.items:
        return any(not isinstance(card, Mapping) or card.entry("clue") for card in value.items)
    return key in TELLING_KEYS
