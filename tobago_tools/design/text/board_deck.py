"""The cards of a board's deck, changed in the text where that deck is written."""

from collections import Counter
from dataclasses import replace

from tobago_tools.design.text.deck import add_cards, remove_cards
from tobago_tools.files.bundled import STANDARD_DECK, bundled_files
from tobago_tools.files.links import linked_path
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import scalar
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.nodes import Mapping, Scalar
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Listing, Splice, set_value, spliced, trimmed
from tobago_tools.model.clues import Clue, Vocabulary
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.rules import STANDARD


def linked_deck(board: Source) -> str | None:
    """The path of the deck file that a board names; None for a bundled deck or one written out."""
    link = _root(board).scalar("deck")
    if not link or link.text.strip().lower() in bundled_files("deck"):
        return None
    return linked_path(board.path, link.text.strip())


def cards_in(deck: Source, known: Vocabulary) -> Counter[Clue]:
    """The cards of a deck file, in a board's words."""
    return Counter(load_source(deck, kinds=("deck",)).value.respelt(known).cards)


def with_cards(deck: Source, cards: Counter[Clue], known: Vocabulary) -> Source:
    """A deck file, changed just enough to hold these cards of a board."""
    before = cards_in(deck, known)
    surplus = before - cards
    for written, copies in Counter(load_source(deck, kinds=("deck",)).value.cards).items():
        if gone := min(copies, surplus[known.respell(written)]):
            deck = remove_cards(deck, [with_quotes(written)], gone).source
            surplus[known.respell(written)] -= gone
    for clue, copies in (cards - before).items():
        deck = add_cards(deck, [with_quotes(clue)], copies, known).source
    return deck


def with_own_cards(board: Source, cards: Counter[Clue], known: Vocabulary) -> Source:
    """A board file with these cards under its `deck:`, which extends any deck that it named."""
    try:
        opened = _with_deck_written_out(board)
        deck = _root(opened).get("deck")
        assert isinstance(deck, Mapping)
        span, line = trimmed(opened, deck.start, deck.end), opened.line_of(deck.start)
        # A block keeps its indentation, and the comment on its last line.
        margin = "" if deck.flow else opened.text[opened.line_starts[line] : span.start]
        last = opened.line_of(span.end)
        end = span.end if deck.flow else opened.line_starts[last] + len(opened.lines[last])
        alone = replace(opened, text=margin + opened.text[span.start : end] + opened.newline)
        text = with_cards(alone, cards, known).text.removeprefix(margin).rstrip("\r\n")
        edited = kept_as_json(board, spliced(opened, [Splice(span.start, end, text)]))
        before, after = (load_source(it, rules=STANDARD.name).value for it in (board, edited))
        if (after.board, Counter(after.deck.cards)) == (before.board, cards):
            return edited
    except ContentError:
        pass
    raise UsageError(
        f"the deck in {board.path} is written in a way that this edit could damage: "
        "if it repeats values with '&' and '*', write them out"
    )


def _with_deck_written_out(board: Source) -> Source:
    root = _root(board)
    entry, named = root.entry("deck"), root.get("deck")
    if isinstance(named, Mapping):
        return board
    extends = f"extends: {scalar(named.text if isinstance(named, Scalar) else STANDARD_DECK)}"
    keys = Listing.of(board, root)
    if root.flow:
        text = f"{{{extends}}}"
        if entry:
            return spliced(board, set_value(board, *entry, text))
        return spliced(board, keys.insert_after(len(root.entries) - 1, [f"deck: {text}"]))
    below = f"{board.newline}{' ' * (board.location(root.start, root.start).column + 1)}{extends}"
    if not entry:
        return spliced(board, keys.insert_after(len(root.entries) - 1, [f"deck:{below}"]))
    item = keys.items[root.entries.index(entry)]
    return spliced(board, [Splice(entry[0].end, item.end, f":{below}")])


def _root(board: Source) -> Mapping:
    root = parse_tree(board)
    assert isinstance(root, Mapping)
    return root
