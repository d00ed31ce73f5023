"""Remarks on the cards: those that clog hands, and what changes without one."""

from collections.abc import Iterator

from tobago_tools.model.words import listed
from tobago_tools.playtest.remarks.differences import MOST_NAMED
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import MAIN_FIGURES, confirmed
from tobago_tools.playtest.stats.estimates import confidence_among, estimate_text
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Results, Totals

CLOGGING = 0.1
"""A card clogs hands if it is playable on this many fewer of the turns than the deck's cards."""
_MOST_CARDS = 3


def usually_playable(totals: Totals) -> float:
    """How often a card in hand can be played, over the whole deck."""
    cards = [totals.sums[figure] for figure in totals.figures(Topic.CARD, "playable")]
    return sum(card.amount for card in cards) / max(sum(card.base for card in cards), 1)


def clogging_cards(totals: Totals) -> list[Figure]:
    """The `playable` figures of the cards that clog hands beyond noise, worst first."""
    confidence = confidence_among(len(totals.subjects(Topic.CARD)))
    limit = usually_playable(totals) - CLOGGING
    strict = totals.measured(Topic.CARD, "playable", confidence)
    return sorted((card for card in strict if strict[card].high < limit), key=totals.exactly)


def on_clogging(totals: Totals) -> Iterator[str]:
    if clogging := clogging_cards(totals):
        cards = (f"'{card.subject}' ({float(totals.exactly(card)):.0%})" for card in clogging)
        yield (
            f"A card in hand is playable on {usually_playable(totals):.0%} of turns, but hands are"
            f" clogged by {listed(cards, most=MOST_NAMED)}."
        )


def on_worth(results: Results) -> Iterator[str]:
    if results.card_worth is None or results.stopped:
        return
    if not results.card_worth:
        yield "No card can be left out: the deck would be too small for the hands."
        return
    said = [sentence for figure in MAIN_FIGURES for sentence in _on_figure(results, figure)]
    yield from said or ["No single card's absence was shown to change the game."]


def _on_figure(results: Results, figure: Figure) -> Iterator[str]:
    changes = [
        (card, change)
        for card, without in (results.card_worth or {}).items()
        if figure in confirmed(without, Role.AGAINST)
        and (change := without.rechecks[Role.AGAINST].fresh.difference(figure, Role.AGAINST))
    ]
    changes.sort(key=lambda each: -abs(each[1].value))
    for words, sign in ((figure.measure.more, 1), (figure.measure.less, -1)):
        if cards := [
            f"without '{card}': {estimate_text(change, figure.measure.is_rate, signed=True)}"
            for card, change in changes
            if change.value * sign > 0
        ]:
            yield f"{words} {'; '.join(cards[:_MOST_CARDS])}{_and_more(len(cards) - _MOST_CARDS)}."


def _and_more(cards: int) -> str:
    return f"; and without {cards:,} more" if cards > 0 else ""
