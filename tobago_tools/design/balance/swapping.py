"""For `cards`: swap each card that clogs hands, or is hardly ever played, for a useful one."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from tobago_tools.design.balance.trials import SEARCH_SEEDS, Trials
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.candidates import plain_clues
from tobago_tools.model.content import Table
from tobago_tools.model.progress import tracked
from tobago_tools.playtest.run.dispatch import play_plan
from tobago_tools.playtest.stats.weak_cards import USELESS, WEAK

USEFUL = (0.2, 0.7)
"""A card that is true on such a share of the island nearly always fits a map, and narrows it."""
_PLACEMENTS = 5


def better_cards(trials: Trials, tweaks: Tweaks, most: int) -> Iterator[Tweaks]:
    """Yield the tweaks with one more card swapped each time, up to `most` with their copies."""
    table = tweaks.applied(trials.original)
    plan = trials.plan(trials.games // 2, SEARCH_SEEDS, table)
    totals = play_plan(plan, trials.workers, "Trying the cards").tested
    shown = (*USELESS.shown_by(totals, table.deck), *WEAK.shown_by(totals, table.deck))
    weak = [*dict.fromkeys(plan.tested.card_named[figure.subject] for figure in shown)]
    useful = [card for card in _useful_cards(table) if card not in weak]
    for card in tracked(weak, "Swapping cards"):
        table = tweaks.applied(trials.original)
        if tweaks.cards_swapped(trials.original) + table.deck.cards.count(card) > most:
            tweaks = replace(tweaks, too_many=(*tweaks.too_many, card))
            yield tweaks
        elif swap := next(_swaps(trials, table, card, useful), None):
            tweaks = replace(tweaks, swaps={**tweaks.swaps, **swap.swaps})
            yield tweaks


def _swaps(trials: Trials, table: Table, weak: Clue, useful: list[Clue]) -> Iterator[Tweaks]:
    """The sound swaps: for a new card about the same thing, any new card, or another copy."""
    new = [card for card in useful if card not in table.deck.clues]
    akin = [card for card in new if card.names_any(weak.names)]
    rest = [card for card in new if card not in akin]
    for cards in filter(None, (akin, rest, [card for card in useful if card not in new])):
        for swap, *_ in trials.ranked(table, [Tweaks(swaps={weak: card}) for card in cards])[:4]:
            if trials.is_sound(swap.applied(table)):
                yield swap


def _useful_cards(table: Table) -> list[Clue]:
    """Of the deck's cards and the plain ones, those that are true on a useful share of the land."""
    boards = [Masks(place_landmarks(table.board, table.rules, n)) for n in range(_PLACEMENTS)]
    island = table.board.island
    by_meaning: dict[tuple[int, ...], Clue] = {}
    for card in (*table.deck.clues, *plain_clues(table.board.vocabulary)):
        is_tied = any(island.is_tied(*target) for target in card.targets)
        masks = tuple(board.of_clue(card) for board in boards)
        share = fmean(mask.bit_count() for mask in masks) / len(island.spaces)
        if USEFUL[0] <= share <= USEFUL[1] and not is_tied:
            by_meaning.setdefault(masks, card)
    return list(by_meaning.values())
