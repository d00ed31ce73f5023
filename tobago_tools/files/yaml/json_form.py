"""JSON is YAML too, so we read it. Whatever wrote such a file must still read it after an edit."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tobago_tools.files.source import Source
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Splice, is_unwritten, spliced
from tobago_tools.model.findings import UsageError

_NUMBER_OR_TRUTH = re.compile("0|-?[1-9][0-9]{0,99}|true|false")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[]}])')


def as_named(new: Source) -> Source:
    """A new file, written as JSON if its name ends in `.json`."""
    if Path(new.path).suffix.lower() != ".json" or _is_json(new.text):
        return new
    text = json.dumps(_value(parse_tree(new)), indent=2, ensure_ascii=False)
    return replace(new, text=f"{text}\n")


def _value(node: Node) -> object:
    if isinstance(node, Mapping):
        # An empty `cards:` is no list; other empty keys, such as a statue without a facing, count.
        given = [(key.text, value) for key, value in node.entries]
        return {key: [] if key == "cards" and is_empty(it) else _value(it) for key, it in given}
    if isinstance(node, Sequence):
        return [_value(item) for item in node.items]
    assert isinstance(node, Scalar)
    is_typed = not node.style and _NUMBER_OR_TRUTH.fullmatch(node.text)
    return json.loads(node.text) if is_typed else node.text


def kept_as_json(before: Source, after: Source) -> Source:
    """If `before` was JSON, `after` with its new words in quotes, and no comma ending a list."""
    if not _is_json(before.text):
        return after
    quoted = spliced(after, _quoting(after, parse_tree(after)))
    quoted = replace(quoted, text=_STRING_OR_LAST_COMMA.sub(r"\1", quoted.text))
    if not _is_json(quoted.text):
        raise UsageError(
            f"{before.path} is JSON, and would not be after this edit, so it was left as it is: "
            "make the change by hand, or save the file as YAML"
        )
    return quoted


def _quoting(source: Source, node: Node, is_key: bool = False) -> Iterator[Splice]:
    if isinstance(node, Sequence):
        for item in node.items:
            yield from _quoting(source, item)
    elif isinstance(node, Mapping):
        for key, value in node.entries:
            yield from _quoting(source, key, is_key=True)
            if is_unwritten(source, value):
                has_colon = ":" in source.text[key.end : value.end]
                yield Splice(key.end, value.end if has_colon else key.end, ': ""')
            else:
                yield from _quoting(source, value)
    elif isinstance(node, Scalar) and (
        (is_key and not node.style) or not _is_json(source.text[node.start : node.end])
    ):
        yield Splice(node.start, node.end, json.dumps(node.text, ensure_ascii=False))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
