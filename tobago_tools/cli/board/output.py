"""How every `tobago board` command ends: a diff or a save, with the findings and the island."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from tobago_tools.checks.table import check_table
from tobago_tools.cli.output import (
    facings_data,
    landmarks_data,
    print_findings,
    print_json,
    print_styled,
)
from tobago_tools.design.edits.edit import Edit
from tobago_tools.design.text.board import diff_lines, new_board_text, open_board, rewrite
from tobago_tools.files.loading import Loaded, load_source
from tobago_tools.files.source import (
    Source,
    read_source,
    refuse_to_overwrite,
    save_edit,
    write_file,
)
from tobago_tools.model.board import Board
from tobago_tools.model.findings import Finding, UsageError
from tobago_tools.model.table import Table
from tobago_tools.model.words import printable
from tobago_tools.render.terminal.island import print_island
from tobago_tools.reporters.data import finding_data

__all__ = ["finish_edit", "finish_new", "open_board", "print_diff", "require_new"]

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_PICTURES = (".png", ".svg", ".pdf", ".html", ".jpg", ".jpeg")


def finish_edit(
    loaded: Loaded[Table], edit: Edit, dry_run: bool, output_format: str, **more: object
) -> list[Finding]:
    """Patch the file, or only show how. `more` are further fields of the JSON document."""
    before = loaded.source
    after = replace(before, text=rewrite(before, edit.board))
    saving = after != before and not dry_run
    if saving:
        save_edit(before, after.text)
    # Read again for the findings' places, but keep the deck and rules that flags chose.
    reread = load_source(after, "standard", "standard")
    table = replace(loaded.value, board=edit.board)
    elsewhere = {part: at for part, at in loaded.places.items() if at.path != before.path}
    places, allow = elsewhere | reread.places, loaded.allow | reread.allow
    edited = Loaded(table, after, places, allow)
    return _report(edited, before.text, edit.notes, saving, dry_run, output_format, more)


def finish_new(
    path: str,
    edit: Edit,
    force: bool,
    dry_run: bool,
    output_format: str,
    keys: Iterable[str] = (),
    **more: object,
) -> list[Finding]:
    """Write a new file. `keys` are further lines of it, such as those of `link_lines`."""
    require_new(path, force)
    loaded = load_source(Source(path, new_board_text(edit.board, keys)))
    before = read_source(path).text if dry_run and os.path.lexists(path) else ""
    if not dry_run:
        write_file(path, loaded.source.text, force)
    return _report(loaded, before, edit.notes, not dry_run, dry_run, output_format, more)


def require_new(path: str, force: bool, made_from: Iterable[Path] = ()) -> None:
    """Refuse a name that is a slip. Not even `force` replaces what the new file is made from."""
    if path == "-" or path.endswith(("/", os.sep)) or Path(path).is_dir():
        raise UsageError(f"'{path}' is not a file's name: give one such as mine.yaml")
    if Path(path).suffix.lower() in _PICTURES:
        raise UsageError(
            f"this writes YAML, not a picture: save it as {Path(path).with_suffix('.yaml')}, "
            "and draw that with `tobago render`"
        )
    if Path(os.path.realpath(path)) in made_from:
        raise UsageError(f"{path} is what the new file is made from: choose another name")
    if not force:
        refuse_to_overwrite(path)


def _report(
    loaded: Loaded[Table],
    before: str,
    notes: tuple[str, ...],
    saved: bool,
    dry_run: bool,
    output_format: str,
    more: dict[str, object],
) -> list[Finding]:
    path, board = loaded.source.path, loaded.value.board
    diff = diff_lines(path, before, loaded.source.text)
    findings = loaded.placed(check_table(loaded.value, loaded.allow).findings)
    if output_format == "json":
        document = {"path": path, "saved": saved, "notes": notes, "diff": diff}
        diagnostics = [finding_data(finding) for finding in findings]
        print_json({**document, **_board_fields(board), "diagnostics": diagnostics, **more})
        return findings
    # A draft's findings fill a screen, so they come first and the result stays in view.
    print_findings(findings)
    if dry_run and diff:
        print_diff(diff)
    print_island(board)
    click.echo()
    for note in notes:
        click.echo(printable(note))
    click.echo(printable(f"Saved {path}." if saved else f"Nothing was written to {path}."))
    return findings


def _board_fields(board: Board) -> dict[str, object]:
    return {
        "map": board.island.drawn_rows(),
        "landmarks": landmarks_data(board),
        "facings": facings_data(board),
    }


def print_diff(lines: list[str]) -> None:
    for line in lines:
        colour = _DIFF_COLOURS.get(line[:1])
        text = printable(line.expandtabs().replace("\xa0", " "))
        print_styled(click.style(text, fg=colour))
    click.echo()
