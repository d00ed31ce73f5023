"""From text to nodes. Only PyYAML's parser runs, so a file can never construct an object."""

import json
import re
from typing import Any, NoReturn

import yaml

from tobago_tools.files import limits
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty, key_name
from tobago_tools.files.yaml.syntax_errors import TOO_DEEP, syntax_findings
from tobago_tools.model.findings import ContentError, Finding

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACE = re.compile("[\x85\xa0\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]")
_PLAIN_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_JSON_OPENING = re.compile(r'\s*\{\s*"')
_ESCAPE = re.compile(r"\\(?:(ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|.)", re.IGNORECASE)
_PADDING = "\u2000\u2000"
"""Keeps columns where an escape is shortened. `tidy_line` leaves none of a file's own."""


def _yaml_escape(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which is the one thing in it that YAML cannot read."""
    if not escape[1]:
        return escape[0]
    character = json.loads(f'"{escape[0]}"')
    return f"\\U{ord(character):08x}{_PADDING}"


def tidy_line(line: str) -> str:
    """Replace tabs and unusual spaces with plain ones, keeping every character's column."""
    line = _ODD_SPACE.sub(" ", line).rstrip(" \t")
    indent = len(line) - len(line.lstrip(" \t"))
    return line[:indent] + line[indent:].replace("\t", " ")


def parse_tree(source: Source) -> Node:
    """Parse a file into nodes. Raises ContentError if it is not YAML or passes a limit."""
    if len(source.lines) > limits.NODES:
        message = f"this file has more than {limits.NODES:,} lines"
        where = source.location(0, 0)
        raise ContentError([Finding("too-large", message, "make it smaller", location=where)])
    lines = [tidy_line(line) for line in source.lines]
    builder = _Builder(source)
    if builder.is_json:
        lines = [_ESCAPE.sub(_yaml_escape, line) for line in lines]
    try:
        for event in yaml.parse("\n".join(lines), _PARSER):
            builder.take(event)
    except (yaml.YAMLError, UnicodeError) as error:
        raise ContentError(syntax_findings(source, lines, error)) from None
    return builder.root or Scalar(0, 0, "")


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.root: Node | None = None
        self.open: list[tuple[Sequence, Any, int]] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = 0
        self.is_json = bool(_JSON_OPENING.match(source.text))

    def take(self, event: Any) -> None:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if (tag := getattr(event, "tag", None)) and not _PLAIN_TAG.fullmatch(tag):
            self._refuse(
                "bad-yaml",
                "'!' starts a YAML tag, and tags are not used here",
                "remove it, or put the text in quotes",
                Node(start, end),
            )
        if isinstance(event, yaml.ScalarEvent):
            before = self.size
            self._grow(1 + len(event.value) // 100, Node(start, end))
            text = event.value.replace(_PADDING, "")
            if self.is_json and text == "null" and not event.style:
                text = ""  # JSON's only way to leave a value out
            self._add(Scalar(start, end, text, event.style or ""), event.anchor, before)
        elif isinstance(event, yaml.AliasEvent):
            self._repeat(str(event.anchor), Node(start, end))
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open.append((Sequence(start, end, [], bool(event.flow_style)), event, self.size))
            self._grow(1, Node(start, end))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(end)

    def _offset(self, mark: Any) -> int:
        starts = self.source.line_starts
        return starts[mark.line] + mark.column if mark.line < len(starts) else len(self.source.text)

    def _grow(self, nodes: int, where: Node, depth: int = 0) -> None:
        self.size += nodes
        if self.size > limits.NODES:
            message = f"this file holds more than {limits.NODES:,} values, repeats by '*' included"
            self._refuse("too-large", message, "make it smaller", where)
        if len(self.open) + depth > limits.NESTING:
            self._refuse("too-large", *TOO_DEEP, where)

    def _repeat(self, anchor: str, where: Node) -> None:
        if anchor not in self.anchors:
            self._refuse(
                "bad-yaml",
                "'*' repeats something named with '&', but there is none",
                "put the text in quotes",
                where,
            )
        node, size, depth = self.anchors[anchor]
        self._grow(size, where, depth)
        self._add(node, None, self.size)

    def _close(self, end: int) -> None:
        collected, opening, before = self.open.pop()
        items = collected.items
        collected.end = end if collected.flow else max(collected.start, items[-1].end)
        node: Node = collected
        if isinstance(opening, yaml.MappingStartEvent):
            keys = [self._key(key) for key in items[::2]]
            entries = self._merged(list(zip(keys, items[1::2], strict=True)))
            node = Mapping(collected.start, collected.end, entries, collected.flow)
        self._add(node, opening.anchor, before)

    def _merged(self, entries: list[tuple[Scalar, Node]]) -> list[tuple[Scalar, Node]]:
        """The entries, with what `<<` brings in. Own keys win, and then the earlier mapping."""
        merges = [(key, value) for key, value in entries if key.text == "<<" and not key.style]
        if not merges:
            return entries
        if len(merges) > 1:
            mend = "give one, with a list: '<<: [*first, *second]'"
            self._refuse("duplicate-key", "'<<' is given twice", mend, merges[1][0])
        (key, value), brought = merges[0], []
        taken = {key_name(own.text) for own, _ in entries}
        for other in value.items if isinstance(value, Sequence) else [value]:
            if not isinstance(other, Mapping):
                message = "'<<' brings in the keys of something else, and this has no keys"
                self._refuse("bad-yaml", message, "name 'key: value' lines, as in '<<: *name'", key)
            brought += [pair for pair in other.entries if key_name(pair[0].text) not in taken]
            taken.update(key_name(name.text) for name, _ in other.entries)
        at = entries.index(merges[0])
        return [*entries[:at], *brought, *entries[at + 1 :]]

    def _key(self, node: Node) -> Scalar:
        if not isinstance(node, Scalar):
            self._refuse(
                "bad-yaml", "a key must be a word, not a list", "remove the brackets", node
            )
        return node

    def _add(self, node: Node, anchor: str | None, size_before: int) -> None:
        if anchor:
            self.anchors[anchor] = (node, self.size - size_before, _depth(node))
        if self.open:
            self.open[-1][0].items.append(node)
        elif self.root is None or is_empty(self.root):
            self.root = node
        elif not is_empty(node):
            self._refuse(
                "bad-yaml",
                "a second document starts here, after '---'",
                "put each in a file of its own",
                node,
            )

    def _refuse(self, code: str, message: str, mend: str, where: Node) -> NoReturn:
        location = self.source.location(where.start, where.end)
        raise ContentError([Finding(code, message, mend, location=location)])


def _depth(node: Node) -> int:
    if isinstance(node, Sequence):
        return 1 + max(map(_depth, node.items), default=0)
    if isinstance(node, Mapping):
        return 1 + max((_depth(value) for _, value in node.entries), default=0)
    return 0
