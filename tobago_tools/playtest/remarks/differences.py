"""Remarks on differences from another variant. Their figures are those of the fresh games."""

from collections.abc import Iterator, Sequence

from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import confirmed, suspected
from tobago_tools.playtest.stats.estimates import estimate_text, value_text
from tobago_tools.playtest.stats.measures import SPREAD, Figure, Topic
from tobago_tools.playtest.stats.results import Results

MOST_DIFFERENCES = 5
MOST_NAMED = 5
WORTH_SAYING = 0.05
"""A huge run finds every tiny difference. From the default island, smaller ones are not said."""
MUCH_HARDER = 0.25


def where(results: Results, role: Role) -> str:
    if role is Role.BASELINE:
        return "on the default island"
    return f"with {results.plan.variants[role].name}"


def on_differences(results: Results, role: Role) -> list[str]:
    there = where(results, role)
    if role not in results.rechecks and suspected(results, role):
        return [f"The run stopped before fresh games could confirm that anything differs {there}."]
    if figures := confirmed(results, role):
        fresh = results.rechecks[role].fresh
        least = WORTH_SAYING if role is Role.BASELINE else 0
        notable = [figure for figure in figures if abs(_change(fresh, figure)) >= least]
        if said := list(_sentences(fresh, notable, there)):
            games = counted(fresh.tested.games, "fresh game")
            return [*said, f"Those differences were confirmed, and measured, in {games} of each."]
    if small := [figure.measure.label for figure in figures if figure.topic is Topic.GAME]:
        labels = listed(small, most=MOST_NAMED)
        return [f"The game plays much as it does {there}, with small differences in {labels}."]
    if figures:
        return [f"The game plays much as it does {there}, but for single figures: see --all."]
    return [f"As far as these games show, the game plays much as it does {there}."]


def _sentences(fresh: Results, figures: Sequence[Figure], there: str) -> Iterator[str]:
    # The measures are listed with those that a designer asks about first.
    of_game = [figure for figure in figures if figure.topic is Topic.GAME]
    of_game.sort(key=lambda figure: figure != SPREAD)
    for figure in of_game[:MOST_DIFFERENCES]:
        words = figure.measure.more if _change(fresh, figure) > 0 else figure.measure.less
        yield f"{words} than {there}: {_both(fresh, figure)}."
    if rest := of_game[MOST_DIFFERENCES:]:
        yield f"Also different from there: {listed(figure.measure.label for figure in rest)}."
    for figure in figures:
        if (figure.topic, figure.name) == (Topic.SEAT, "win_rate"):
            words = "more" if _change(fresh, figure) > 0 else "less"
            yield f"Seat {figure.subject} wins {words} than {there}: {_both(fresh, figure)}."
    playable = {each: _change(fresh, each) for each in figures if each.name == "playable"}
    if worse := [card for card, change in playable.items() if change < -MUCH_HARDER]:
        worse.sort(key=playable.__getitem__)
        cards = quoted((figure.subject for figure in worse), most=MOST_NAMED)
        yield f"Much harder to play than {there}: {cards}."


def _change(fresh: Results, figure: Figure) -> float:
    """The difference as a share of the larger figure."""
    ours, theirs = (totals.exactly(figure) for totals in fresh.totals.values())
    return float((ours - theirs) / max(ours, theirs))


def _both(fresh: Results, figure: Figure) -> str:
    is_rate = figure.measure.is_rate
    ours, theirs = (value_text(each.estimate(figure), is_rate) for each in fresh.totals.values())
    change = estimate_text(fresh.difference(figure, Role.AGAINST), is_rate, signed=True)
    return f"{ours} against {theirs}, a difference of {change}"
