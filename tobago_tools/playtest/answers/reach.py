"""Whether any part of the island is out of reach, or never used."""

from collections.abc import Iterator

from tobago_tools.checks.roads import check_connected
from tobago_tools.model.content import Table
from tobago_tools.model.island import Island
from tobago_tools.model.sections import Sections
from tobago_tools.playtest.answers import steps
from tobago_tools.playtest.answers.answer import Answer, Verdict, too_few_games, undecided
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.columns import space_subject
from tobago_tools.playtest.stats.measures import Topic
from tobago_tools.playtest.stats.results import Results, Totals

MISSED = 20
"""A space is unused if it had no treasure where an even share would have been this many."""
LARGE_PART = 0.125
"""The published islands have unused corners too, but smaller than this share of the land."""


def on_reach(results: Results, prose: Prose) -> Answer:
    tested, content = results.tested, results.plan.tested.content
    if stranded := cut_off(content):
        sentence = prose.say("reach_cut_off", spaces=prose.some(stranded))
        step = steps.Step(prose.say("join_land"))
        return Answer("reach", Verdict.PROBLEM, sentence, prose.say("reach_no_way"), step)
    if early := too_few_games("reach", results, prose):
        return early
    empty, unused = _empty_spaces(tested, 0), unused_spaces(tested)
    if part := next(_large_parts(content, unused), None):
        sentence = prose.say("reach_unused", spaces=prose.some(part))
        step = steps.analyze(results, prose)
        return Answer("reach", Verdict.PROBLEM, sentence, prose.say("reach_alike"), step)
    if part := next(_large_parts(content, empty), None):
        sentence = prose.say("reach_undecided", spaces=prose.some(part))
        return undecided("reach", sentence, results, prose)
    harmless = prose.say("reach_odd_spaces", spaces=prose.some(unused)) if unused else ""
    return Answer("reach", Verdict.GOOD, prose.say("reach_good"), harmless)


def cut_off(content: Table | Sections) -> list[str]:
    """The spaces that no car can drive to from the main island."""
    if isinstance(content, Table):
        findings = check_connected(content.board, content.rules)
        return [str(at) for finding in findings for at in finding.spaces]
    origins = (
        laid.origins[at]
        for name, laid in content.assemblies.items()
        for finding in check_connected(content.table(name).board, content.rules)
        for at in finding.spaces
    )
    return list(dict.fromkeys(space_subject(at, side) for side, at in origins))


def unused_spaces(totals: Totals) -> list[str]:
    return _empty_spaces(totals, MISSED)


def _empty_spaces(totals: Totals, missed: int) -> list[str]:
    sums = {figure.subject: totals.sums[figure] for figure in totals.figures(Topic.SPACE)}
    even = totals.even_share
    return [name for name, it in sums.items() if not it.amount and it.base * even >= missed]


def _large_parts(content: Table | Sections, names: list[str]) -> Iterator[list[str]]:
    """Among these spaces, each whole islet or region, and each large patch."""
    if isinstance(content, Table):
        islands, size = {"": content.board.island}, len(content.board.island.spaces)
    else:
        islands = {side.name: side.island for part in content.sections for side in part}
        size = max(len(laid.island.spaces) for laid in content.assemblies.values())
    for side, island in islands.items():
        among = {at: island.letters[at] for at in island.spaces if space_subject(at, side) in names}
        wholes = () if side else (*island.land_masses, *island.region_hexes.values())
        patches = Island.from_letters(among, island.legend).land_masses if among else ()
        parts = (
            *(whole for whole in wholes if among.keys() >= {*whole}),
            *(patch for patch in patches if len(patch) >= LARGE_PART * size),
        )
        yield from ([space_subject(at, side) for at in part] for part in parts)
