"""A file's text after a terrain, a kind of landmark or a region has got another name."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property

import yaml

from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.writing import scalar
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Splice, spliced, trimmed
from tobago_tools.model.clues import Clue, ClueError, Target, Vocabulary, parse_clue, plain_name
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.clues.wordings import looks_like_grammar
from tobago_tools.model.words import plural

_SAFE_ANYWHERE = re.compile(r"[^\W\d_][\w -]*")
_Change = Callable[[str], str]


@dataclass(frozen=True)
class Renaming:
    """`vocabulary` is that of a board with the `old` name."""

    old: str
    new: str
    vocabulary: Vocabulary

    def of_clue(self, clue: Clue) -> Clue:
        return clue.retargeted(lambda it: Target(self.new, it.size) if it.name == self.old else it)

    def in_prose(self, text: str) -> str:
        """Whole words only, keeping their number, their capital and the right article."""
        return self._names.sub(self._reworded, text)

    def in_name(self, text: str) -> str:
        if self.vocabulary.lookup(text) != self.old:
            return text
        return self.in_prose(text) if plain_name(text) == self.old else self.new

    def in_clue(self, text: str) -> str:
        """In the writer's own wording, where that still says the same."""
        before = parse_clue(text, self.vocabulary)
        if (wanted := self.of_clue(before)) == before:
            return text
        with suppress(ClueError):
            reworded = self.in_prose(text)
            if not looks_like_grammar(self.new) and parse_clue(reworded, self._after) == wanted:
                return reworded
        return with_quotes(wanted)

    @cached_property
    def _after(self) -> Vocabulary:
        before = self.vocabulary
        names = {
            field.name: tuple(self.new if name == self.old else name for name in value)
            for field in fields(before)
            if isinstance(value := getattr(before, field.name), tuple)
        }
        spellings = {word: name for word, name in before.spellings.items() if name != self.old}
        spellings |= dict.fromkeys((self.new, plural(self.new)), self.new)
        return replace(before, **names, spellings=spellings)

    @cached_property
    def _names(self) -> re.Pattern[str]:
        """Every name, longest first, so that `salt` is not found in `salt flat`."""
        spellings = sorted(self.vocabulary.spellings, key=len, reverse=True)
        either = "|".join(r"\s+".join(map(re.escape, each.split())) for each in spellings)
        return re.compile(rf"(?<!\w)(?:(an?)(\s+))?({either})(?!\w)", re.IGNORECASE)

    def _reworded(self, match: re.Match[str]) -> str:
        article, gap, written = match.groups("")
        if self.vocabulary.spellings.get(plain_name(written)) != self.old:
            return match[0]
        name = self.new if plain_name(written) == self.old else plural(self.new)
        if article:
            article = article[0] + ("n" if name[0] in "aeiou" else "")
        return article + gap + (name[0].upper() + name[1:] if written[0].isupper() else name)


def renamed_text(source: Source, renaming: Renaming) -> Source:
    """Comments and layout stay. The file must have been read without a fault."""
    splices = set(_splices(source, parse_tree(source), renaming))  # `*` repeats a value
    return kept_as_json(source, spliced(source, splices))


def _splices(source: Source, holder: Node, renaming: Renaming) -> Iterator[Splice]:
    if not isinstance(holder, Mapping):
        return
    for node, change in _mentions(holder, renaming):
        if (text := change(node.text)) == node.text:
            continue
        span = trimmed(source, node.start, node.end)
        written = source.text[span.start : span.end]
        in_place = _SAFE_ANYWHERE.fullmatch(renaming.new) and text == renaming.in_prose(node.text)
        reworded = renaming.in_prose(written) if in_place and "\\" not in written else scalar(text)
        yield Splice(span.start, span.end, reworded)
    for key in ("board", "deck", "rules", "extends"):
        if not (entry := holder.entry(key)):
            continue
        yield from _splices(source, entry[1], renaming)
        if key in ("deck", "extends"):
            yield from _bundled_deck_written_out(source, holder, *entry, renaming)


def _mentions(holder: Mapping, renaming: Renaming) -> Iterator[tuple[Scalar, _Change]]:
    """Each value of any kind of file that may hold the name, and how it is changed there."""
    for _, terrain in holder.pairs("legend"):
        for name in _scalars(_long_or_short(terrain, "name")):
            yield name, renaming.in_name
            own = terrain.scalar("plural") if isinstance(terrain, Mapping) else None
            if own and renaming.in_name(name.text) != name.text:
                yield own, lambda _: plural(renaming.new)
    for key in ("landmarks", "regions", "names"):
        yield from ((name, renaming.in_name) for name, _ in holder.pairs(key))
    for _, kind in holder.pairs("landmarks"):
        grounds = kind.texts("terrain") if isinstance(kind, Mapping) else []
        yield from ((name, renaming.in_name) for name in grounds)
    cards = holder.items("cards")
    clues = [_long_or_short(card, "clue") for card in cards]
    clues += [*holder.texts("remove"), *holder.texts("clues")]
    yield from ((text, renaming.in_clue) for clue in clues for text in _scalars(clue))
    prose = [card.get("title") for card in cards if isinstance(card, Mapping)]
    prose += map(holder.get, ("house_rules", "hands", "clue_pile", "reshuffles", "moves"))
    yield from ((text, renaming.in_prose) for node in prose for text in _scalars(node))


def _long_or_short(node: Node, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Mapping) else node


def _scalars(node: Node | None) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Sequence):
        yield from (text for item in node.items for text in _scalars(item))
    elif isinstance(node, Mapping):
        yield from (text for _, value in node.entries for text in _scalars(value))


def _bundled_deck_written_out(
    source: Source, holder: Mapping, key: Scalar, link: Node, renaming: Renaming
) -> Iterator[Splice]:
    """A bundled deck cannot be changed, so one that has the name gives way to a copy."""
    path = isinstance(link, Scalar) and bundled_files("deck").get(link.text.strip().lower())
    if not path or (copy := renamed_text(deck := read_source(path), renaming)) == deck:
        return
    lines = [line for line in copy.lines if line and not line.startswith("format:")]
    if holder.flow:
        yield Splice(link.start, link.end, json.dumps(yaml.safe_load("\n".join(lines))))
        return
    indent = source.newline + " " * (source.location(key.start, key.end).column + 1)
    row = source.line_of(link.end)
    end = source.line_starts[row] + len(source.lines[row])
    yield Splice(len(source.text[: link.start].rstrip(" ")), link.end)
    yield Splice(end, end, "".join(indent + line for line in lines))
