"""How `tobago board` and `tobago deck` print a change to a file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.output import board_data, print_findings, print_json, print_styled, say
from tobago_tools.model.board import Board
from tobago_tools.model.rules import STANDARD
from tobago_tools.model.words import counted, printable
from tobago_tools.reporters.capping import capped
from tobago_tools.reporters.data import finding_data

if TYPE_CHECKING:
    from tobago_tools.design.changes.change import Change

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def print_change(change: "Change", output_format: str, **more: object) -> None:
    """`more` are further fields of the JSON document."""
    from tobago_tools.render.terminal.island import print_island

    if output_format == "json":
        print_json({**_document(change), **change.facts, **more})
        return
    content, path = change.content, change.path
    diff = change.diff if path and not change.saved else ()
    if isinstance(content, Board):
        # A draft's findings fill a screen, so they come first and the result stays in view.
        print_findings(change.findings)
        print_diff(diff)
        print_island(content)
        say("", *change.notes)
    else:
        print_diff(diff)
        print_findings(change.findings)
        cards, needed = len(content.cards), STANDARD.clue_cards_needed(4)
        few = f"; four players need {needed} under the standard rules" * (cards < needed)
        say(*change.notes, f"The deck has {counted(cards, 'card')}{few}.")
    ending = f"Saved {path}." if change.saved else f"Nothing was written to {path}."
    say(ending if path else "Add -o FILE to save it.")


def _document(change: "Change") -> dict[str, object]:
    content = change.content
    head = {"path": change.path or None, "saved": change.saved, "notes": change.notes}
    if isinstance(content, Board) and not change.path:  # neither written nor checked
        return {**head, "map": content.island.drawn_rows()}
    body = (
        board_data(content) if isinstance(content, Board) else {"cards": [*map(str, content.cards)]}
    )
    diagnostics = [finding_data(finding) for finding in capped(change.findings)]
    return {**head, "diff": change.diff, **body, "diagnostics": diagnostics}


def print_diff(lines: Sequence[str]) -> None:
    for line in lines:
        text = printable(line.expandtabs().replace("\xa0", " "))
        print_styled(click.style(text, fg=_DIFF_COLOURS.get(line[:1])))
    if lines:
        click.echo()
