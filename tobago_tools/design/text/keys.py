"""Sets or drops one key of a board file. Empty text drops it."""

from collections.abc import Callable

from tobago_tools.files.source import Source
from tobago_tools.files.writing import scalar
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, key_name
from tobago_tools.files.yaml.patching import Listing, Splice, set_value
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.model.words import plural

Step = Callable[[Source, Mapping], list[Splice]]
"""One change, given the file as the steps before it left it."""

_USUAL_ORDER = (
    *("format", "name", "author", "version", "licence", "story", "legend", "map"),
    *map(plural, STANDARD_LANDMARKS),
    "landmarks",
    "regions",
)


def set_key(name: str, text: str, source: Source, root: Mapping) -> list[Splice]:
    """A key at the top of the file. A new one goes to its usual place."""
    if entry := root.entry(name):
        return set_or_drop(source, root, entry, text)
    return _insert(source, root, name, [f"{name}: {text}"]) if text else []


def set_entry(
    section: str,
    spelling: Callable[[str], str],
    name: str,
    text: str,
    source: Source,
    root: Mapping,
) -> list[Splice]:
    """An entry under a key such as `legend:`, which comes and goes with its entries."""
    holder, line = root.get(section), f"{scalar(name)}: {text}"
    if not isinstance(holder, Mapping) or not holder.entries:
        if text and not (root.flow or root.entry(section)):
            return _insert(source, root, section, [f"{section}:", f"  {line}"])
        return set_key(section, f"{{{line}}}", source, root) if text else []
    entry = find_entry(root, section, spelling, name)
    if entry and not text and len(holder.entries) == 1:
        return set_key(section, "", source, root)
    return set_or_drop(source, holder, entry, text, scalar(name))


def find_entry(
    root: Mapping, section: str, spelling: Callable[[str], str], name: str
) -> tuple[Scalar, Node] | None:
    return next((pair for pair in root.pairs(section) if spelling(pair[0].text) == name), None)


def set_or_drop(
    source: Source, holder: Mapping, entry: tuple[Scalar, Node] | None, text: str, key: str = ""
) -> list[Splice]:
    """Without an `entry`, `key` is added after the last one."""
    listing = Listing.of(source, holder)
    if entry:
        return (
            set_value(source, *entry, text) if text else listing.drop([holder.entries.index(entry)])
        )
    return listing.insert_after(len(holder.entries) - 1, [f"{key}: {text}"]) if text else []


def _insert(source: Source, root: Mapping, name: str, lines: list[str]) -> list[Splice]:
    keys = [key_name(key.text) for key, _ in root.entries]
    earlier = [keys.index(key) for key in _USUAL_ORDER[: _USUAL_ORDER.index(name)] if key in keys]
    listing = Listing.of(source, root)
    return listing.insert_after(max(earlier), lines) if earlier else listing.insert_before(0, lines)
