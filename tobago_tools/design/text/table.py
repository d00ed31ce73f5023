"""A board file's text after a change to its deck or rules too, or for a copy in another folder.

The changes go into the board file itself, under `deck:` and `rules:`, and extend what these named.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tobago_tools.design.text.board import rewrite
from tobago_tools.design.text.board_deck import with_deck
from tobago_tools.design.text.keys import Step, set_or_drop
from tobago_tools.files.document import bundled_names
from tobago_tools.files.links import link_to, linked_path, relinked_table
from tobago_tools.files.loading import Loaded, load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import scalar, setting_value
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Splice, spliced, trimmed
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, UsageError

_PARTS = ("deck", "rules")


def copied(loaded: Loaded[Table], path: str) -> Loaded[Table]:
    """The board as it would be in a file at `path`, with the deck and rules that flags chose."""
    steps: list[Step] = [partial(_relink, path)]
    for part, name in zip(_PARTS, loaded.chosen, strict=True):
        if name:
            link = link_to(os.fspath(name), path) if Path(name).is_file() else os.fspath(name)
            steps.append(partial(_set, (), part, scalar(link)))
    source = replace(_patched(loaded.source, steps, loaded.value, path), path=path)
    return load_source(source, kinds=("board",))


def rewrite_table(source: Source, table: Table) -> str:
    """The text of `source`, changed just enough to describe `table`, as `rewrite` does a board."""
    old = _table_in(source)
    repainted = replace(source, text=rewrite(source, table.board))
    return _patched(
        repainted, list(_steps(old, relinked_table(table, source.path))), table, source.path
    ).text


def _patched(source: Source, steps: list[Step], table: Table, path: str) -> Source:
    patched = source
    try:
        for step in steps:
            root = parse_tree(patched)
            assert isinstance(root, Mapping)
            patched = spliced(patched, step(patched, root))
        patched = kept_as_json(source, patched)
        if _meaning(_table_in(replace(patched, path=path))) == _meaning(table):
            return patched
    except ContentError:
        pass
    raise UsageError(
        f"{source.path} could not be written with this deck and these rules: "
        "if it repeats values with '&' and '*', write them out"
    )


def _table_in(source: Source) -> Table:
    table: Table = load_source(source, kinds=("board",)).value
    return table


def _meaning(table: Table) -> tuple[object, ...]:
    """Without what a move or a patch may change: names, paths and the order of the cards."""
    return table.board.island.rows, table.deck.contents, replace(table.rules, name="")


def _steps(old: Table, new: Table) -> Iterator[Step]:
    if old.deck.contents != new.deck.contents:
        yield from (partial(_name_part, "deck"), partial(_open_up, "deck"))
        yield partial(_change_cards, new)
    for key, value in new.rules.settings.items():
        if key != "name" and value != getattr(old.rules, key):
            yield from (partial(_name_part, "rules"), partial(_open_up, "rules"))
            yield partial(_set, ("rules",), key, setting_value(value))


def _set(
    within: tuple[str, ...], key: str, text: str, source: Source, root: Mapping
) -> list[Splice]:
    holder = root.get(*within) if within else root
    assert isinstance(holder, Mapping)
    return set_or_drop(source, holder, holder.entry(key), text, key)


def _name_part(part: str, source: Source, root: Mapping) -> list[Splice]:
    """A board that says nothing of its deck or rules has the standard ones."""
    value = root.get(part)
    is_named = value.entries if isinstance(value, Mapping) else value
    return [] if is_named else _set((), part, "standard", source, root)


def _open_up(part: str, source: Source, root: Mapping) -> list[Splice]:
    """Turn `deck: mine.yaml` into a deck of the board's own that extends it."""
    entry = root.entry(part)
    if not entry or not isinstance(link := entry[1], Scalar):
        return []
    if root.flow:
        return [Splice(link.start, link.end, f"{{extends: {scalar(link.text.strip())}}}")]
    if source.line_of(link.start) > source.line_of(entry[0].start):
        return [Splice(link.start, link.start, "extends: ")]
    indent = " " * (source.location(root.start, root.start).column + 1)
    colon_end = len(source.text[: link.start].rstrip())
    return [Splice(colon_end, link.start, f"{source.newline}{indent}extends: ")]


def _change_cards(new: Table, source: Source, root: Mapping) -> list[Splice]:
    """The deck's own lines are edited as if they were a deck file."""
    deck = root.get("deck")
    assert isinstance(deck, Mapping)
    start, end = deck.start, trimmed(source, deck.start, deck.end).end
    if not deck.flow:
        start = source.line_starts[source.line_of(start)]
        last = source.line_of(end)
        end = source.line_starts[last] + len(source.lines[last])
    own = replace(source, text=source.text[start:end] + source.newline)
    own = with_deck(own, new.deck, new.board.vocabulary)
    return [Splice(start, end, own.text.removesuffix(source.newline))]


def _relink(path: str, source: Source, root: Mapping) -> list[Splice]:
    splices = []
    for link in dict.fromkeys(_links(root)):
        name = link.text.strip()
        target = linked_path(source.path, name)
        if os.path.realpath(linked_path(path, name)) != os.path.realpath(target):
            end = trimmed(source, link.start, link.end).end
            splices.append(Splice(link.start, end, scalar(link_to(target, path))))
    return splices


def _links(root: Mapping) -> Iterator[Scalar]:
    """Every path in a board file."""
    for part in _PARTS:
        link: Node | None = root.get(part)
        while isinstance(link, Mapping):
            link = link.get("extends")
        if isinstance(link, Scalar) and link.text.strip().lower() not in bundled_names(part):
            yield link
    pictured, rules = [*root.pairs("legend"), *root.pairs("landmarks")], root.get("rules")
    while isinstance(rules, Mapping):
        pictured, rules = [*pictured, *rules.pairs("treasures")], rules.get("extends")
    for _, keys in pictured:
        if isinstance(keys, Mapping) and (picture := keys.scalar("picture")):
            yield picture
