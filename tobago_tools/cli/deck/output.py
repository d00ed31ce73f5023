"""How every `tobago deck` command ends: a diff or a save, then what was done."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from tobago_tools.checks.table import check_table
from tobago_tools.cli.board.output import print_diff, require_new
from tobago_tools.cli.output import landmarks_data, print_findings, print_json
from tobago_tools.design.decks.fit import DeckFit
from tobago_tools.design.decks.writing import short_deck_lines
from tobago_tools.design.text.board import diff_lines
from tobago_tools.design.text.deck import DeckEdit
from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.loading import Loaded
from tobago_tools.files.source import Source, read_source, save_edit, write_file
from tobago_tools.files.writing import file_text, landmark_lines
from tobago_tools.model.clues import Clue
from tobago_tools.model.findings import Finding, Severity, UsageError
from tobago_tools.model.hexes import space_names
from tobago_tools.model.rules import STANDARD
from tobago_tools.model.table import Table
from tobago_tools.model.words import counted, listed, printable, quoted
from tobago_tools.reporters.data import finding_data


def open_deck(path: str) -> Source:
    if path.lower() in bundled_files("deck") and not os.path.lexists(path):
        raise UsageError(
            f"{path} is a bundled deck: start one of your own first, "
            f"with `tobago deck new FILE --extends {path}`"
        )
    return read_source(path)


def finish_deck_edit(before: Source, edit: DeckEdit, dry_run: bool, output_format: str) -> None:
    if not dry_run:
        save_edit(before, edit.source.text)
    _report(before.text, edit, dry_run, output_format)


def finish_new_deck(
    edit: DeckEdit,
    force: bool,
    dry_run: bool,
    output_format: str,
    findings: Sequence[Finding] = (),
    **more: object,
) -> None:
    """A source without a path is only shown."""
    path = edit.source.path
    if path:
        require_new(path, force)
    before = read_source(path).text if dry_run and os.path.lexists(path) else ""
    if path and not dry_run:
        write_file(path, edit.source.text, force)
    _report(before, edit, dry_run, output_format, findings, **more)


def finish_fit(
    loaded: Loaded[Table],
    fit: DeckFit,
    seed: int,
    path: str | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    table = replace(loaded.value, deck=fit.deck)
    is_open = bool(table.board.open_landmarks(table.rules))
    placing = [f"Seed {seed} placed the open landmarks:"]
    placing += [f"  {line}" for line in landmark_lines(fit.placed)]
    notes = [*(placing if is_open else []), *_fit_notes(fit)]
    if path:
        notes.append(f"To play with it, name it after 'deck:' in the board, or add --deck {path}.")
    source = Source(path or "", file_text("deck", short_deck_lines(replace(fit.deck, name=""))))
    findings = loaded.placed(check_table(table, loaded.allow).findings)
    finish_new_deck(
        DeckEdit(source, fit.deck, tuple(notes)),
        force,
        dry_run,
        output_format,
        [finding for finding in findings if finding.severity is not Severity.NOTE],
        seed=seed if is_open else None,
        landmarks=landmarks_data(fit.placed),
        dropped=list(map(str, fit.dropped)),
        added=list(map(str, fit.added)),
        proved_fewest=fit.proved_fewest,
        dead_ends_before=list(map(space_names, fit.dead_ends_before)),
        dead_ends=list(map(space_names, fit.dead_ends_left)),
    )


def _fit_notes(fit: DeckFit) -> Iterator[str]:
    by_reason: dict[str, list[Clue]] = {}
    for clue, reason in fit.dropped.items():
        by_reason.setdefault(reason, []).append(clue)
    for reason, clues in by_reason.items():
        yield f"Dropped {quoted(clues)}: {reason}."
    if not by_reason:
        yield "Every card can be played, so none was dropped."
    yield f"The deck had {counted(len(fit.dead_ends_before), 'dead end')} there."
    if fit.added:
        proof = "proved the fewest" if fit.proved_fewest else "the fewest found, but not proved so"
        yield f"Added {counted(len(fit.added), 'card')}, {proof}: {quoted(fit.added)}."
    else:
        yield "No card was added."
    if fit.for_other_placements:
        yield "They were also chosen to split the large dead ends of other placements."
    for spaces in fit.dead_ends_left:
        yield f"No card removes the dead end at {listed(spaces)}: vary the terrain there."
    if fit.dead_ends_before and not fit.dead_ends_left:
        yield "No dead end is left."


def _report(
    before: str,
    edit: DeckEdit,
    dry_run: bool,
    output_format: str,
    findings: Sequence[Finding] = (),
    **more: object,
) -> None:
    path, cards = edit.source.path, len(edit.deck.cards)
    saved = bool(path) and not dry_run
    diff = diff_lines(path, before, edit.source.text)
    if output_format == "json":
        document = {"path": path or None, "saved": saved, "notes": edit.notes, "diff": diff}
        deck = {"cards": list(map(str, edit.deck.cards))}
        print_json({**document, **deck, "diagnostics": list(map(finding_data, findings)), **more})
        return
    if dry_run and path:
        print_diff(diff)
    print_findings(findings)
    needed = STANDARD.clue_cards_needed(4)
    few = f"; four players need {needed} under the standard rules" * (cards < needed)
    ending = f"Saved {path}." if saved else f"Nothing was written to {path}."
    for note in (*edit.notes, f"The deck has {counted(cards, 'card')}{few}."):
        click.echo(printable(note))
    click.echo(printable(ending) if path else "Add -o FILE to save it.")
