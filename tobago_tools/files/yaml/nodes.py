"""YAML as written. Every scalar is text: our shapes decide what is a number or a yes."""

import re
from dataclasses import dataclass, field

LIST_ITEM = r"[^,;\s](?:[^,;\n]*[^,;\s])?"
"""One item of a list that is written without brackets."""


@dataclass(eq=False)
class Node:
    """A piece of YAML. `start` and `end` are offsets into the source's text."""

    start: int
    end: int


@dataclass(eq=False)
class Scalar(Node):
    """A single value. `style` is the quote or block sign that introduces it, or "" for none."""

    text: str
    style: str = ""

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.style

    def part(self, start: int, end: int) -> "Scalar":
        """A slice of the text, with its own offsets if known, else those of the whole."""
        quote = len(self.style)
        if self.end - self.start != len(self.text) + 2 * quote:
            return Scalar(self.start, self.end, self.text[start:end])
        return Scalar(self.start + quote + start, self.start + quote + end, self.text[start:end])

    def parts(self, pattern: str) -> list["Scalar"]:
        return [self.part(*match.span()) for match in re.finditer(pattern, self.text)]


@dataclass(eq=False)
class Sequence(Node):
    items: list[Node] = field(default_factory=list)
    flow: bool = False


@dataclass(eq=False)
class Mapping(Node):
    entries: list[tuple[Scalar, Node]] = field(default_factory=list)
    flow: bool = False

    def entry(self, key: str) -> tuple[Scalar, Node] | None:
        """The key and value for one of the format's keys, however it is spelt."""
        return next((pair for pair in self.entries if key_name(pair[0].text) == key), None)

    def get(self, key: str) -> Node | None:
        """The value for one of the format's keys; None if it is absent or left empty."""
        pair = self.entry(key)
        return None if pair is None or is_empty(pair[1]) else pair[1]

    def scalar(self, key: str) -> Scalar | None:
        value = self.get(key)
        return value if isinstance(value, Scalar) else None

    def pairs(self, key: str) -> list[tuple[Scalar, Node]]:
        """The entries of the mapping under a key."""
        value = self.get(key)
        return value.entries if isinstance(value, Mapping) else []

    def items(self, key: str) -> list[Node]:
        """The list under a key. `a, b` without brackets is a list too."""
        value = self.get(key)
        if isinstance(value, Scalar):
            return list(value.parts(LIST_ITEM))
        return value.items if isinstance(value, Sequence) else []

    def texts(self, key: str) -> list[Scalar]:
        return [item for item in self.items(key) if isinstance(item, Scalar)]


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_empty


def key_name(text: str) -> str:
    """The standard spelling of a key: `Hand size` and `hand-size` are `hand_size`."""
    name = re.sub(r"[\s-]+", "_", text.strip().lower())
    return {"color": "colour", "license": "licence"}.get(name, name)
