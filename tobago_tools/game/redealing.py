"""Dealing afresh whatever one player cannot know, so that a bot can look ahead without peeking."""

from collections.abc import Iterable
from typing import TypeVar

from tobago_tools.game.luck import Luck
from tobago_tools.game.phases import PLACING, SHARING
from tobago_tools.game.pieces import Treasure
from tobago_tools.game.state import State
from tobago_tools.model.chance import Stream
from tobago_tools.model.treasures import CURSE, Cards

Card = TypeVar("Card")


def seen_by(treasure: Treasure, seat: int) -> Cards:
    """The cards of a treasure that were shown to a player, one for each of their roses."""
    seen: Cards = ()
    at, owners = -1, treasure.owners
    for _ in range(owners.count(seat)):
        at = owners.index(seat, at + 1)
        seen += treasure.drawn[at : at + 1]  # the last treasure may be short of cards
    return seen


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """`cards` with one copy removed for each card of `gone` that is among them."""
    left = [*cards]
    for card in gone:
        if card in left:
            left.remove(card)
    return left


class _Recalled:
    """A treasure as one player knows it. `known` are cards seen but not turned up."""

    def __init__(self, treasure: Treasure, turned: int, seat: int) -> None:
        self.treasure, self.turned, self.size = treasure, turned, len(treasure.cards)
        self.shown, self.seen = treasure.cards[:turned], seen_by(treasure, seat)
        self.known = without(self.seen, self.shown)
        own_roses = [at for at, owner in enumerate(treasure.owners) if owner == seat]
        self._seen_at = list(zip(own_roses, self.seen, strict=False))

    def with_cards(self, cards: Cards, chance: Stream) -> Treasure:
        """The treasure with new cards, of which the player saw the same as before."""
        drawn = chance.shuffled(without(cards, self.seen) if self.seen else cards)
        drawn.reverse()
        for at, card in self._seen_at:
            drawn.insert(at, card)
        treasure_map, space, owners, _, _ = self.treasure
        return Treasure(treasure_map, space, owners, tuple(drawn), cards)


class Redealer:
    """Deals copies of a game that depend only on what `seat` knows of it, and on chance."""

    def __init__(self, game: State, seat: int) -> None:
        self._game, self._seat = game.copy(), seat
        self._others = [other for other in range(game.setup.players) if other != seat]
        self._clues = sorted(sum((game.hands[o] for o in self._others), game.pile + game.discards))
        self._past = [_Recalled(treasure, turned, seat) for treasure, turned in game.raised]
        self._open = _Recalled(game.treasure, game.turned, seat) if game.phase == SHARING else None
        treasures = [*self._past, self._open] if self._open else self._past
        rules = game.setup.rules
        self._gold_cards = rules.gold_cards

        accounted = [card for each in treasures for card in (*each.known, *each.shown)]
        self._lost_curses = rules.curses - accounted.count(CURSE)
        self._curse_places = self._places_for_curses(treasures)
        self._known = [*(each.known for each in treasures), []]  # the last is the deck's
        self._safe = max(rules.safe_cards - sum(each.size for each in treasures), 0)

        # The last treasure may need more gold than was never seen: it was made up from discards.
        in_play = [card for cards in game.gold for card in cards]
        if self._open:
            in_play += [self._open.shown[-1], *self._open.known]
        spare = without(self._gold_cards, in_play)
        self._unseen_gold = without(spare, without(accounted, in_play))
        self._seen_gold = without(spare, self._unseen_gold)

    def deal(self, chance: Stream) -> State:
        twin = self._game.copy()
        twin.luck = Luck(chance.below(1 << 48))
        if twin.phase != PLACING:
            self._deal_clues(twin, chance)
            self._deal_treasure(twin, chance)
        return twin

    def _places_for_curses(self, treasures: list[_Recalled]) -> list[int]:
        """For each unknown card below the deck's safe top, the number of its treasure or deck."""
        rules, gold = self._game.setup.rules, len(self._gold_cards)
        piles = [(each.size, (*each.known, *each.shown)) for each in treasures]
        places, depth = [], 0
        for number, (size, sure) in enumerate([*piles, (len(self._game.treasure_deck), ())]):
            top, depth = max(depth, min(rules.safe_cards, gold)), depth + size
            unsafe = min(depth, gold + rules.curses) - top
            places += [number] * min(size - len(sure), unsafe - sure.count(CURSE))
        return places

    def _deal_clues(self, game: State, chance: Stream) -> None:
        cards = tuple(chance.shuffled(self._clues))
        for other in self._others:
            count = len(game.hands[other])
            game.set_hand(other, cards[:count])
            cards = cards[count:]
        game.pile, game.discards = cards[: len(game.pile)], cards[len(game.pile) :]
        if game.player != self._seat and not game.legal_actions() and not game.reason:
            # Another player's new hand cannot restart the map that their real one could.
            game.phase, game.player = game.resume, game.mover

    def _deal_treasure(self, game: State, chance: Stream) -> None:
        known = self._known[:]
        for number in chance.shuffled(self._curse_places)[: self._lost_curses]:
            known[number] = [*known[number], CURSE]
        gold = chance.shuffled(self._seen_gold) + chance.shuffled(self._unseen_gold)

        curses = known[-1]
        deck = _popped(gold, len(game.treasure_deck) - len(curses)) + curses
        game.treasure_deck = (*deck[: self._safe], *chance.shuffled(deck[self._safe :]))
        if now := self._open:
            unturned = known[-2] + _popped(gold, now.size - now.turned - len(known[-2]))
            game.treasure = now.with_cards((*now.shown, *chance.shuffled(unturned)), chance)
        game.discarded_gold = tuple(sorted(gold))

        # Past treasures only feed memories, so any gold will do for their unknown cards.
        game.raised = ()
        for number, past in enumerate(self._past):
            cards = (*past.shown, *known[number])
            while len(cards) < past.size:
                cards += (chance.choice(self._gold_cards),)
            game.raised += ((past.with_cards(cards, chance), past.turned),)
        if game.raised and not now:
            game.treasure = game.raised[-1][0]


def _popped(cards: list[Card], count: int) -> list[Card]:
    return [cards.pop() for _ in range(count)]
