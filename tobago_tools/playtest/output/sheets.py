"""The results as titles, tables and heat maps, shared by the terminal and the report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import HOUSE_RULES_NOT_SIMULATED
from tobago_tools.model.words import counted, listed
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.columns import space_subject
from tobago_tools.playtest.stats.differences import MAIN_FIGURES, confirmed
from tobago_tools.playtest.stats.estimates import estimate_text
from tobago_tools.playtest.stats.measures import (
    MEASURES,
    SUBJECT_NOUNS,
    Figure,
    Topic,
)
from tobago_tools.playtest.stats.oddities import FAILED, UNFINISHED, Oddity
from tobago_tools.playtest.stats.results import Results

CLEAR = "*"
INTERVALS = "Brackets hold 95% intervals."
FINISHED_ONLY = "Unfinished games count only in their own row and in that of dead ends."


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class HeatMap:
    title: str
    board: Board
    heat: dict[Hex, float | None]


def title(results: Results) -> str:
    variant = results.plan.variants[Role.TESTED]
    named = variant.content.board if isinstance(variant.content, Table) else variant.content
    return f"Playtest of {named.name or variant.name}"


def introduction(results: Results) -> Iterator[str]:
    plan = results.plan
    if results.stopped:
        why = f", since {results.lost}" if results.lost else ""
        if results.tested.games < plan.games:
            yield f"Stopped after {results.tested.games:,} of {counted(plan.games, 'game')}{why}."
        else:
            yield f"Stopped during the games that follow the first {plan.games:,}{why}."
    bots = f"{len(plan.bots)} {plan.bots[0]} bots"
    if len(plan.bot_names) > 1:
        bots = f"{listed(plan.bots)} in rotating seats"
    played = counted(results.tested.games, "game")
    yield f"{played} by {bots}; {plan.variants[Role.TESTED].deck_and_rules}, seed {plan.seed}."
    if any(variant.content.rules.house_rules for variant in plan.variants.values()):
        yield HOUSE_RULES_NOT_SIMULATED
    if Role.AGAINST in plan.variants:
        yield f"Against {plan.variants[Role.AGAINST].name}, on the same seeds."
    if default := results.totals.get(Role.BASELINE):
        yield (
            f"For comparison, the same bots played {counted(default.games, 'game')}"
            " on the default island, by the same rules."
        )


def key(results: Results) -> str:
    marked = f"{CLEAR} marks a difference that fresh games confirmed. "
    return f"{INTERVALS} {marked if results.yardstick else ''}{FINISHED_ONLY}"


def game_sheet(results: Results) -> Sheet:
    figures = results.tested.figures(Topic.GAME)
    labels = [figure.measure.label for figure in figures]
    return _compared(results, "A game, on average", "", labels, figures, results.yardstick)


def subject_sheets(
    results: Results, topic: Topic, subjects: Sequence[str] | None = None
) -> list[Sheet]:
    """One table of the topic's measures; with `--against`, one for each measure."""
    tested, noun = results.tested, SUBJECT_NOUNS[topic]
    subjects = tested.subjects(topic) if subjects is None else subjects
    measures = MEASURES[topic]
    if Role.AGAINST in results.totals:
        return [
            _compared(
                results,
                f"By {noun}: {measure.label}",
                noun,
                subjects,
                [Figure(topic, name, subject) for subject in subjects],
                Role.AGAINST,
            )
            for name, measure in measures.items()
        ]
    shown = [(tested, name, measure.label) for name, measure in measures.items()]
    if (default := results.totals.get(Role.BASELINE)) and topic is not Topic.SPACE:
        shown.insert(1, (default, next(iter(measures)), "on the default island"))
    rows = [
        [subject]
        + [
            estimate_text(totals.estimate(Figure(topic, name, subject)), measures[name].is_rate)
            for totals, name, _ in shown
        ]
        for subject in subjects
    ]
    return [Sheet(f"By {noun}", [noun, *(label for _, _, label in shown)], rows)]


def card_worth_sheets(results: Results) -> list[Sheet]:
    """With `--card-worth`, what changes when each card is left out."""
    rows = []
    for card, without in (results.card_worth or {}).items():
        clear = confirmed(without, Role.AGAINST)
        changes = (
            estimate_text(without.difference(figure, Role.AGAINST), figure.measure.is_rate, True)
            + f" {CLEAR}" * (figure in clear)
            for figure in MAIN_FIGURES
        )
        rows.append([str(card), *changes])
    headings = ["without", *(figure.measure.label for figure in MAIN_FIGURES)]
    heading = f"What changes without a card ({CLEAR} where fresh games confirmed it)"
    return [Sheet(heading, headings, rows)] if rows else []


def player_topics(results: Results) -> list[Topic]:
    """The topics about players to show: seats, and bots too if they are not all the same."""
    return [Topic.SEAT, Topic.BOT] if len(results.plan.bot_names) > 1 else [Topic.SEAT]


def hardest_cards_first(results: Results) -> list[str]:
    found = results.tested.measured(Topic.CARD, "playable")
    rates = {figure.subject: each.value for figure, each in found.items()}
    return sorted(results.tested.subjects(Topic.CARD), key=lambda card: rates.get(card, 2))


def heat_maps(results: Results, role: Role) -> list[HeatMap]:
    """Where treasure lay, in percent: one map of a board, or one of each side of a section."""
    content, found = results.plan.variants[role].content, results.totals[role].measured(Topic.SPACE)
    shares = {figure.subject: round(100 * each.value, 2) for figure, each in found.items()}
    if isinstance(content, Table):
        boards = {"": content.board}
    else:
        boards = {side.name: Board(side.island) for part in content.sections for side in part}
    return [
        HeatMap(
            f"side {side}" if side else "",
            board,
            {space: shares.get(space_subject(space, side)) for space in board.island.spaces},
        )
        for side, board in boards.items()
        if shares
    ]


def games_to_watch(results: Results) -> Iterator[tuple[Role, Oddity, str]]:
    """Each odd game with the command that replays it; of the default island, only failures."""
    for role, totals in results.totals.items():
        variant = results.plan.variants[role]
        for oddity in totals.oddities:
            if role is Role.TESTED:
                yield role, oddity, variant.command_for(oddity.deal)
            elif oddity.kind == FAILED or (role is Role.AGAINST and oddity.kind in UNFINISHED):
                named = oddity._replace(message=f"with {variant.name}: {oddity.message}")
                yield role, named, variant.command_for(oddity.deal)


def _compared(
    results: Results,
    heading: str,
    noun: str,
    labels: Sequence[str],
    figures: Sequence[Figure],
    role: Role | None,
) -> Sheet:
    headings = [noun, "this playtest"]
    rows = [
        [label, estimate_text(results.tested.estimate(figure), figure.measure.is_rate)]
        for label, figure in zip(labels, figures, strict=True)
    ]
    if role and figures:
        headings += [results.plan.variants[role].name, *["difference"] * (role is Role.AGAINST)]
        clear = set(confirmed(results, role))
        for row, figure in zip(rows, figures, strict=True):
            is_rate = figure.measure.is_rate
            row.append(estimate_text(results.totals[role].estimate(figure), is_rate))
            if role is Role.AGAINST:
                row.append(estimate_text(results.difference(figure, role), is_rate, signed=True))
            row[-1] += f" {CLEAR}" * (figure in clear)
    return Sheet(heading, headings, rows)
