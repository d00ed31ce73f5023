"""The results as text. The layout is the same in every terminal, and in a pipe."""

import textwrap
from collections.abc import Iterator, Sequence

import click
import oslex
from rich.cells import cell_len, set_cell_size

from tobago_tools.model.words import printable
from tobago_tools.playtest.answers import answers
from tobago_tools.playtest.answers.answer import Answer, Verdict
from tobago_tools.playtest.output import sheets
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.measures import Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results
from tobago_tools.render.terminal.island import print_island

WIDTH = 80
MOST_LINES = 28
"""With a line for each file written, one screen of 30."""
# Where the summary would not fit, its parts go in this order, each from the bottom up.
_GOOD_CAUSE, _GAP, _ADVICE, _CAUSE, _ANSWER, _NEVER = range(6)

_Part = tuple[int, list[str]]


def print_results(
    results: Results, judged: Sequence[RequirementResult], prose: Prose, in_full: bool = False
) -> None:
    parts = list(_summary(results, judged, prose, in_full))
    while not in_full and sum(len(lines) for _, lines in parts) > MOST_LINES:
        place = min(reversed(range(len(parts))), key=lambda place: parts[place][0])
        if parts[place][0] == _NEVER:
            break
        del parts[place]
    for _, lines in parts:
        for line in lines:
            click.echo(line)
    if in_full:
        _details(results, prose)


def _summary(
    results: Results, judged: Sequence[RequirementResult], prose: Prose, in_full: bool
) -> Iterator[_Part]:
    yield _NEVER, [printable(sheets.title(results, prose))]
    for sentence in sheets.introduction(results, prose):
        yield _NEVER, _wrapped(sentence)
    given: list[str] = []
    for answer in answers(results, prose):
        yield from _answer(answer, prose, given)
    if judged:
        yield _GAP, [""]
    for result in judged:
        word = prose.say("met") if result.ok else prose.say("failed").upper()
        line = f"{word:6}  {result.requirement}: {sheets.requirement_reason(result, prose)}"
        yield _ANSWER if result.ok else _NEVER, [printable(line)]
    yield _GAP, [""]
    yield _NEVER, _wrapped(prose.say("bots_are_not_people"))
    if not in_full:
        yield _NEVER, _wrapped(prose.say("the_rest"))


def _answer(answer: Answer, prose: Prose, given: list[str]) -> Iterator[_Part]:
    """`given` gathers the steps that were printed, since several answers may share one."""
    margin = " " * (2 + max(cell_len(prose.say(verdict)) for verdict in Verdict))
    word = prose.say(answer.verdict)
    word = word.upper() if answer.verdict is Verdict.PROBLEM else word
    yield _GAP, [""]
    yield _ANSWER, _wrapped(answer.sentence, set_cell_size(printable(word), len(margin)))
    yield _GOOD_CAUSE if answer.verdict is Verdict.GOOD else _CAUSE, _wrapped(answer.cause, margin)
    if not answer.step or (step := f"{answer.step.advice} {answer.step.command}") in given:
        return
    given.append(step)
    advice = _wrapped(prose.say("next", advice=answer.step.advice), margin)
    yield _ADVICE if answer.step.command else _CAUSE, advice
    if answer.step.command:
        yield _ANSWER, [margin + printable(oslex.join(answer.step.command))]


def _details(results: Results, prose: Prose) -> None:
    if results.tested.games > results.tested.failed:
        print_sheet(sheets.game_sheet(results, prose))
        print_paragraph(" ".join(sheets.key(results, prose)), "  ")
    if results.tested.finished:
        for topic in (*sheets.player_topics(results), Topic.CARD, Topic.SPACE):
            for sheet in sheets.subject_sheets(results, prose, topic):
                print_sheet(sheet)
        for sheet in sheets.card_worth_sheets(results, prose):
            print_sheet(sheet)
    for heat_map in sheets.heat_maps(results, Role.TESTED):
        side = prose.say("side", side=heat_map.side) if heat_map.side else ""
        _heading(", ".join(filter(None, (prose.say("treasure_title"), side))))
        # One decimal fits a terminal, and 0 is kept for where no treasure lay.
        heat = {
            space: share and max(round(share, 1), 0.1) for space, share in heat_map.heat.items()
        }
        print_island(heat_map.board, heat=heat)
    for sentence in sheets.favourites(results, prose):
        print_paragraph(sentence, "  - ")
    if games := list(sheets.games_to_watch(results, prose)):
        _heading(prose.say("games_title"))
        for _, _, message, command in games:
            _line(f"  {message}")
            _line(f"    {command}")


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
    for line in _wrapped(text, bullet):
        click.echo(line)


def _wrapped(text: str, bullet: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=bullet,
        subsequent_indent=" " * cell_len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _line(text: str) -> None:
    click.echo(printable(text))
