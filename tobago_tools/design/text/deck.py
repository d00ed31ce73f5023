"""Adding and removing cards in a deck file's text: only what was edited changes."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from tobago_tools.checks.clue_names import check_likely_slips, typed_clue
from tobago_tools.design.decks.copies import as_held, with_fewer, with_more
from tobago_tools.design.decks.targets import vocabulary_of
from tobago_tools.design.text.keys import set_or_drop
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source, decode_source
from tobago_tools.files.writing import card_line, text_value
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Listing, Splice, set_value, spliced, trimmed
from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue, Vocabulary, parse_clue
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import ContentError, UsageError


@dataclass(frozen=True)
class DeckEdit:
    """The file after an edit, the deck that it then holds, and what was done."""

    source: Source
    deck: Deck
    notes: tuple[str, ...]


def add_cards(
    source: Source, wordings: Iterable[str], copies: int = 1, known: Vocabulary | None = None
) -> DeckEdit:
    """With a board's vocabulary as `known`, a card that names anything else is refused."""
    deck, notes = _deck_in(source), []
    for wording in wordings:
        clue = _card_named(deck, wording, known)
        new = [name for name in clue.names if name not in names_in(deck.clues)]
        if not known and new and (faults := check_likely_slips([clue])):
            guess = faults[0].mend.partition("?")[0]
            raise UsageError(f"{faults[0].message}: {guess}? If it is your own, add --board FILE")
        after, note = with_more(deck, clue, copies)
        source, deck = with_copies(source, deck, clue, after.cards.count(clue))
        notes.append(note)
        own = [] if known else [name for name in new if name not in STANDARD_VOCABULARY.targets]
        notes += [f"A board that uses this deck must have a '{name}' of its own." for name in own]
    return DeckEdit(source, deck, tuple(notes))


def remove_cards(source: Source, wordings: Iterable[str], copies: int | None = None) -> DeckEdit:
    """Take out every copy of each card, or that many."""
    deck, notes = _deck_in(source), []
    for clue in dict.fromkeys(_card_named(deck, wording) for wording in list(wordings)):
        after, note = with_fewer(deck, clue, copies)
        source, deck = with_copies(source, deck, clue, after.cards.count(clue))
        notes.append(note)
    return DeckEdit(source, deck, tuple(notes))


def _card_named(deck: Deck, wording: str, known: Vocabulary | None = None) -> Clue:
    vocabulary = known or vocabulary_of(deck)
    return as_held(deck, typed_clue(wording, vocabulary, of_a_board=bool(known)), vocabulary)


def _deck_in(source: Source) -> Deck:
    saved = decode_source(source.path, source.encode(source.text))
    deck: Deck = load_source(saved, kinds=("deck",)).value
    return deck


def with_copies(source: Source, deck: Deck, clue: Clue, wanted: int) -> tuple[Source, Deck]:
    """Each way to write the change is read back, and the first that says just that is taken."""
    goal = Counter(deck.cards)
    goal[clue], change = wanted, wanted - goal[clue]
    own = sum(_copies(item) for item in _root(source).items("cards") if _clue_of(item) == clue)
    if change > 0:
        ways = [
            _without(source, "remove", clue),
            _with_own(source, clue, own + change),
            _appended(source, "cards", clue, change),  # where another card shares its `copies`
        ]
    elif own >= -change:
        ways = [_with_own(source, clue, own + change)]
    else:
        ways = [_with_own(_appended(source, "remove", clue, 1), clue, wanted)]
    for way in ways:
        try:
            edited = kept_as_json(source, way)
            if Counter((after := _deck_in(edited)).cards) == goal:
                return edited, after
        except ContentError:
            continue
    raise _would_damage(source)


def with_title(source: Source, deck: Deck, clue: Clue, title: str) -> tuple[Source, Deck]:
    """In the card's own entry if that will do; else the card is taken out and written anew."""
    copies, items = deck.cards.count(clue), _root(source).items("cards")
    own = next((item for item in items if _clue_of(item) == clue), None)
    if isinstance(own, Mapping):
        text = text_value(title) if title else ""
        edited = spliced(source, set_or_drop(source, own, own.entry("title"), text, "title"))
        with suppress(ContentError):
            if (after := _deck_in(edited := kept_as_json(source, edited))).titles.get(
                clue, ""
            ) == title:
                return edited, after
    emptied, _ = with_copies(source, deck, clue, 0)
    edited = kept_as_json(source, _appended(emptied, "cards", clue, copies, title))
    return edited, _deck_in(edited)


def _would_damage(source: Source) -> UsageError:
    return UsageError(
        f"{source.path} is written in a way that this edit could damage, so it was left as it is: "
        "write its cards as a list, one on each line after '- ', without '&' and '*'"
    )


def _root(source: Source) -> Mapping:
    try:
        root = parse_tree(source)
    except ContentError:
        raise _would_damage(source) from None
    assert isinstance(root, Mapping)
    return root


def _clue_of(item: Node) -> Clue | None:
    written = item.scalar("clue") if isinstance(item, Mapping) else item
    return parse_clue(written.text) if isinstance(written, Scalar) else None


def _number(item: Node) -> Scalar | None:
    return item.scalar("copies") if isinstance(item, Mapping) else None


def _copies(item: Node) -> int:
    number = _number(item)
    return int(float(number.text)) if number else 1


def _with_own(source: Source, clue: Clue, wanted: int) -> Source:
    """The file with that many copies under its own `cards:`, changing the last entry first."""
    while True:
        items = _root(source).items("cards")
        entries = [index for index, item in enumerate(items) if _clue_of(item) == clue]
        change = wanted - sum(_copies(items[index]) for index in entries)
        if not change:
            return source
        number = _number(items[entries[-1]]) if entries else None
        if number and (copies := _copies(items[entries[-1]]) + change) > 0:
            digits = re.sub(r"[0-9][0-9_.]*", str(copies), source.text[number.start : number.end])
            return spliced(source, [Splice(number.start, number.end, digits)])
        if change > 0:
            return _appended(source, "cards", clue, change)
        shorter = spliced(source, _listing(source, "cards").drop(entries[-1:]))
        if len(_root(shorter).items("cards")) >= len(items):
            raise _would_damage(source)
        source = shorter


def _listing(source: Source, key: str) -> Listing:
    root = _root(source)
    value = root.get(key)
    if isinstance(value, Sequence):
        return Listing.of(source, value)
    return Listing(source, [trimmed(source, at.start, at.end) for at in root.items(key)], True)


def _without(source: Source, key: str, clue: Clue) -> Source:
    items = _root(source).items(key)
    gone = [index for index, item in enumerate(items) if _clue_of(item) == clue]
    return spliced(source, _listing(source, key).drop(gone))


def _appended(source: Source, key: str, clue: Clue, copies: int, title: str = "") -> Source:
    root, text = _root(source), card_line(clue, copies, title).removeprefix("- ")
    entry, keys = root.entry(key), Listing.of(source, root)
    if items := root.items(key):
        return spliced(source, _listing(source, key).insert_after(len(items) - 1, [text]))
    if entry and isinstance(entry[1], Sequence):
        return spliced(source, [Splice(entry[1].start + 1, entry[1].start + 1, text)])
    if root.flow:
        if entry:
            return spliced(source, set_value(source, *entry, f"[{text}]"))
        return spliced(source, keys.insert_after(len(root.entries) - 1, [f"{key}: [{text}]"]))
    indent = " " * (source.location(root.start, root.start).column - 1)
    line = f"{source.newline}{indent}  - {text}"
    if entry:
        row = source.line_of(entry[0].end)
        end = source.line_starts[row] + len(source.lines[row])
        return spliced(source, [Splice(end, end, line)])
    after = root.entry("extends") if key == "remove" else None
    index = root.entries.index(after) if after else len(root.entries) - 1
    return spliced(source, keys.insert_after(index, [f"{key}:{line}"]))
