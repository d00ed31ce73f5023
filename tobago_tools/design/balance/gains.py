"""Which changes helped beyond noise, in games of the new table against the original."""

from dataclasses import replace

from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among, difference
from tobago_tools.playtest.stats.measures import MEASURES, SPREAD, Figure, Topic
from tobago_tools.playtest.stats.results import Results, Totals

UNFINISHED = Figure(Topic.GAME, "unfinished")


def helpful(tweaks: Tweaks, measured: Results) -> Tweaks:
    """Only those of the tweaks whose gain the games show."""
    if min(totals.finished for totals in measured.totals.values()) < FEWEST_GAMES:
        return Tweaks()
    if not _seats_gained(measured):
        tweaks = replace(tweaks, start_gold=None, start_amulets=None)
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


def _seats_gained(measured: Results) -> bool:
    """Whether the worst seat is nearer its share, and some seat moved that way beyond noise."""
    seats = measured.tested.figures(Topic.SEAT, "win_rate")

    def errors(totals: Totals) -> list[float]:
        return [float(totals.exactly(seat)) - 1 / len(seats) for seat in seats]

    before, after = errors(measured.totals[Role.AGAINST]), errors(measured.tested)
    moves = (measured.difference(s, Role.AGAINST, confidence_among(len(seats))) for s in seats)
    return max(map(abs, after)) < max(map(abs, before)) and any(
        move and move.excludes(0) and move.value * error < 0
        for move, error in zip(moves, before, strict=True)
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
