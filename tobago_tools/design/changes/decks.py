"""New deck files, and edits to one."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import oslex

from tobago_tools.checks.table import check_table
from tobago_tools.design.changes.change import Change, create, require_new, update
from tobago_tools.design.decks.fit import DeckFit, fit_deck
from tobago_tools.design.decks.targets import vocabulary_of
from tobago_tools.design.decks.writing import short_deck_lines
from tobago_tools.design.text.board_deck import linked_deck, with_cards
from tobago_tools.design.text.deck import add_cards, remove_cards
from tobago_tools.design.text.table import rewrite_table
from tobago_tools.files.bundled import STANDARD_DECK, refuse_bundled
from tobago_tools.files.links import link_lines
from tobago_tools.files.loading import Loaded, load_deck, load_source, load_table
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.writing import file_text, landmark_lines, name_lines
from tobago_tools.model.clues import Clue, ClueError, Vocabulary
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, Severity, UsageError
from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.render.clues.reading import HeadingReader
from tobago_tools.render.clues.wording import Wording

_MOST_LISTED = 10


def new_deck(
    file: str,
    clues: Sequence[str],
    extends: str | None,
    empty: bool,
    name: str | None,
    board: str | None,
    lang: str | None = None,
    **saving: bool,
) -> Change:
    """`saving` is `force` and `dry_run`. With a `board`, a card must name what that knows."""
    if Path(os.path.realpath(file)) in load_deck(extends).files:
        raise UsageError(f"a deck cannot extend itself: choose another name than {file}")
    base = [] if empty else link_lines(file, extends=extends or STANDARD_DECK)
    text = file_text("deck", [*name_lines(name or ""), *base, "cards:"])
    source = Source(file, text)
    edit = add_cards(source, _in_english(clues, lang, source, board), known=_vocabulary(board))
    example = f'tobago deck add {oslex.quote(file)} "in sight of mountain"'
    hint = f"Next: `{example}`, or `tobago deck remove`."
    return create(edit.source, edit.deck, edit.notes or (hint,), **saving)


def add_to_deck(
    file: str, clues: Sequence[str], copies: int, board: str | None, dry_run: bool, lang: str | None
) -> Change:
    source = _open_deck(file)
    edit = add_cards(source, _in_english(clues, lang, source, board), copies, _vocabulary(board))
    return update(source, edit.source.text, edit.deck, edit.notes, dry_run)


def remove_from_deck(
    file: str, clues: Sequence[str], copies: int | None, dry_run: bool, lang: str | None
) -> Change:
    source = _open_deck(file)
    edit = remove_cards(source, _in_english(clues, lang, source), copies)
    return update(source, edit.source.text, edit.deck, edit.notes, dry_run)


def fitted_deck(
    loaded: Loaded[Table], seed: int, output: str | None, write: bool = False, **saving: bool
) -> tuple[Change, DeckFit]:
    """The board's deck, fitted to it: as a new file, or with `write` where the deck is now."""
    home = _home_of_the_cards(loaded) if write else None
    if output:
        require_new(output, saving["force"])
    try:
        fit = fit_deck(loaded.value, seed)
    except ContentError as error:
        raise ContentError(map(loaded.located, error.findings)) from None
    table = replace(loaded.value, deck=fit.deck)
    is_open = bool(table.board.open_landmarks(table.rules))
    placing = [f"Seed {seed} placed the open landmarks:"]
    placing += [f"  {line}" for line in landmark_lines(fit.placed)]
    notes = [*(placing if is_open else []), *_fit_notes(fit, is_open)]
    if path := output or "":
        notes.append(f"To play with it, name it after 'deck:' in the board, or add --deck {path}.")
    found = loaded.placed(check_table(table, loaded.allow).findings)
    findings = [finding for finding in found if finding.severity is not Severity.NOTE]
    if home is None:
        text = file_text("deck", short_deck_lines(replace(fit.deck, name="")))
        change = create(Source(path, text), fit.deck, tuple(notes), **saving)
    else:
        if home is loaded.source:
            text = rewrite_table(home, replace(load_source(home).value, deck=fit.deck))
        else:
            text = with_cards(home, Counter(fit.deck.cards), table.board.vocabulary).text
        change = update(home, text, fit.deck, tuple(notes), saving["dry_run"])
    return replace(change, findings=findings, facts={"seed": seed if is_open else None}), fit


def _home_of_the_cards(loaded: Loaded[Table]) -> Source:
    """The deck's own file. A deck without one is changed in the board's."""
    if deck := loaded.chosen[0] or linked_deck(loaded.source):
        return _open_deck(os.fspath(deck))
    refuse_bundled(loaded.source.path)
    if not isinstance(load_source(loaded.source).value, Table):
        raise UsageError("sections need a deck file to change: write one with -o instead")
    return loaded.source


def _fit_notes(fit: DeckFit, is_open: bool) -> Iterator[str]:
    by_reason: dict[str, list[Clue]] = {}
    for clue, reason in fit.dropped.items():
        by_reason.setdefault(reason, []).append(clue)
    for reason, clues in by_reason.items():
        yield f"Dropped {quoted(clues)}: {reason}."
    if not by_reason:
        yield "Every card can be played, so none was dropped."
    here = len(fit.dead_ends_before)
    elsewhere = (
        f" with these places, and {fit.dead_ends_met - here} more with others that were tried"
    )
    yield f"The deck had {counted(here, 'dead end')}{elsewhere * is_open}."
    if fit.added:
        proof = "the fewest found, but not proved so"
        if fit.proved_fewest:
            proof = "proved the fewest among single clues about the terrain and pinned landmarks"
        yield f"Added {counted(len(fit.added), 'card')}, {proof}: {quoted(fit.added)}."
    else:
        yield "No card was added."
    for spaces in fit.dead_ends_left[:_MOST_LISTED]:
        yield f"No card removes the dead end at {listed(spaces, most=8)}: vary the terrain there."
    if more := len(fit.dead_ends_left[_MOST_LISTED:]):
        yield f"The same goes for {more:,} more."
    if fit.proved_sound:
        yield f"No dead end is left{', wherever the landmarks go' * is_open}: proved."
    elif not fit.dead_ends_left:
        yield "No dead end was found, but the proof that there is none ran out of its budget."


def _open_deck(path: str) -> Source:
    refuse_bundled(path, "deck")
    return read_source(path)


def _in_english(
    typed: Sequence[str], lang: str | None, deck: Source, board: str | None = None
) -> Sequence[str]:
    """Headings of cards in a language, about the board's things or else the deck's."""
    if not lang:
        return typed
    if board:
        loaded = load_table(board, STANDARD_DECK, seed=0)
        words = load_phrasebook(lang, (Path(os.path.realpath(deck.path)), *loaded.files))
        reader = HeadingReader(Wording.of(loaded.value.board, words), loaded.value.board.vocabulary)
    else:
        cards = load_source(deck, kinds=("deck",))
        words, names = load_phrasebook(lang, cards.files), vocabulary_of(cards.value)
        reader = HeadingReader(Wording(words, names.terrains), names)
    try:
        return [with_quotes(reader.read(text)) for text in typed]
    except ClueError as error:
        hint = "" if board else "; for a board's own names, add --board FILE"
        raise UsageError(f"{error}; {error.mend}{hint}") from None


def _vocabulary(board: str | None) -> Vocabulary | None:
    # The board's own deck may be the very file that is about to be made.
    return load_table(board, STANDARD_DECK, seed=0).value.board.vocabulary if board else None
