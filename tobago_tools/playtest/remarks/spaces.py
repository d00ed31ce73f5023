"""Remarks on where treasure lies, and why."""

from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex, parse_space
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.playtest.remarks.differences import MOST_NAMED
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among, estimate_text
from tobago_tools.playtest.stats.measures import SPREAD, TREASURES, Topic
from tobago_tools.playtest.stats.results import Results, Totals
from tobago_tools.playtest.stats.short_chains import Chain, ShortChains

HOT = 3
"""A space is favoured with more than this many times an even share of the treasures."""
MISSED = 10
"""A space is barren if it had no treasure where an even share would have been this many."""
MOST_EXPLAINED = 3


class Favoured(NamedTuple):
    """A favoured space and its shortest chains; for a section's, on the `island` named."""

    subject: str
    share: float
    chains: list[Chain]
    island: str = ""


def favoured_spaces(results: Results) -> list[Favoured]:
    """The spaces that get far more than an even share beyond noise, most favoured first."""
    tested, content = results.tested, results.plan.variants[Role.TESTED].content
    if tested.finished < FEWEST_GAMES:
        return []
    limit, confidence = (
        HOT * _even_share(tested),
        confidence_among(len(tested.figures(Topic.SPACE))),
    )
    favoured = []
    for figure, found in tested.measured(Topic.SPACE, confidence=confidence).items():
        if found.low > limit:
            island, table, space = _laid_out(content, figure.subject)
            chains = ShortChains(table).shortest(space)
            favoured.append(Favoured(figure.subject, found.value, chains, island))
    return sorted(favoured, key=lambda space: -space.share)


def on_spaces(results: Results) -> Iterator[str]:
    tested, even = results.tested, _even_share(results.tested)
    if favoured := favoured_spaces(results):
        spaces = (f"{space.subject} ({space.share:.1%})" for space in favoured)
        yield (
            f"Treasure favours {listed(spaces, most=MOST_NAMED)}; an even share is {even:.1%}."
            f" {_the_games_own(results)}"
        )
        if reasons := [_why(space) for space in favoured[:MOST_EXPLAINED] if space.chains]:
            usual = _usual_pairs(results.plan.variants[Role.TESTED].content)
            yield f"Which spaces they are is this island's own. {' '.join((*reasons, *usual))}"
    barren = [
        figure.subject
        for figure in tested.figures(Topic.SPACE)
        if not tested.sums[figure].amount and tested.sums[figure].base * even >= MISSED
    ]
    if barren:
        yield (
            f"None of {counted(tested.sums[TREASURES].amount, 'treasure')} lay on"
            f" {listed(barren, most=2 * MOST_NAMED)}."
            " `tobago analyze` tells which spaces of an island can ever hold one."
        )


def _even_share(totals: Totals) -> float:
    chances = sum(totals.sums[figure].base for figure in totals.figures(Topic.SPACE))
    return totals.sums[TREASURES].amount / max(1, chances)


def _the_games_own(results: Results) -> str:
    there = ""
    if (default := results.totals.get(Role.BASELINE)) and (spread := default.estimate(SPREAD)):
        there = f", and {estimate_text(spread, False)} on the default island"
    return (
        "Having favourites is the game's own, since treasure ends up where few cards suffice:"
        f" the spread is {estimate_text(results.tested.estimate(SPREAD), False)} here{there}."
    )


def _why(space: Favoured) -> str:
    first = space.chains[0]
    kind = {1: "card", 2: "pair", 3: "trio"}[len(first)]
    chains = counted(len(space.chains), kind) + " of cards" * (len(first) > 1)
    such_as = ", such as" if len(space.chains) > 1 else ":"
    on = f" on island {space.island}" if space.island else ""
    return f"{space.subject} is singled out{on} by {chains}{such_as} {quoted(first, 'with')}."


def _usual_pairs(content: Table | Sections) -> Iterator[str]:
    if isinstance(content, Table):
        chains, spaces = ShortChains(content), content.board.island.spaces
        usual = median_low(len(chains.of_length(space, 2)) for space in spaces)
        yield f"The typical space has {counted(usual, 'pair') if usual else 'no pair of its own'}."


def _laid_out(content: Table | Sections, subject: str) -> tuple[str, Table, Hex]:
    """An island that has the space: its name if it is made of sections, its table and the hex."""
    side, _, name = subject.rpartition(":")
    if isinstance(content, Table):
        return "", content, parse_space(name)
    origin = (side, parse_space(name))
    return next(
        (island, content.table(island), space)
        for island, laid in content.assemblies.items()
        for space in laid.origins
        if laid.origins[space] == origin
    )
