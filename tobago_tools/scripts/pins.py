"""Checks a script's pinned cars and cards, and makes the game's shuffles follow them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.game.luck import Luck
from tobago_tools.game.redealing import without
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Script
from tobago_tools.model.findings import Finding, Subject
from tobago_tools.model.rules import Rules
from tobago_tools.model.treasures import CURSE, Cards, CardWord, TreasureCard
from tobago_tools.model.words import closest, counted, listed, suggestion

_Piles = list[tuple[Subject, Sequence[Clue]]]


class ScriptFaultError(Exception):
    """Stops a script. Without a subject, the fault is in the step being played."""

    def __init__(self, code: str, message: str, mend: str, *about: Subject) -> None:
        self.finding = Finding(code, message, mend, about=about)


def _bad_pin(message: str, mend: str, *about: Subject) -> Finding:
    return Finding("bad-pin", message, mend, about=about)


def check_pins(script: Script) -> list[Finding]:
    return [*_seats(script), *_clue_cards(script), *_treasure_cards(script)]


def _seats(script: Script) -> Iterator[Finding]:
    players, table = script.players, script.table
    given = {"car": len(script.cars), "hand": len(script.hands), "bot": len(script.bots)}
    for noun, count in given.items():
        if count > players or (noun == "bot" and 1 < count < players):
            message = f"{counted(count, noun)} for {players} players"
            yield _bad_pin(message, f"list one {noun} for each player", (f"{noun}s",))
    for seat, car in enumerate(script.cars):
        if car not in table.board.island.letters:
            yield _bad_pin(
                f"a car starts on land, and {car} is {table.board.island.describe(car)}",
                "move it",
                ("car", seat),
            )
    for seat, name in enumerate(script.bots):
        if name not in BUILT_IN:
            mend = "name your own bot with --bots" if ":" in name else suggestion(name, BUILT_IN)
            yield _bad_pin(f"'{name}' is not a bundled bot", mend, ("bot", seat))
    size = table.rules.hand_for(players)
    for seat, hand in enumerate(script.hands):
        if len(hand) > size:
            message = f"a hand is {counted(size, 'card')}, and this one has {len(hand)}"
            yield _bad_pin(message, "take some out", ("hand", seat))


def _clue_cards(script: Script) -> Iterator[Finding]:
    copies = Counter(script.table.deck.cards)
    dealt: _Piles = [
        *((("hand", seat), hand) for seat, hand in enumerate(script.hands)),
        (("pile",), script.clue_pile),
    ]
    reshuffled: list[_Piles] = [
        [(("reshuffle", number), pile)] for number, pile in enumerate(script.reshuffles)
    ]
    for piles in (dealt, *reshuffled):
        used: Counter[Clue] = Counter()
        for subject, pile in piles:
            for place, card in enumerate(pile):
                used[card] += 1
                if used[card] == copies[card] + 1:
                    yield _bad_pin(*_too_often(card, copies), (*subject, place), subject)


def _too_often(card: Clue, copies: Counter[Clue]) -> tuple[str, str]:
    if copies[card]:
        return f"the deck has only {copies[card]} of '{card}'", "pin each card once"
    return not_in_deck(card, copies)


def not_in_deck(card: Clue, cards: Iterable[Clue]) -> tuple[str, str]:
    guess = closest(str(card), map(str, cards), 0.8)
    mend = f"did you mean '{guess}'?" if guess else "name a card of the deck, or add this one to it"
    return f"the deck has no card '{card}'", mend


def _treasure_cards(script: Script) -> Iterator[Finding]:
    rules = script.table.rules
    safe = min(rules.safe_cards, len(rules.gold_cards))
    deck, used = Counter(rules.treasure_cards), Counter[TreasureCard]()
    for place, card in enumerate(map(rules.treasure_card, script.treasure_deck)):
        used[card] += 1
        if used[card] == deck[card] + 1:
            noun = f"'{card.name}' card" if card.name else f"{card}-gold card"
            what = counted(deck[card], "curse" if card == CURSE else noun)
            keys = "its copies" if card.name else "gold or curses"
            mend = f"take this one out, or change {keys} in the rules"
            yield _bad_pin(f"the treasure deck has {what}", mend, ("treasure", place))
        elif card == CURSE and place < safe:
            message = f"the top {counted(safe, 'treasure card')} cannot hold a curse"
            mend = "move it down, or lower safe_cards in the rules"
            yield _bad_pin(message, mend, ("treasure", place))


class PinnedLuck(Luck):
    """Shuffles that put pinned cards on top. Every clue pile is kept, for recording the game."""

    def __init__(self, seed: int, script: Script, prepared: PreparedTable) -> None:
        super().__init__(seed)
        self._script, self._prepared = script, prepared
        self._finding: list[TreasureCard] = []
        self._beyond_the_deck: list[TreasureCard] = []
        self._topped_up: list[TreasureCard] = []
        self.piles: list[tuple[Clue, ...]] = []  # the one left by the deal, then each reshuffle

    def playing_on(self) -> "PinnedLuck":
        """A copy for a game that may take another course: no reshuffle to come is pinned."""
        twin = PinnedLuck(self.seed, replace(self._script, reshuffles=()), self._prepared)
        twin.piles = self.piles[:]
        return twin

    def pin_next_treasure(self, cards: Sequence[CardWord], deck: Cards) -> None:
        self._finding = list(map(self._prepared.rules.treasure_card, cards))
        self._beyond_the_deck = without(self._finding, deck)

    def clue_pile(self, cards: Sequence[int]) -> Sequence[int]:
        script = self._script
        size = script.table.rules.hand_for(script.players)
        top, hands = self._cards(script.clue_pile), [self._cards(hand) for hand in script.hands]
        pinned = [*top, *(card for hand in hands for card in hand)]
        rest = iter(without(super().clue_pile(cards), pinned))
        dealt = []
        if hands:
            if len(cards) - len(top) < size * script.players:
                message = "clue_pile leaves too few cards to fill the hands"
                raise ScriptFaultError("bad-pin", message, "shorten it", ("pile",))
            hands += [[]] * (script.players - len(hands))
            dealt = [
                hand[n] if n < len(hand) else next(rest) for n in range(size) for hand in hands
            ]
        deck = [*dealt, *top, *rest]
        self._remember(deck[size * script.players :])
        return deck

    def treasure_deck(self, rules: Rules) -> Sequence[TreasureCard]:
        top = list(map(rules.treasure_card, self._script.treasure_deck))
        safe, curses = max(rules.safe_cards - len(top), 0), rules.curses - top.count(CURSE)
        return top + self._with_curses(without(rules.gold_cards, top), curses, safe)

    def reshuffle(self, number: int, discards: Sequence[int]) -> Sequence[int]:
        pinned = self._script.reshuffles
        top = self._cards(pinned[number]) if number < len(pinned) else []
        if missing := without(top, discards):
            card = self._prepared.clues[missing[0]]
            message = f"'{card}' is not among the discards at reshuffle {number + 1}"
            raise ScriptFaultError("bad-pin", message, "take it out", ("reshuffle", number))
        pile = top + without(super().reshuffle(number, discards), top)
        self._remember(pile)
        return pile

    def top_up(self, discarded_gold: Sequence[TreasureCard], count: int) -> Sequence[TreasureCard]:
        lacking = without(self._beyond_the_deck, discarded_gold)
        wanted = without(self._beyond_the_deck, lacking)
        shuffled = super().top_up(discarded_gold, len(discarded_gold))
        self._topped_up = (wanted + without(shuffled, wanted))[:count]
        # A record says which cards came, but not who saw which: that stays the seed's to say.
        return without(shuffled[::-1], without(shuffled, self._topped_up))[::-1]

    def mix(self, number: int, cards: Sequence[TreasureCard]) -> Sequence[TreasureCard]:
        top = self._finding
        self.pin_next_treasure((), ())
        if without(top, cards):
            drawn = listed("a curse" if card == CURSE else card.word for card in cards) or "none"
            message = f"'finding' lists cards that were not drawn: this treasure is {drawn}"
            raise ScriptFaultError("bad-pin", message, "list those, or pin them in treasure_deck")
        # Unpinned cards are mixed from the order in which released versions drew them.
        cards = [*cards[: len(cards) - len(self._topped_up)], *self._topped_up]
        self._topped_up = []
        return top + without(super().mix(number, cards), top)

    def _cards(self, clues: Iterable[Clue]) -> list[int]:
        return [self._prepared.card_of[clue] for clue in clues]

    def _remember(self, pile: Iterable[int]) -> None:
        self.piles.append(tuple(self._prepared.clues[card] for card in pile))
