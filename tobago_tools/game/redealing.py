"""Dealing afresh whatever one player cannot know, so that a bot can look ahead without peeking."""

from collections.abc import Iterable
from itertools import compress
from typing import TypeVar

from tobago_tools.game.luck import CURSE, Luck
from tobago_tools.game.phases import PLACING, SHARING
from tobago_tools.game.pieces import Pile, Treasure
from tobago_tools.game.state import State
from tobago_tools.model.chance import Stream

Card = TypeVar("Card")


def seen_by(treasure: Treasure, seat: int) -> Pile:
    return tuple(compress(treasure.drawn, map(seat.__eq__, treasure.owners)))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """`cards` with one copy removed for each card of `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def redeal(game: State, seat: int, chance: Stream) -> State:
    """A copy of the game that depends only on what `seat` knows, and on `chance`."""
    twin = game.copy()
    twin.luck = Luck(chance.below(1 << 48))
    if game.phase != PLACING:
        _redeal_clues(twin, seat, chance)
        _redeal_treasure(twin, seat, chance)
    return twin


def _redeal_clues(game: State, seat: int, chance: Stream) -> None:
    others = [other for other in range(game.setup.players) if other != seat]
    hidden = sum((game.hands[other] for other in others), game.pile + game.discards)
    cards = tuple(chance.shuffled(sorted(hidden)))
    for other in others:
        count = len(game.hands[other])
        game.set_hand(other, cards[:count])
        cards = cards[count:]
    game.pile, game.discards = cards[: len(game.pile)], cards[len(game.pile) :]
    if game.player != seat and not game.legal_actions() and not game.reason:
        # Another player's new hand cannot restart the map that their real one could.
        game.phase, game.player = game.resume, game.mover


def _redeal_treasure(game: State, seat: int, chance: Stream) -> None:
    rules, sharing = game.setup.rules, game.phase == SHARING
    treasures = [*game.raised, *[(game.treasure, game.turned)] * sharing]
    # For each treasure and then the deck: the cards known to be among those not turned up.
    known = [without(seen_by(t, seat), t.cards[:turned]) for t, turned in treasures] + [[]]
    sizes = [len(t.cards) for t, _ in treasures] + [len(game.treasure_deck)]
    shown = [t.cards[:turned] for t, turned in treasures] + [()]
    accounted = [card for cards in (*known, *shown) for card in cards]

    # A curse that nobody has shown lies in any unknown place below the deck's safe top.
    places, depth = [], 0
    for number, size in enumerate(sizes):
        depth += size
        sure = (*known[number], *shown[number])
        unsafe = min(depth, len(rules.gold_cards) + rules.curses) - max(
            depth - size, min(rules.safe_cards, len(rules.gold_cards))
        )
        places += [number] * min(size - len(sure), unsafe - sure.count(CURSE))
    for number in chance.shuffled(places)[: rules.curses - accounted.count(CURSE)]:
        known[number].append(CURSE)

    # The last treasure may need more gold than was never seen: it was made up from discards.
    in_play = [card for cards in game.gold for card in cards]
    if sharing:
        in_play += [shown[-2][-1], *known[-2]]
    spare = without(rules.gold_cards, in_play)
    unseen = without(spare, without(accounted, in_play))
    gold = chance.shuffled(without(spare, unseen)) + chance.shuffled(unseen)

    def filled(number: int) -> list[int]:
        missing = sizes[number] - len(shown[number]) - len(known[number])
        return known[number] + [gold.pop() for _ in range(missing)]

    deck = sorted(filled(-1), key=lambda card: card == CURSE)
    safe = max(rules.safe_cards - sum(sizes[:-1]), 0)
    game.treasure_deck = (*deck[:safe], *chance.shuffled(deck[safe:]))
    if sharing:
        cards = (*shown[-2], *chance.shuffled(filled(-2)))
        game.treasure = _as_seen(game.treasure, cards, seat, chance)
    game.discarded_gold = tuple(sorted(gold))

    # Past treasures only feed memories, so any gold will do for their unknown cards.
    past = []
    for number, (treasure, turned) in enumerate(game.raised):
        cards = (*shown[number], *known[number])
        cards += tuple(chance.choice(rules.gold_cards) for _ in range(sizes[number] - len(cards)))
        past.append((_as_seen(treasure, cards, seat, chance), turned))
    game.raised = tuple(past)
    if past and not sharing:
        game.treasure = past[-1][0]


def _as_seen(treasure: Treasure, cards: Pile, seat: int, chance: Stream) -> Treasure:
    """The treasure with new cards, of which `seat` saw the same as before."""
    own = list(seen_by(treasure, seat))
    rest = chance.shuffled(without(cards, own))
    owners = (*treasure.owners, None)[: len(cards)]
    drawn = tuple(own.pop(0) if owner == seat else rest.pop() for owner in owners)
    return treasure._replace(drawn=drawn, cards=cards)
