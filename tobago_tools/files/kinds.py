"""Which kind of file this is, and whether it is ours at all."""

import re
from dataclasses import fields

from tobago_tools.files.nodes import Mapping, Node, Scalar, key_name
from tobago_tools.model.rules import PRESETS, Rules
from tobago_tools.model.words import closest

FORMAT_VERSIONS = {"board": 1, "deck": 1, "rules": 1, "puzzle": 1, "sections": 1, "game": 1}

# The first kind with one of its keys present wins.
_TELLING_KEYS = {
    "game": ("moves", "cars", "hands", "players"),
    "puzzle": ("clues", "answer"),
    "sections": ("sections", "fits"),
    "board": ("map", "huts", "palms", "statues", "legend"),
    "deck": ("cards", "remove"),
    "rules": tuple(field.name for field in fields(Rules) if field.name != "name"),
}
_TELLING = [key for keys in _TELLING_KEYS.values() for key in keys]
_OUR_KEYS = {
    *_TELLING,
    "format",
    "name",
    "allow",
    "deck",
    "rules",
    "board",
    "extends",
    "seed",
    "bots",
}
_ANY_KEY = "|".join([*_TELLING, "board", "deck"])
_OUR_LINE = re.compile(
    rf"""^["']?(format["']?[ \t]*:[ \t]*["']?tobago-|({_ANY_KEY})["']?[ \t]*:)""",
    re.IGNORECASE | re.MULTILINE,
)
_MAP_ROW = re.compile(r"^[\s.~BJLMRS]{3,}$", re.IGNORECASE)


def format_name(kind: str) -> str:
    return f"tobago-{kind}/{FORMAT_VERSIONS[kind]}"


def format_line(kind: str) -> str:
    return f"format: {format_name(kind)}"


def declared_format(root: Mapping) -> tuple[str, str] | None:
    """The kind and the version that `format: tobago-KIND/N` gives, known to us or not."""
    declared = root.scalar("format")
    match = declared and re.fullmatch(r"tobago-([^/]*)/?(.*)", declared.text.strip().lower())
    return (match[1].strip(), match[2].strip()) if match else None


def inferred_kind(root: Mapping) -> str | None:
    keys = [key_name(key.text) for key, _ in root.entries]
    for candidates in (
        keys,
        [closest(key, _TELLING, 0.66) for key in keys[:20] if key not in _OUR_KEYS],
    ):
        for kind, telling in _TELLING_KEYS.items():
            if any(key in telling for key in candidates):
                return kind
    return "rules" if _extends_a_preset(root) else None


def is_ours(root: Node) -> bool:
    """For a file that parses but was not named outright: is it meant to be one of ours?"""
    if not isinstance(root, Mapping):
        return False
    if declared_format(root) or _extends_a_preset(root) or _has_a_drawn_map(root):
        return True
    keys = [key_name(key.text) for key, _ in root.entries[:100]]
    known = sum(key in _OUR_KEYS or bool(closest(key, _OUR_KEYS, 0.8)) for key in keys)
    telling = any(key in _TELLING and not _is_foreign(root, key) for key in keys)
    return telling and not root.get("format") and 2 * known > len(keys)


def looks_ours(text: str) -> bool:
    """The same question for a file that does not parse."""
    return bool(_OUR_LINE.search(text.replace("\r", "\n")))


def _is_foreign(root: Mapping, key: str) -> bool:
    return key in {"map", "players"} and isinstance(root.get(key), Mapping)


def _extends_a_preset(root: Mapping) -> bool:
    base = root.scalar("extends")
    return bool(base and base.text.lower() in PRESETS and not root.get("rules"))


def _has_a_drawn_map(root: Mapping) -> bool:
    drawn = root.get("map")
    return isinstance(drawn, Scalar) and any(map(_MAP_ROW.match, drawn.text.splitlines()))
