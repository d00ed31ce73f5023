"""Patches one kind's list of spaces, in the form and the spelling in which it was written."""

from dataclasses import dataclass, replace

from tobago_tools.design.edits.trail import Trail
from tobago_tools.files.formats.landmarks import written_landmarks
from tobago_tools.files.source import Source
from tobago_tools.files.writing import landmark_value
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence
from tobago_tools.files.yaml.patching import Listing, Splice, is_verbatim, set_value, spliced
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex, parse_direction, parse_space
from tobago_tools.model.landmarks import STATUE

_COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}


@dataclass(frozen=True)
class _Entry:
    """One landmark as written: all of its text, and the two words in it."""

    span: Node
    space: Scalar
    facing: Scalar | None


def list_splices(
    source: Source, key: Scalar, node: Node, board: Board, kind: str, trail: Trail
) -> list[Splice]:
    """Make the list under `key` say where `board` pins this kind."""
    words = [(_bare(space), facing and _bare(facing)) for space, facing in written_landmarks(node)]
    listing = _listing(source, node, words)
    swappable = all(is_verbatim(source, word) for pair in words for word in pair if word)
    if not (words and board.pinned[kind] and swappable and len(words) == len(listing.items)):
        return set_value(source, key, node, landmark_value(board, kind))
    entries = [_Entry(span, *pair) for span, pair in zip(listing.items, words, strict=True)]
    facings = board.facings if kind == STATUE else {}
    went = (trail.landmarks.get((kind, parse_space(space.text))) for space, _ in words)
    places = {index: space for index, space in enumerate(went) if space}
    new = sorted(set(board.pinned[kind]) - set(places.values()))

    def text(entry: _Entry, space: Hex) -> str:
        return _reworded(source, node, entry, space, facings.get(space))

    splices = [
        Splice(entries[index].span.start, entries[index].span.end, text(entries[index], space))
        for index, space in places.items()
    ]
    if new:
        splices += listing.insert_after(len(entries) - 1, [text(entries[-1], at) for at in new])
    return splices + listing.drop([index for index in range(len(entries)) if index not in places])


def _bare(word: Scalar) -> Scalar:
    return word.part(0, len(word.text))


def _listing(source: Source, node: Node, words: list[tuple[Scalar, Scalar | None]]) -> Listing:
    if isinstance(node, Sequence | Mapping):
        return Listing.of(source, node)
    spans = [Node(space.start, (facing or space).end) for space, facing in words]
    return Listing(source, spans, inline=True)


def _reworded(
    source: Source, node: Node, entry: _Entry, space: Hex, facing: Direction | None
) -> str:
    """An entry's text for another space or facing. A word that still holds is left alone."""
    old = entry.space.text
    name = old if parse_space(old) == space else _cased_like(old, str(space))
    if (entry.facing is None) == (facing is None):
        swaps = [(entry.space, name)]
        if entry.facing and facing is not None:
            swaps.append((entry.facing, _facing_like(entry.facing.text, facing)))
    elif isinstance(node, Mapping):
        return name + ":" * (not node.flow) if facing is None else f"{name}: {facing.name}"
    elif facing is None:
        return name
    else:
        swaps = [(entry.space, f"{name} {facing.name}")]
    start = entry.span.start
    alone = replace(source, text=source.text[start : entry.span.end])
    return spliced(alone, (Splice(at.start - start, at.end - start, to) for at, to in swaps)).text


def _facing_like(old: str, facing: Direction) -> str:
    if parse_direction(old) == facing:
        return old
    in_words = "-".join(_COMPASS[letter] for letter in facing.name)
    return _cased_like(old, in_words if len(old) > 3 else facing.name)


def _cased_like(old: str, new: str) -> str:
    return new.lower() if old.islower() else new.upper() if old.isupper() else new.capitalize()
