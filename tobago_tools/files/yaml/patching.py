"""Small changes to YAML text that leave every other character, and every comment, in place."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from tobago_tools.files.source import Source
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty

_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_COMMA_AND_GAP = re.compile(r"([ \t]*[,;])?([ \t]++(?!#))?")
_NOTHING_MORE = re.compile(r"\s*(?P<comma>,)?\s*(#.*)?")


class Splice(NamedTuple):
    """A replacement of the text between two offsets."""

    start: int
    end: int
    text: str = ""


def spliced(source: Source, splices: Iterable[Splice]) -> Source:
    pieces: list[str] = []
    done = 0
    for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
        pieces += (source.text[done:start], text)
        done = max(done, end)
    return replace(source, text="".join(pieces) + source.text[done:])


def is_verbatim(source: Source, node: Scalar) -> bool:
    """Whether a scalar is written in the source without escapes, so that it can be replaced."""
    return source.text[node.start : node.end].split() == node.text.split()


def trimmed(source: Source, start: int, end: int) -> Node:
    """The span without the trailing blank lines that YAML counts as part of a block."""
    return Node(start, start + len(source.text[start:end].rstrip()))


@dataclass(frozen=True)
class Listing:
    """The items of a list or a mapping: a line each, or, if `inline`, with commas between."""

    source: Source
    items: list[Node]
    inline: bool

    @classmethod
    def of(cls, source: Source, node: Sequence | Mapping) -> "Listing":
        if isinstance(node, Sequence):
            spans = [(item.start, item.end) for item in node.items]
        else:
            spans = [(key.start, _entry_end(source, key, value)) for key, value in node.entries]
        items = [trimmed(source, *span) for span in spans]
        if node.flow:
            # In `{C2: }` the space belongs to the colon, which may not touch a comma or a brace.
            items = [
                Node(item.start, item.end + source.text.startswith(": ", item.end - 1))
                for item in items
            ]
        return cls(source, items, node.flow)

    def insert_before(self, index: int, texts: Iterable[str]) -> list[Splice]:
        start = self.items[index].start
        return [Splice(start, start, "".join(text + self._separator(index) for text in texts))]

    def insert_after(self, index: int, texts: Iterable[str]) -> list[Splice]:
        item, separator = self.items[index], self._separator(index)
        added, line_end = "".join(separator + text for text in texts), self._line_end(item)
        if not self.inline:
            return [Splice(line_end, line_end, added)]
        rest = self._own_line(item)
        if not added or not rest:
            return [Splice(item.end, item.end, added)]
        # A comment on this line stays with its item.
        if rest["comma"]:
            return [Splice(line_end, line_end, added.removeprefix(",") + ",")]
        return [Splice(item.end, item.end, ","), Splice(line_end, line_end, added[1:])]

    def drop(self, indices: Collection[int]) -> list[Splice]:
        last_kept = max(set(range(len(self.items))) - set(indices), default=-1)
        return [self._drop(index, 0 <= last_kept < index) for index in indices]

    def _drop(self, index: int, at_tail: bool) -> Splice:
        item, text = self.items[index], self.source.text
        if not self.inline or self._own_line(item):
            return self._drop_lines(item)
        if at_tail and "#" not in text[(before := self.items[index - 1].end) : item.start]:
            return Splice(before, item.end)
        comma = _COMMA_AND_GAP.match(text, item.end)
        return Splice(item.start, comma.end() if comma else item.end)

    def _drop_lines(self, item: Node) -> Splice:
        source = self.source
        start, end = item.start - len(self._lead(item)), self._line_end(item)
        first = self.items[0].start - len(self._lead(self.items[0]))
        indent = re.split(r"\S", source.text[first : self.items[0].end])[0]
        comments = [indent + comment for comment in _COMMENT.findall(source.text[start:end])]
        if comments:
            return Splice(start, end, source.newline.join(comments))
        following = source.line_starts[source.line_of(end) + 1 :][:1]
        return Splice(start, following[0] if following else end)

    def _separator(self, index: int) -> str:
        item = self.items[index]
        if not self.inline or self._own_line(item):
            return "," * self.inline + self.source.newline + self._lead(item)
        gaps = (self.source.text[one.end : other.start] for one, other in pairwise(self.items))
        return next((gap for gap in gaps if re.fullmatch(r" *[,;]? *", gap)), ", ")

    def _lead(self, item: Node) -> str:
        source = self.source
        return source.text[source.line_starts[source.line_of(item.start)] : item.start]

    def _line_end(self, item: Node) -> int:
        line = self.source.line_of(item.end)
        return self.source.line_starts[line] + len(self.source.lines[line])

    def _own_line(self, item: Node) -> re.Match[str] | None:
        """Match the rest of an item's line, if that holds no more than a comma and a comment."""
        rest = self.source.text[item.end : self._line_end(item)]
        return None if self._lead(item).strip() else _NOTHING_MORE.fullmatch(rest)


def set_value(source: Source, key: Scalar, value: Node, text: str) -> list[Splice]:
    """Replace a key's whole value with one line of text. Comments inside it move below."""
    colon = _colon_end(source, key)
    if is_unwritten(source, value):
        return [Splice(colon, colon, f" {text}")]
    if isinstance(value, Sequence | Mapping) and not value.flow:
        listing = Listing.of(source, value)
        return [Splice(colon, colon, f" {text}"), *listing.drop(range(len(listing.items)))]
    span = trimmed(source, value.start, value.end)
    written = "" if isinstance(value, Scalar) else source.text[span.start : span.end]
    comments = "".join(f"{source.newline}{comment}" for comment in _COMMENT.findall(written))
    return [Splice(span.start, span.end, text + comments + source.newline * bool(comments))]


def is_unwritten(source: Source, value: Node) -> bool:
    """Whether a value is empty, and not spelt out as JSON's `null`."""
    return is_empty(value) and source.text[value.start : value.end] != "null"


def _colon_end(source: Source, key: Scalar) -> int:
    colon = re.compile(r"\s*:").match(source.text, key.end)
    return colon.end() if colon else key.end


def _entry_end(source: Source, key: Scalar, value: Node) -> int:
    return _colon_end(source, key) if is_unwritten(source, value) else value.end
