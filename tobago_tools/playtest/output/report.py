"""The results as one HTML page that needs no other file, no network and no script."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

from tobago_tools.files.saving.known_forms import REPORT_OPENING
from tobago_tools.playtest.output import sheets
from tobago_tools.playtest.output.charts import Bar, histogram, rate_chart, text
from tobago_tools.playtest.remarks import BOTS_ARE_NOT_PEOPLE, remarks
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.measures import SUBJECT_NOUNS, Figure, Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import DISTRIBUTIONS, Results
from tobago_tools.render.island.board import board_svg

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def report_page(results: Results, judged: Sequence[RequirementResult] = ()) -> str:
    style = resources.files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    title = text(sheets.title(results))
    sections = {
        "What stands out": _list(map(text, remarks(results))),
        "Requirements": _list(map(_requirement, judged)),
        "Who wins": _players(results),
        "How a game goes": _games(results),
        "Where treasure lay": _spaces(results),
        "The cards": _cards(results),
        "Games to watch": _list(
            f"{text(oddity.message)}<code>{text(command)}</code>"
            for _, oddity, command in sheets.games_to_watch(results)
        ),
    }
    bodies = {heading: "\n".join(parts) for heading, parts in sections.items()}
    return "\n".join(
        (
            f'{REPORT_OPENING}<html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>\n{style}</style></head><body><main><h1>{title}</h1>",
            f"<p>{text(' '.join(sheets.introduction(results)))}</p>",
            _note(BOTS_ARE_NOT_PEOPLE),
            *(f"<section><h2>{h}</h2>\n{body}</section>" for h, body in bodies.items() if body),
            "</main></body></html>\n",
        )
    )


def _players(results: Results) -> Iterator[str]:
    if not results.tested.finished:
        return
    topics, fair = sheets.player_topics(results), 1 / len(results.plan.bots)
    charts = []
    for topic in topics:
        title = f"Wins by {SUBJECT_NOUNS[topic]}"
        bars = _bars(results, topic, "win_rate", results.tested.subjects(topic))
        charts.append(_figure(title, rate_chart(title, bars, fair)))
    yield _pair(charts)
    yield _note(
        f"Whiskers are 95% intervals, and the dashed line is a fair share.{_rings(results)}"
    )
    for topic in topics:
        yield from map(_table, sheets.subject_sheets(results, topic))


def _games(results: Results) -> Iterator[str]:
    role = results.yardstick
    others = results.totals[role].distributions if role else {}
    yield _pair(
        _figure(each.label, histogram(each.label, counts, others.get(name)))
        for name, each in DISTRIBUTIONS.items()
        if (counts := results.tested.distributions[name])
    )
    if role and results.tested.finished:
        yield _note(f"The orange outline is {results.plan.variants[role].name}.")
    yield _table(sheets.game_sheet(results))
    yield _note(sheets.key(results))


def _spaces(results: Results) -> Iterator[str]:
    pictures = []
    for role in (Role.TESTED, Role.AGAINST):
        for heat_map in sheets.heat_maps(results, role) if role in results.totals else ():
            name = results.plan.variants[role].name if Role.AGAINST in results.totals else ""
            image = board_svg(
                heat_map.board, heat=heat_map.heat, title="", heat_title="% of treasures"
            )
            pictures.append(_figure(", ".join(filter(None, (name, heat_map.title))), image))
    if pictures:
        yield _pair(pictures)
        yield _note(
            "Each space's share of the treasures raised, in percent."
            + " Each map has its own colours." * (len(pictures) > 1)
        )
        yield _folded("Every space, with intervals", sheets.subject_sheets(results, Topic.SPACE))


def _cards(results: Results) -> Iterator[str]:
    if not results.tested.finished:
        return
    cards = sheets.hardest_cards_first(results)
    half = (len(cards) + 1) // 2
    yield _note(
        "How often a card could be played, of the turns that began with it in hand; hardest first."
        + _rings(results)
    )
    yield _pair(
        _figure("", rate_chart("Playable", _bars(results, Topic.CARD, "playable", part), top=1))
        for part in (cards[:half], cards[half:])
        if part
    )
    yield _folded("Every card, with its plays", sheets.subject_sheets(results, Topic.CARD, cards))
    yield from map(_table, sheets.card_worth_sheets(results))


def _bars(results: Results, topic: Topic, name: str, subjects: Iterable[str]) -> list[Bar]:
    other = results.totals[results.yardstick] if results.yardstick else None
    return [
        Bar(
            f"seat {figure.subject}" if topic is Topic.SEAT else figure.subject,
            results.tested.estimate(figure),
            other.estimate(figure) if other else None,
        )
        for figure in (Figure(topic, name, subject) for subject in subjects)
    ]


def _rings(results: Results) -> str:
    role = results.yardstick
    return f" Orange rings are {results.plan.variants[role].name}." if role else ""


def _requirement(result: RequirementResult) -> str:
    word = "met" if result.ok else "failed"
    return f'<b class="{word}">{word}</b> {text(result.requirement)}: {text(result.reason)}'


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


def _folded(summary: str, tables: Iterable[sheets.Sheet]) -> str:
    return f"<details><summary>{summary}</summary>{''.join(map(_table, tables))}</details>"


def _figure(caption: str, picture: str) -> str:
    above = f"<figcaption>{text(caption)}</figcaption>" if caption else ""
    return f"<figure>{above}{picture}</figure>"


def _pair(figures: Iterable[str]) -> str:
    return f'<div class="pair">{"".join(figures)}</div>'


def _note(words: str) -> str:
    return f'<p class="note">{text(words)}</p>'


def _list(items: Iterable[str]) -> Iterator[str]:
    if entries := "".join(f"<li>{item}</li>" for item in items):
        yield f"<ul>{entries}</ul>"
