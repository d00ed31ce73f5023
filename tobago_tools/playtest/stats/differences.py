"""Which figures differ between two variants: suspected in one set of games, confirmed in another.

Among a hundred figures, five stray outside their 95% intervals by luck. So a suspicion is held to
a confidence that allows for their number, and then has to come true in games with fresh seeds.
"""

from collections.abc import Sequence

from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Results

MAIN_FIGURES = tuple(
    Figure(Topic.GAME, name)
    for name in ("spread", "turns", "clues_per_treasure", "blocked_turns", "unfinished")
)
"""How a game plays, in brief: what is compared without a card, and after balancing."""


def suspected(results: Results, role: Role) -> list[Figure]:
    """The figures that seem to differ from the other variant's."""
    # Another island's C4 has nothing to do with this one's.
    topics = [topic for topic in Topic if (role, topic) != (Role.BASELINE, Topic.SPACE)]
    by_topic = [results.tested.figures(topic) for topic in topics]
    return [each for some in by_topic for each in beyond_noise(results, role, some, len(some))]


def suspected_of_card(without: Results, cards: int) -> list[Figure]:
    """The figures that seem to change without one of so many cards."""
    return beyond_noise(without, Role.AGAINST, MAIN_FIGURES, cards * len(MAIN_FIGURES))


def confirmed(results: Results, role: Role) -> list[Figure]:
    """The suspected figures that differed the same way in the fresh games."""
    if role not in results.rechecks:
        return []
    figures, fresh = results.rechecks[role]
    return [
        figure
        for figure in beyond_noise(fresh, Role.AGAINST, figures)
        if _is_higher(results, role, figure) == _is_higher(fresh, Role.AGAINST, figure)
    ]


def beyond_noise(
    results: Results, role: Role, figures: Sequence[Figure], among: int = 1
) -> list[Figure]:
    """Those of `figures` that differ in these games, allowing for looking at `among` figures."""
    if min(results.tested.games, results.totals[role].games) < FEWEST_GAMES:
        return []
    confidence = confidence_among(among)
    return [
        figure
        for figure in figures
        if (found := results.difference(figure, role, confidence)) and found.excludes(0)
    ]


def _is_higher(results: Results, role: Role, figure: Figure) -> bool:
    return results.tested.exactly(figure) > results.totals[role].exactly(figure)
