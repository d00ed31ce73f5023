"""Which kind of file this is."""

import pkgutil
import re
from dataclasses import fields
from typing import Any, NamedTuple

from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.yaml.nodes import Mapping, key_name
from tobago_tools.model.phrasebook import LANGUAGES
from tobago_tools.model.rules import PRESETS, Rules
from tobago_tools.model.texts import Credit
from tobago_tools.model.words import closest


class Format(NamedTuple):
    """Its reader and shape are only named: building shapes that a run never meets costs time."""

    version: int
    reader: str
    shape: str


FORMATS = {
    "board": Format(1, "board:read_board", "board:BoardShape"),
    "deck": Format(1, "deck:read_deck", "deck:DeckShape"),
    "rules": Format(1, "rules:read_rules", "rules:RulesShape"),
    "puzzle": Format(1, "puzzle:read_puzzle", "puzzle:PuzzleShape"),
    "sections": Format(1, "sections:read_sections", "sections:SectionsShape"),
    "game": Format(1, "game:read_game", "game:GameShape"),
    "words": Format(1, "words:read_words", "words:WordsShape"),
}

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
NEEDS_A_BOARD = {"players", "moves", "cars", "hands", "answer"}
"""These say too little alone: a league has players, and a quiz an answer."""
CREDIT_KEYS = {field.name for field in fields(Credit)}
"""Files of every sort have these, so they speak neither for a file being ours nor against it."""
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
    "regions",
}


def imported(name: str) -> Any:
    """The reader or shape that `FORMATS` names."""
    return pkgutil.resolve_name(f"tobago_tools.files.formats.{name}")


def format_name(kind: str) -> str:
    return f"tobago-{kind}/{FORMATS[kind].version}"


def format_line(kind: str) -> str:
    return f"format: {format_name(kind)}"


def declared_format(root: Mapping) -> tuple[str, str] | None:
    """The kind and the version that `format: tobago-KIND/N` gives, known to us or not."""
    declared = root.scalar("format")
    match = declared and re.fullmatch(r"tobago-([^/]*)/?(.*)", declared.text.strip().lower())
    return (match[1].strip(), match[2].strip()) if match else None


def inferred_kind(root: Mapping) -> str | None:
    keys = [key_name(key.text) for key, _ in root.entries]
    keys = [key for key in keys if key not in CREDIT_KEYS]
    for candidates in (keys, _misspelt_keys(keys[:20])):
        for kind, telling in _KEYS_BY_KIND.items():
            if any(key in telling for key in candidates):
                return kind
    return extended_kind(root)


def _misspelt_keys(keys: list[str]) -> list[str]:
    """What was meant, if most keys look like ours. A map from Tiled has `layers`, not `players`."""
    meant = [key if key in OUR_KEYS else closest(key, OUR_KEYS, 0.66) for key in keys]
    ours = [key for key in meant if key]
    alone = len(set(ours) - {"name"}) == 1
    if 2 * len(ours) <= len(keys) or (alone and NEEDS_A_BOARD.intersection(ours)):
        return []
    return ours


def extended_kind(root: Mapping) -> str | None:
    """The kind of the bundled content that `extends:` names. `standard` alone is taken as rules."""
    base = root.scalar("extends")
    if not base or root.get("rules"):
        return None
    name = base.text.lower()
    if name in LANGUAGES and (root.entry("names") or root.entry("sentences")):
        return "words"
    return "rules" if name in PRESETS else "deck" if name in bundled_files("deck") else None
