"""One file being read, and what a whole load gathers from the files that it follows."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tobago_tools.files import limits
from tobago_tools.files.bundled import STANDARD_DECK, bundled_files
from tobago_tools.files.kinds import (
    FORMATS,
    declared_format,
    format_line,
    format_name,
    imported,
    inferred_kind,
)
from tobago_tools.files.links import likely_meant, linked_path
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.shape_checking import S, Shaper
from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, Vocabulary
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import CannotOpenError, ContentError, Finding, Location, Subject
from tobago_tools.model.rules import PRESETS, STANDARD, Rules
from tobago_tools.model.words import listed, suggestion

_LONGEST_MESSAGE = 400


@dataclass
class Reading:
    """`deck` and `rules` are those of the flags, which win over any file's key.

    A deck is read once the `vocabulary` of its board is known, since a board's names come first.
    """

    vocabulary: Vocabulary = STANDARD_VOCABULARY
    deck: Callable[[], Deck | None] | None = None
    rules: Rules | None = None
    findings: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    places: dict[Subject, Location] = field(default_factory=dict)
    allow: dict[str, Location] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    within: list[Path] = field(default_factory=list)

    def read(self, source: Source, root: Node, kinds: tuple[str, ...], marked: bool = True) -> Any:
        """Read a parsed file as one of `kinds`. Places in a file not `marked` are never shown."""
        path = Path(os.path.realpath(source.path))
        self.files.append(path)
        self.notes += source.encoding_notes()
        self.within.append(path)
        try:
            return Document(source, self, marked).read(root, kinds)
        finally:
            self.within.pop()

    def bundled(self, name: str, kind: str) -> Any:
        """The bundled content of this name, if there is any."""
        name = name.strip().lower()
        if kind == "rules":
            return PRESETS.get(name)
        if path := bundled_files(kind).get(name):
            source = read_source(path)
            return self.read(source, parse_tree(source), (kind,), marked=False)
        return None


def bundled_names(kind: str) -> list[str]:
    return list(PRESETS if kind == "rules" else bundled_files(kind))


class Document:
    def __init__(self, source: Source, reading: Reading, marked: bool = True) -> None:
        self.source = source
        self.reading = reading
        self._marked = marked
        self.shaper = Shaper(self.report, lambda node: self.location(node).line)

    def location(self, node: Node) -> Location:
        if isinstance(node, Mapping) and node.entries and not node.flow:
            node = node.entries[0][0]
        return self.source.location(node.start, node.end)

    def report(self, code: str, message: str, mend: str, node: Node, **details: Any) -> None:
        """Note an error at a node. `details` are further fields of the Finding."""
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[:120]}...{message[-200:]}"
        finding = Finding(code, message, mend, location=self.location(node), **details)
        findings = self.reading.findings
        if finding not in findings:
            findings.append(finding)
        if len(findings) >= limits.FINDINGS_PER_LOAD:
            message = f"reading stopped here, after {len(findings)} findings"
            last = replace(finding, code="too-large", message=message, mend="mend those first")
            raise ContentError([*findings, last])

    def mark(self, subject: Subject, node: Node | None) -> None:
        """Remember where a part of the content was written, for later findings about it."""
        if node and self._marked:
            self.reading.places[subject] = self.location(node)

    def shape(self, shape: type[S], node: Mapping) -> S | None:
        """The node's typed values. Whatever does not fit is reported, and dropped from the node."""
        fitted = self.shaper.fit(shape, node)
        if "allow" in shape.model_fields:
            for code in node.texts("allow")[: limits.ALLOWED_CODES]:
                self.reading.allow[code.text.strip().lower()] = self.location(code)
        return fitted

    def read(self, root: Node, kinds: tuple[str, ...], is_known: bool = False) -> Any:
        if not isinstance(root, Mapping):
            return self._report_unknown_kind(root, kinds)
        kind = kinds[0] if is_known and not root.get("format") else self._kind(root, kinds)
        if kind and kind not in kinds:
            wanted = listed(kinds, "or")
            self.report(
                "wrong-kind",
                f"this is a {kind} file, where a {wanted} file is needed",
                f"name a {wanted} file instead",
                root,
            )
            return None
        # A reader reports what is wrong, and returns None where too little could be read.
        return kind and imported(FORMATS[kind].reader)(self, root)

    def follow(self, node: Node, kind: str) -> Any:
        """Read what a key refers to: a bundled name, a path, or the keys themselves inline."""
        if not isinstance(node, Scalar):
            # Under `rules:`, a stray `players:` is a wrong key and not the sign of a game file.
            return self.read(node, (kind,), is_known=kind in ("deck", "rules"))
        name = node.text.strip()
        if name.lower() in bundled_names(kind):
            return self._follow_bundled(node, kind)
        path = linked_path(self.source.path, name)
        try:
            found = self._open_link(path, node)
        except CannotOpenError as error:
            self.report(
                "bad-link", str(error), _link_mend(name, path, kind, self.source.path), node
            )
            return None
        except ContentError as error:
            self.reading.findings.extend(error.findings)
            return None
        return found and self.reading.read(*found, (kind,), self._marked)

    def deck_and_rules(
        self, node: Mapping, board: Board, deck: Deck | None = None, rules: Rules = STANDARD
    ) -> tuple[Deck | None, Rules | None]:
        """A flag wins over the node's key, which wins over what is passed in, then `standard`."""
        reading, found_rules = self.reading, self.reading.rules
        reading.vocabulary = board.vocabulary
        if reading.deck:
            deck = reading.deck()
        elif link := node.get("deck"):
            self.mark(("deck",), link)
            deck = self.follow(link, "deck")
        else:
            deck = deck or reading.bundled(STANDARD_DECK, "deck")
        if not found_rules and (link := node.get("rules")):
            self.mark(("rules",), link)
            return deck, self.follow(link, "rules")
        return deck, found_rules or rules

    def _follow_bundled(self, node: Scalar, kind: str) -> Any:
        before = len(self.reading.findings)
        value = self.reading.bundled(node.text, kind)
        if value is None:
            del self.reading.findings[before:]
            self.report(
                "wrong-kind",
                f"the bundled '{node.text}' is not a {kind}",
                f"name a {kind} instead",
                node,
            )
        return value

    def _open_link(self, path: str, node: Scalar) -> tuple[Source, Node] | None:
        if "\0" not in path and Path(os.path.realpath(path)) in self.reading.within:
            self.report(
                "bad-link",
                f"'{node.text}' includes itself, directly or through other files",
                "name a file that does not lead back here",
                node,
            )
        elif len(self.reading.within) > limits.LINKED_FILES:
            self.report(
                "too-large",
                f"more than {limits.LINKED_FILES} files extend one another",
                "merge some of them",
                node,
            )
        elif found := read_if_ours(path, linked=True):
            return found
        else:
            self.report(
                "bad-link",
                f"'{node.text}' is not a Tobago file",
                "check the path; if it is right, start that file with its 'format:' line",
                node,
            )
        return None

    def _kind(self, root: Mapping, kinds: tuple[str, ...]) -> str | None:
        stated = root.get("format")
        if not stated:
            only = kinds[0] if len(kinds) == 1 else None
            kind = inferred_kind(root)
            if only == "deck" and kind == "rules" and root.get("extends"):
                return only  # `extends: standard` alone fits both
            return kind or only or self._report_unknown_kind(root, kinds)
        kind, version = declared_format(root) or ("", "")
        if (
            kind not in FORMATS
            or not version.isascii()
            or not version.isdigit()
            or not version.strip("0")
        ):
            text = stated.text if isinstance(stated, Scalar) else ""
            formats = map(format_name, FORMATS)
            self.report(
                "unknown-format",
                f"'{text}' is not a format of ours",
                suggestion(text, formats),
                stated,
            )
            return None
        if int(version[:9]) > FORMATS[kind].version:
            self.report(
                "newer-format",
                f"tobago-{kind}/{version} is newer than this program, which reads up to "
                f"version {FORMATS[kind].version}",
                "upgrade tobago-tools",
                stated,
            )
            return None
        return kind

    def _report_unknown_kind(self, root: Node, kinds: tuple[str, ...]) -> Any:
        empty = isinstance(root, Scalar) and root.is_empty
        message = "this file is empty" if empty else f"this is not a {listed(kinds, 'or')} file"
        self.report(
            "unknown-format",
            message,
            f"start it with a line such as '{format_line(kinds[0])}', then 'key: value' lines",
            root,
        )


def _link_mend(name: str, path: str, kind: str, holder: str) -> str:
    if guess := likely_meant(name, path, bundled_names(kind), holder):
        return f"did you mean '{guess}'?"
    names = listed(bundled_names(kind), "or")
    return "give a path from this file's folder" + (names and f", or one of {names}")
