"""A playtest of a table that is in no file, such as the editor's draft, in brief."""

from collections.abc import Collection
from dataclasses import dataclass

from tobago_tools.bots.registry import seat_names
from tobago_tools.checks.table import require_playable
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.playtest.answers import answers
from tobago_tools.playtest.answers.answer import Answer
from tobago_tools.playtest.output.sheets import heat_maps, introduction
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Plan, Role, Variant
from tobago_tools.playtest.run.rounds import run_playtest
from tobago_tools.playtest.run.workers import THIS_PROCESS, Workers
from tobago_tools.playtest.stats.estimates import Estimate
from tobago_tools.playtest.stats.measures import Topic


@dataclass(frozen=True)
class Summary:
    """`heat` is each space's share of the treasures in percent; empty if no game finished."""

    introduction: str
    answers: list[Answer]
    players: int
    win_rates: list[Estimate]
    heat: dict[Hex, float | None]


def playtest_table(
    table: Table,
    *,
    seed: int,
    games: int = 1000,
    players: int = 4,
    until_sure: bool = False,
    workers: Workers = THIS_PROCESS,
    allowed: Collection[str] = (),
) -> Summary:
    """Let scripted bots play, as in `playtest_table(table, seed=1).answers`.

    Raises ContentError if the table cannot be played.
    """
    bots = seat_names(players=players, rules=table.rules)
    require_playable(table, players, allowed=allowed)
    plan = Plan({Role.TESTED: Variant(table)}, bots, games, seed, until_sure=until_sure)
    results, prose = run_playtest(plan, workers), Prose()
    return Summary(
        introduction=" ".join(
            (*introduction(results, prose), *map(prose.say, ("intervals", "bots_are_not_people")))
        ),
        players=players,
        answers=answers(results, prose),
        win_rates=[*results.tested.measured(Topic.SEAT, "win_rate").values()],
        heat=next((each.heat for each in heat_maps(results, Role.TESTED)), {}),
    )
