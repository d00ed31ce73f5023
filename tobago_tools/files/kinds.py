"""Which kind of file this is."""

import re
from dataclasses import fields

from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.yaml.nodes import Mapping, key_name
from tobago_tools.model.rules import PRESETS, Rules
from tobago_tools.model.words import closest

FORMAT_VERSIONS = {"board": 1, "deck": 1, "rules": 1, "puzzle": 1, "sections": 1, "game": 1}

# The first kind with one of its keys present wins.
_KEYS_BY_KIND = {
    "game": ("moves", "cars", "hands", "players"),
    "puzzle": ("clues", "answer"),
    "sections": ("sections", "fits"),
    "board": ("map", "huts", "palms", "statues", "legend"),
    "deck": ("cards", "remove"),
    "rules": tuple(field.name for field in fields(Rules) if field.name != "name"),
}
TELLING_KEYS = [key for keys in _KEYS_BY_KIND.values() for key in keys]
OUR_KEYS = {
    *TELLING_KEYS,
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
        [closest(key, TELLING_KEYS, 0.66) for key in keys[:20] if key not in OUR_KEYS],
    ):
        for kind, telling in _KEYS_BY_KIND.items():
            if any(key in telling for key in candidates):
                return kind
    return extended_kind(root)


def extended_kind(root: Mapping) -> str | None:
    """The kind of the bundled content that `extends:` names. `standard` alone is taken as rules."""
    base = root.scalar("extends")
    if not base or root.get("rules"):
        return None
    name = base.text.lower()
    return "rules" if name in PRESETS else "deck" if name in bundled_files("deck") else None
