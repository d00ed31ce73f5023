"""Which changes helped beyond noise, in games of the new table against the original."""

from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among, difference
from tobago_tools.playtest.stats.measures import MEASURES, SPREAD, Figure, Topic
from tobago_tools.playtest.stats.results import Results, Totals
from tobago_tools.playtest.stats.verdicts import TOLERANCE

UNFINISHED = Figure(Topic.GAME, "unfinished")
LEAST_FAIRER = 0.01


def helpful(tweaks: Tweaks, measured: Results, start_helps: bool) -> Tweaks:
    """Only those of the tweaks whose gain the games show."""
    if min(totals.finished for totals in measured.totals.values()) < FEWEST_GAMES:
        return Tweaks()
    if not start_helps:
        tweaks = tweaks.without_start
    if _rose(measured, UNFINISHED):
        return replace(tweaks, repaints={}, swaps={})
    return replace(
        tweaks,
        repaints=tweaks.repaints if _rose(measured, SPREAD) else {},
        swaps={old: new for old, new in tweaks.swaps.items() if _card_gained(measured, old, new)},
    )


def _rose(measured: Results, figure: Figure) -> bool:
    change = measured.difference(figure, Role.AGAINST)
    return change is not None and change.low > 0


def is_fairer(measured: Results) -> bool:
    """Whether the worst seat is a point nearer its share, and one moved that way beyond noise."""
    before, after = (_errors(measured.totals[role]) for role in (Role.AGAINST, Role.TESTED))
    is_nearer = _worst(after) <= _worst(before) - LEAST_FAIRER
    return is_nearer and _moved(measured, [-error for error in before])


def makes_up(measured: Results, without_start: Results) -> bool:
    """Whether the new hexes and cards harm the seats by themselves, and not with the start."""
    is_better = _worst(_errors(measured.tested)) < _worst(_errors(without_start.tested)) - TOLERANCE
    return is_better and is_much_less_fair(without_start)


def is_much_less_fair(measured: Results) -> bool:
    """Whether the worst seat is over 3 points further from its share, beyond noise."""
    before, after = (_errors(measured.totals[role]) for role in (Role.AGAINST, Role.TESTED))
    return _worst(after) > _worst(before) + TOLERANCE and _moved(measured, after)


def _errors(totals: Totals) -> list[float]:
    return [seat.amount / max(seat.base, 1) - 1 / len(totals.wins) for seat in totals.wins]


def _worst(errors: Sequence[float]) -> float:
    return max(map(abs, errors))


def _moved(measured: Results, ways: Sequence[float]) -> bool:
    """Whether some seat's wins moved, beyond noise, with the sign of its entry in `ways`."""
    seats = measured.tested.figures(Topic.SEAT, "win_rate")
    moves = (measured.difference(s, Role.AGAINST, confidence_among(len(seats))) for s in seats)
    return any(
        move and move.excludes(0) and move.value * way > 0
        for move, way in zip(moves, ways, strict=True)
    )


def _card_gained(measured: Results, old: Clue, new: Clue) -> bool:
    """Whether the new card is more often playable than the old one was, or more often played."""
    original = measured.plan.variants[Role.AGAINST].content
    assert isinstance(original, Table)
    # The plays of another copy of a card cannot be told from those of the first.
    names = ["playable"] if new in original.deck.clues else MEASURES[Topic.CARD]
    for name in names:
        after = measured.tested.estimate(Figure(Topic.CARD, name, str(new)))
        before = measured.totals[Role.AGAINST].estimate(Figure(Topic.CARD, name, str(old)))
        if after and before and difference(after, before).low > 0:
            return True
    return False
