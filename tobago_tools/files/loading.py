"""Loads content by bundled name or path, following the files that it names."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import oslex

from tobago_tools.files.bundled import DEFAULT_BOARD, STANDARD_DECK, bundled_files
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.document import Reading, bundled_names
from tobago_tools.files.kinds import FORMATS, inferred_kind
from tobago_tools.files.links import likely_meant
from tobago_tools.files.ownership import is_ours, is_tiled_map, read_if_ours
from tobago_tools.files.saving.journal import note_for_user
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.nodes import Mapping, Node
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.model.clues import STANDARD_VOCABULARY, Vocabulary
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import (
    CannotOpenError,
    ContentError,
    Finding,
    Location,
    Subject,
    UsageError,
)
from tobago_tools.model.rules import PRESETS, Rules
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import listed

T = TypeVar("T")
Name = str | os.PathLike[str]
"""A bundled name or a path."""

ALL_KINDS = tuple(FORMATS)
NEVER_SILENCED = frozenset({"undecided"})
HARMLESS = frozenset({"unknown-key"})
"""The only faults of form that can be silenced: the rest leave something unread."""


@dataclass(frozen=True)
class Loaded(Generic[T]):
    """A value, with where its parts were written. `files` are all that were read for it.

    `chosen` are the deck and the rules that were asked for in place of the file's own.
    `notes` tell of any guess that reading them took. While there are `link_faults`, the standard
    deck or rules stand in for those that could not be read.
    """

    value: T
    source: Source
    places: dict[Subject, Location] = field(default_factory=dict, repr=False)
    allow: dict[str, Location] = field(default_factory=dict)
    files: tuple[Path, ...] = ()
    chosen: tuple[Name | None, Name | None] = (None, None)
    notes: tuple[Finding, ...] = ()
    link_faults: tuple[Finding, ...] = ()

    def placed(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings that no `allow:` silences, each with its place in a file."""
        return [
            self.located(finding)
            for finding in findings
            if finding.code not in self.allow or finding.code in NEVER_SILENCED
        ]

    def located(self, finding: Finding) -> Finding:
        subjects = (*finding.about, ("board",), ("deck",), ("rules",))
        known = (self.places[subject] for subject in subjects if subject in self.places)
        return replace(
            finding, location=finding.location or next(known, Location(self.source.path))
        )


class MalformedError(ContentError):
    """Files with faults. `salvaged` is what could still be read, so that checks can go on."""

    def __init__(
        self, findings: Iterable[Finding], files: Iterable[Path], salvaged: Loaded[Any] | None
    ) -> None:
        super().__init__(findings)
        self.files = tuple(files)
        self.salvaged = salvaged


def load(
    name: Name,
    deck: Name | None = None,
    rules: Name | None = None,
    kinds: tuple[str, ...] = ALL_KINDS,
) -> Loaded[Any]:
    """A Table (for a board), Deck, Rules, Puzzle, Sections or Script.

    Raises ContentError with every fault in its form, or CannotOpenError.
    """
    bundled = name.lower() if isinstance(name, str) and not os.path.isfile(name) else None
    for kind in kinds:
        if path := bundled_files(kind).get(bundled or ""):
            return load_source(replace(read_source(path), path=path.stem), deck, rules, kinds)
    if "rules" in kinds and bundled in PRESETS:
        return Loaded(PRESETS[bundled], Source(bundled, ""))
    return load_source(_read_named(name, kinds), deck, rules, kinds)


def as_loaded(
    given: Name | Loaded[Any], deck: Name | None, rules: Name | None, kinds: tuple[str, ...]
) -> Loaded[Any]:
    """Like `load`, but also for loaded content, whose text is read again with a deck or rules."""
    if not isinstance(given, Loaded):
        return load(given, deck, rules, kinds)
    if not (deck or rules) or isinstance(given.value, Deck | Rules):
        return given
    return load_source(given.source, deck or given.chosen[0], rules or given.chosen[1])


def load_if_ours(
    path: str, deck: Name | None = None, rules: Name | None = None, named: bool = False
) -> Loaded[Any] | None:
    """None for somebody else's YAML. A file `named` outright gets the benefit of any doubt."""
    if not named:
        found = read_if_ours(path) if os.path.isfile(path) else None
        return found and _load_tree(*found, deck, rules, ALL_KINDS)
    if not os.path.isfile(path):
        return load(path, deck, rules)
    source = read_source(path)
    if is_tiled_map(source):
        return None
    root = parse_tree(source)
    if isinstance(root, Mapping) and not (
        root.get("format") or inferred_kind(root) or is_ours(root, linked=True)
    ):
        return None
    return _load_tree(source, root, deck, rules, ALL_KINDS)


def load_all(paths: Iterable[str]) -> list[Loaded[Any]]:
    """Each of our files among these files and folders, once."""
    found: dict[str, Loaded[Any] | None] = {}
    for given in paths:
        is_folder = os.path.isdir(given)
        if not os.path.lexists(given):
            raise CannotOpenError(f"cannot open {given}: there is no such file or folder")
        for path in yaml_files(given) if is_folder else [given]:
            found.setdefault(os.path.realpath(path), load_if_ours(path, named=not is_folder))
    return [each for each in found.values() if each]


def load_source(
    source: Source,
    deck: Name | None = None,
    rules: Name | None = None,
    kinds: tuple[str, ...] = ALL_KINDS,
    vocabulary: Vocabulary = STANDARD_VOCABULARY,
) -> Loaded[Any]:
    """Like `load`, for text in memory. Paths in it start from `source.path`.

    `vocabulary` has the names of the board that a deck is meant for.
    """
    if is_tiled_map(source):
        message = "this is a map of the Tiled editor"
        command = oslex.join(["tobago", "board", "import", source.path, "-o", "NEW.yaml"])
        mend = f"make a board of it with `{command}`"
        raise ContentError([Finding("wrong-kind", message, mend, location=Location(source.path))])
    return _load_tree(source, parse_tree(source), deck, rules, kinds, vocabulary)


def load_table(
    board: Name | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
    seed: int | None = None,
) -> Loaded[Table]:
    """A board with its deck and rules. A sections file gives the island that `seed` draws."""
    loaded = load(board or DEFAULT_BOARD, deck, rules, ("board", "sections"))
    if seed is None and isinstance(loaded.value, Sections):
        raise UsageError(
            f"{board} holds sections, which make many islands: add --seed to draw one, "
            "or write one out with `tobago board assemble`"
        )
    return as_table(loaded, seed or 0)


def island_of(loaded: Loaded[Sections], name: str) -> Loaded[Table]:
    """One island of a sections file, its hexes traced back to the sides."""
    origins = loaded.value.assemblies[name].origins
    hexes: dict[Subject, Location] = {
        ("hex", space): place
        for space, origin in origins.items()
        if (place := loaded.places.get(("side", *origin)))
    }
    table, places = loaded.value.table(name), loaded.places | hexes
    return Loaded(table, loaded.source, places, loaded.allow, loaded.files, loaded.chosen)


def as_table(loaded: Loaded[Any], seed: int, needed: str = "a board") -> Loaded[Table]:
    """A board as it is, or the island that `seed` draws from sections."""
    if isinstance(loaded.value, Sections):
        return island_of(loaded, loaded.value.island_for(seed))
    if not isinstance(loaded.value, Table):
        raise UsageError(f"{loaded.source.path} is not {needed}")
    return loaded


def load_deck(name: Name | None = None) -> Loaded[Deck]:
    return load(name or STANDARD_DECK, kinds=("deck",))


def load_rules(name: Name | None = None) -> Loaded[Rules]:
    return load(name or "standard", kinds=("rules",))


def _load_tree(
    source: Source,
    root: Node,
    deck: Name | None,
    rules: Name | None,
    kinds: tuple[str, ...],
    vocabulary: Vocabulary = STANDARD_VOCABULARY,
) -> Loaded[Any]:
    reading = Reading(vocabulary)
    if deck:
        reading.deck = cache(partial(_from_flag, reading, deck, "deck"))
    if rules:
        reading.rules = _from_flag(reading, rules, "rules")
    value = reading.read(source, root, kinds)
    if reading.deck:
        reading.deck()  # its faults are told even where nothing needed it
    loaded = Loaded(
        value, source, reading.places, reading.allow, tuple(reading.files), (deck, rules)
    )
    loaded = replace(loaded, notes=tuple(loaded.placed(reading.notes)))
    note_for_user(loaded.notes)
    silenced = HARMLESS & reading.allow.keys() if value else frozenset()
    if findings := [finding for finding in reading.findings if finding.code not in silenced]:
        raise MalformedError(findings, reading.files, loaded if value else None)
    return loaded


def _from_flag(reading: Reading, name: Name, kind: str) -> Any:
    if isinstance(name, str) and name.lower() in bundled_names(kind) and not os.path.isfile(name):
        return reading.bundled(name, kind)
    source = _read_named(name, (kind,))
    return reading.read(source, parse_tree(source), (kind,))


def _read_named(name: Name, kinds: tuple[str, ...]) -> Source:
    try:
        return read_source(name)
    except CannotOpenError as error:
        if os.path.lexists(name):
            raise
        bundled = list(dict.fromkeys(each for kind in kinds for each in bundled_names(kind)))
        if guess := likely_meant(os.fspath(name), os.fspath(name), bundled):
            raise CannotOpenError(f"{error}; did you mean '{guess}'?") from None
        if bundled and not Path(name).suffix:
            raise CannotOpenError(f"{error}; the bundled names are {listed(bundled)}") from None
        raise
