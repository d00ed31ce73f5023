"""The results as one HTML page that needs no other file, no network and no script."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

import oslex

from tobago_tools.files.saving.known_forms import sealed_report
from tobago_tools.playtest.answers import answers
from tobago_tools.playtest.answers.answer import Answer
from tobago_tools.playtest.output import sheets
from tobago_tools.playtest.output.charts import Bar, histogram, rate_chart, text
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.measures import SUBJECT_NOUNS, Figure, Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import DISTRIBUTIONS, Results
from tobago_tools.render.island.board import board_svg

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_HARDEST_CARDS = 10


def report_page(results: Results, judged: Sequence[RequirementResult], prose: Prose) -> str:
    style = resources.files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    title, language = text(sheets.title(results, prose)), text(prose.words.language)
    first_picture, *pictures = [*_treasure_maps(results, prose)] or [""]
    summary = "".join(_answer(answer, prose) for answer in answers(results, prose))
    sections = {
        "requirements_title": _list(_requirement(result, prose) for result in judged),
        "wins_title": _players(results, prose),
        "game_title": _games(results, prose),
        "treasure_title": _spaces(results, prose, pictures),
        "cards_title": _cards(results, prose),
        "games_title": _list(
            f"{text(message)}<code>{text(command)}</code>"
            for _, _, message, command in sheets.games_to_watch(results, prose)
        ),
    }
    bodies = {text(prose.say(key)): "\n".join(parts) for key, parts in sections.items()}
    page = "\n".join(
        (
            f'<html lang="{language}" dir="{prose.words.direction}">',
            '<head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>\n{style}</style></head><body><main><h1>{title}</h1>",
            _note(" ".join(sheets.introduction(results, prose))),
            f'<div class="pair opening"><ol class="summary">{summary}</ol>{first_picture}</div>',
            _note(prose.say("bots_are_not_people")),
            *(f"<section><h2>{h}</h2>\n{body}</section>" for h, body in bodies.items() if body),
            "</main></body></html>\n",
        )
    )
    return sealed_report(page)


def _answer(answer: Answer, prose: Prose) -> str:
    parts = [f"<p><b>{text(prose.say(answer.verdict))}</b> {text(answer.sentence)}</p>"]
    if answer.cause:
        parts.append(_note(answer.cause))
    if answer.step:
        parts.append(f"<p>{text(prose.say('next', advice=answer.step.advice))}</p>")
    if answer.step and answer.step.command:
        parts.append(f"<code>{text(oslex.join(answer.step.command))}</code>")
    return f'<li class="{answer.verdict}">{"".join(parts)}</li>'


def _players(results: Results, prose: Prose) -> Iterator[str]:
    if not results.tested.finished:
        return
    topics, fair = sheets.player_topics(results), 1 / len(results.plan.bots)
    charts = []
    for topic in topics:
        title = prose.say(f"wins_by_{SUBJECT_NOUNS[topic]}")
        bars = _bars(results, prose, topic, "win_rate", results.tested.subjects(topic))
        charts.append(_figure(title, rate_chart(title, bars, fair)))
    yield _pair(charts)
    yield _note(prose.say("wins_key"), *_in_orange(results, prose))
    for topic in topics:
        yield from map(_table, sheets.subject_sheets(results, prose, topic))


def _games(results: Results, prose: Prose) -> Iterator[str]:
    role = results.yardstick
    others = results.totals[role].distributions if role else {}
    yield _pair(
        _figure(prose.label(name), histogram(prose.label(name), counts, others.get(name)))
        for name in DISTRIBUTIONS
        if (counts := results.tested.distributions[name])
    )
    if results.tested.finished:
        yield _note(prose.say("histogram_key"), *_in_orange(results, prose))
    yield _table(sheets.game_sheet(results, prose))
    yield _note(*sheets.key(results, prose))


def _treasure_maps(results: Results, prose: Prose) -> Iterator[str]:
    for role in (Role.TESTED, Role.AGAINST):
        for heat_map in sheets.heat_maps(results, role) if role in results.totals else ():
            names = (
                prose.say("treasure_title"),
                results.plan.variants[role].name if Role.AGAINST in results.totals else "",
                prose.say("side", side=heat_map.side) if heat_map.side else "",
            )
            key = prose.label("treasure")
            image = board_svg(
                heat_map.board, heat=heat_map.heat, title="", heat_title=key, words=prose.words
            )
            yield _figure(", ".join(filter(None, names)), image)


def _spaces(results: Results, prose: Prose, further_maps: Sequence[str]) -> Iterator[str]:
    if further_maps:
        yield _pair(further_maps)
        yield _note(prose.say("own_colours"))
    if results.tested.finished:
        yield from _list(map(text, sheets.favourites(results, prose)))
        tables = map(_table, sheets.subject_sheets(results, prose, Topic.SPACE))
        yield _folded(prose.say("every_space"), tables)


def _cards(results: Results, prose: Prose) -> Iterator[str]:
    if not results.tested.finished:
        return
    hardest = sheets.hardest_cards_first(results)[:_HARDEST_CARDS]
    bars, title = _bars(results, prose, Topic.CARD, "playable", hardest), prose.label("playable")
    yield _figure(prose.say("hardest_cards"), rate_chart(title, bars, top=1))
    yield _note(prose.say("cards_key"), *_in_orange(results, prose))
    tables = map(_table, sheets.subject_sheets(results, prose, Topic.CARD))
    yield _folded(prose.say("every_card"), tables)
    yield from map(_table, sheets.card_worth_sheets(results, prose))


def _bars(
    results: Results, prose: Prose, topic: Topic, name: str, subjects: Iterable[str]
) -> list[Bar]:
    other = results.totals[results.yardstick] if results.yardstick else None
    return [
        Bar(
            prose.subject(results.plan, topic, figure.subject),
            results.tested.estimate(figure),
            other.estimate(figure) if other else None,
        )
        for figure in (Figure(topic, name, subject) for subject in subjects)
    ]


def _in_orange(results: Results, prose: Prose) -> list[str]:
    role = results.yardstick
    return [prose.say("orange_key", other=prose.variant(results.plan, role))] if role else []


def _requirement(result: RequirementResult, prose: Prose) -> str:
    word, reason = "met" if result.ok else "failed", sheets.requirement_reason(result, prose)
    return (
        f'<b class="{word}">{text(prose.say(word))}</b> {text(f"{result.requirement}: {reason}")}'
    )


def _table(sheet: sheets.Sheet) -> str:
    headings = "".join(f"<th>{text(heading)}</th>" for heading in sheet.headings)
    rows = "\n".join(
        f"<tr><th>{text(label)}</th>{''.join(map(_cell, cells))}</tr>"
        for label, *cells in sheet.rows
    )
    return (
        f'<div class="scroll"><table><caption>{text(sheet.title)}</caption>'
        f"<thead><tr>{headings}</tr></thead><tbody>\n{rows}</tbody></table></div>"
    )


def _cell(cell: str) -> str:
    return f"<td>{text(cell).replace('(', '<span>(').replace(')', ')</span>')}</td>"


def _folded(summary: str, tables: Iterable[str]) -> str:
    return f"<details><summary>{text(summary)}</summary>{''.join(tables)}</details>"


def _figure(caption: str, picture: str) -> str:
    above = f"<figcaption>{text(caption)}</figcaption>" if caption else ""
    return f"<figure>{above}{picture}</figure>"


def _pair(figures: Iterable[str]) -> str:
    return f'<div class="pair">{"".join(figures)}</div>'


def _note(*sentences: str) -> str:
    return f'<p class="note">{text(" ".join(sentences))}</p>'


def _list(items: Iterable[str]) -> Iterator[str]:
    if entries := "".join(f"<li>{item}</li>" for item in items):
        yield f"<ul>{entries}</ul>"
