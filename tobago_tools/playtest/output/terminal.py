"""The results as text. The layout is the same in every terminal, and in a pipe."""

import textwrap
from collections.abc import Sequence

import click
from rich.cells import cell_len, set_cell_size

from tobago_tools.model.words import printable
from tobago_tools.playtest.output import sheets
from tobago_tools.playtest.remarks import BOTS_ARE_NOT_PEOPLE, remarks
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.measures import Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results
from tobago_tools.render.terminal.island import print_island

WIDTH = 96
HARDEST_CARDS = 8


def print_results(
    results: Results, judged: Sequence[RequirementResult], in_full: bool = False
) -> None:
    _line(sheets.title(results))
    for sentence in (*sheets.introduction(results), BOTS_ARE_NOT_PEOPLE):
        print_paragraph(sentence)
    _heading("What stands out")
    for remark in remarks(results):
        print_paragraph(remark, "  - ")
    if results.tested.games > results.tested.failed:
        print_sheet(sheets.game_sheet(results))
        print_paragraph(sheets.key(results), "  ")
    if results.tested.finished:
        _details(results, in_full)
    if games := list(sheets.games_to_watch(results)):
        _heading("Games to watch")
        for _, oddity, command in games:
            _line(f"  {oddity.message}")
            _line(f"    {command}")
    if judged:
        _heading("Requirements")
        for result in judged:
            _line(f"  {'met' if result.ok else 'FAILED':6}  {result.requirement}: {result.reason}")


def _details(results: Results, in_full: bool) -> None:
    for topic in sheets.player_topics(results):
        for sheet in sheets.subject_sheets(results, topic):
            print_sheet(sheet)
    cards = sheets.hardest_cards_first(results)
    shown = cards if in_full else cards[:HARDEST_CARDS]
    for sheet in sheets.subject_sheets(results, Topic.CARD, shown):
        print_sheet(sheet)
    if len(shown) < len(cards):
        _line(f"  These {len(shown)} are the hardest to play; --all lists every card and space.")
    for sheet in sheets.card_worth_sheets(results):
        print_sheet(sheet)
    for heat_map in sheets.heat_maps(results, Role.TESTED):
        _heading(", ".join(filter(None, ("Where treasure lay, in % of treasures", heat_map.title))))
        # One decimal fits a terminal, and 0 is kept for where no treasure lay.
        heat = {
            space: share and max(round(share, 1), 0.1) for space, share in heat_map.heat.items()
        }
        print_island(heat_map.board, heat=heat)
    if in_full:
        for sheet in sheets.subject_sheets(results, Topic.SPACE):
            print_sheet(sheet)


def print_sheet(sheet: sheets.Sheet) -> None:
    _heading(sheet.title)
    table = [[printable(cell) for cell in row] for row in (sheet.headings, *sheet.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        _line("  " + "  ".join(map(set_cell_size, row, widths)).rstrip())


def _heading(text: str) -> None:
    click.echo()
    _line(text)


def print_paragraph(text: str, bullet: str = "") -> None:
    hanging = " " * len(bullet)
    for line in textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=bullet,
        subsequent_indent=hanging,
        break_long_words=False,
        break_on_hyphens=False,
    ):
        click.echo(line)


def _line(text: str) -> None:
    click.echo(printable(text))
