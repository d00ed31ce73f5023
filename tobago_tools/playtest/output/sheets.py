"""The results as titles, tables and heat maps, shared by the terminal and the report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.texts import told
from tobago_tools.playtest.answers.spread import favoured_spaces, why_favoured
from tobago_tools.playtest.prose import MOST_NAMED, Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.columns import space_subject
from tobago_tools.playtest.stats.differences import MAIN_FIGURES, confirmed
from tobago_tools.playtest.stats.measures import MEASURES, SUBJECT_NOUNS, Figure, Topic
from tobago_tools.playtest.stats.oddities import FAILED, UNFINISHED, Oddity
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results

CLEAR = "*"


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class HeatMap:
    side: str
    board: Board
    heat: dict[Hex, float | None]


def title(results: Results, prose: Prose) -> str:
    return prose.say("title", island=told(results.plan.tested.title, prose.words))


def introduction(results: Results, prose: Prose) -> Iterator[str]:
    plan, played = results.plan, results.tested.games
    if results.stopped:
        stopped = "stopped" if played < plan.games else "stopped_later"
        yield prose.say(stopped, played=played, asked=plan.games)
    bots = prose.say("like_bots", count=len(plan.bots), bot=plan.bots[0])
    if len(plan.bot_names) > 1:
        bots = prose.say("rotating_bots", bots=prose.words.listed(plan.bots))
    content, own = plan.tested.content, prose.say("its_own")
    deck, rules = (told(it.name, prose.words) or own for it in (content.deck, content.rules))
    yield prose.say("played", count=played, bots=bots, deck=deck, rules=rules, seed=str(plan.seed))
    if any(variant.content.rules.house_rules for variant in plan.variants.values()):
        yield prose.say("house_rules")


def key(results: Results, prose: Prose) -> Iterator[str]:
    """What the tables leave unexplained."""
    yield from map(prose.say, ("intervals", "spread_key", "finished_only"))
    if default := results.totals.get(Role.BASELINE):
        island = prose.variant(results.plan, Role.BASELINE)
        yield prose.say("baseline_key", island=island, count=default.games)
    if results.yardstick:
        yield prose.say("confirmed_key", mark=CLEAR)


def game_sheet(results: Results, prose: Prose) -> Sheet:
    rows = {figure: prose.label(figure.name) for figure in results.tested.figures(Topic.GAME)}
    return _compared(results, prose, prose.say("a_game"), "", rows, results.yardstick)


def subject_sheets(results: Results, prose: Prose, topic: Topic) -> list[Sheet]:
    """One table of the topic's measures; with `--against`, one for each measure."""
    tested, noun = results.tested, SUBJECT_NOUNS[topic]
    heading, column = prose.say(f"by_{noun}"), prose.say(noun)
    subjects = hardest_cards_first(results) if topic is Topic.CARD else tested.subjects(topic)
    labels = {subject: prose.subject(results.plan, topic, subject) for subject in subjects}
    if Role.AGAINST in results.totals:
        return [
            _compared(
                results,
                prose,
                f"{heading}: {prose.label(name)}",
                column,
                {Figure(topic, name, subject): label for subject, label in labels.items()},
                Role.AGAINST,
            )
            for name in MEASURES[topic]
        ]
    shown = [(tested, name, prose.label(name)) for name in MEASURES[topic]]
    if (default := results.totals.get(Role.BASELINE)) and topic is not Topic.SPACE:
        there = prose.say("there", island=prose.variant(results.plan, Role.BASELINE))
        shown.insert(1, (default, next(iter(MEASURES[topic])), there))
    rows = []
    for subject, label in labels.items():
        cells = ((totals, Figure(topic, name, subject)) for totals, name, _ in shown)
        rows.append([label, *(prose.estimate(totals.estimate(it), it) for totals, it in cells)])
    return [Sheet(heading, [column, *(label for _, _, label in shown)], rows)]


def card_worth_sheets(results: Results, prose: Prose) -> list[Sheet]:
    """With `--card-worth`, what changes when each card is left out."""
    rows = []
    for card, without in (results.card_worth or {}).items():
        clear = confirmed(without, Role.AGAINST)
        changes = (
            prose.estimate(without.difference(figure, Role.AGAINST), figure, signed=True)
            + f" {CLEAR}" * (figure in clear)
            for figure in MAIN_FIGURES
        )
        rows.append([prose.card(card), *changes])
    headings = [prose.say("card"), *(prose.label(figure.name) for figure in MAIN_FIGURES)]
    return [Sheet(prose.say("without_a_card", mark=CLEAR), headings, rows)] if rows else []


def favourites(results: Results, prose: Prose) -> list[str]:
    return [why_favoured(each, results, prose) for each in favoured_spaces(results)[:MOST_NAMED]]


def requirement_reason(result: RequirementResult, prose: Prose) -> str:
    if not result.found:
        return prose.say("required_nothing", figure=result.figure)
    value = prose.estimate(result.found, result.figure)
    key = "required_close" if result.close else "required"
    return prose.say(key, figure=result.figure, value=value)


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
            side,
            board,
            {space: shares.get(space_subject(space, side)) for space in board.island.spaces},
        )
        for side, board in boards.items()
        if shares
    ]


def games_to_watch(results: Results, prose: Prose) -> Iterator[tuple[Role, Oddity, str, str]]:
    """Each odd game, in words and as a command; of the default island, only failures."""
    for role, totals in results.totals.items():
        for game in totals.oddities:
            said = game.message
            if game.kind != FAILED:
                said = prose.say(f"game_{game.kind.replace('-', '_')}", count=game.size)
            command = results.plan.variants[role].command_for(game.deal)
            if role is Role.TESTED:
                yield role, game, said, command
            elif game.kind == FAILED or (role is Role.AGAINST and game.kind in UNFINISHED):
                yield role, game, f"{prose.variant(results.plan, role)}: {said}", command


def _compared(
    results: Results,
    prose: Prose,
    heading: str,
    column: str,
    labels: Mapping[Figure, str],
    role: Role | None,
) -> Sheet:
    headings = [column, prose.say("this_playtest")]
    rows = [[labels[it], prose.estimate(results.tested.estimate(it), it)] for it in labels]
    if role and labels:
        headings.append(prose.variant(results.plan, role))
        if role is Role.AGAINST:
            headings.append(prose.say("difference"))
        clear = set(confirmed(results, role))
        for row, figure in zip(rows, labels, strict=True):
            row.append(prose.estimate(results.totals[role].estimate(figure), figure))
            if role is Role.AGAINST:
                row.append(prose.estimate(results.difference(figure, role), figure, signed=True))
            row[-1] += f" {CLEAR}" * (figure in clear)
    return Sheet(heading, headings, rows)
