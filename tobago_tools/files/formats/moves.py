"""The notation of a script's moves, one short sentence a step, read and written."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import assert_never

from tobago_tools.game.rules.ending import DECK, STALLED, TURN_LIMIT
from tobago_tools.model import moves
from tobago_tools.model.clues import Clue, ClueError, Vocabulary, parse_clue, plain_name
from tobago_tools.model.hexes import Direction, Hex, parse_direction, parse_space, space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.treasures import CardWord
from tobago_tools.model.words import closest, listed, plural, quoted, suggestion

ENDINGS = (DECK, STALLED, TURN_LIMIT)


class NotationError(ValueError):
    """Words that are not a step, with the mend."""

    def __init__(self, message: str, mend: str) -> None:
        super().__init__(message)
        self.mend = mend


def parse_treasure_card(text: str, names: Collection[str] = ()) -> CardWord:
    """`names` are those of the rules' own cards."""
    word, spelt = plain_name(text), {plain_name(name): name for name in (*names, "curse")}
    if word in spelt:
        return spelt[word]
    if not re.fullmatch(_NUMBER, word):
        mend = f"write its gold, or {quoted(spelt.values(), 'or', most=6)}"
        raise NotationError(f"'{text}' is not a treasure card", mend)
    return int(word)


def card_pattern(names: Collection[str]) -> str:
    """What matches one card in a list of them, where a name may have spaces."""
    longest_first = sorted(map(plain_name, names), key=len, reverse=True)
    whole = (rf"{re.escape(name)}(?![^,;\s])" for name in longest_first)
    return f"(?i:{'|'.join((*whole, _WORD))})"


@dataclass(frozen=True)
class _Words:
    """The parts of a sentence that fits a form."""

    match: re.Match[str]
    vocabulary: Vocabulary
    treasures: Collection[str]

    @property
    def player(self) -> int:
        if not (player := int(self.match["player"])):
            raise NotationError("there is no player 0", "count players from 1")
        return player

    @property
    def by_amulet(self) -> bool:
        return bool(self.match["amulet"])

    @property
    def map(self) -> str:
        colour = self.match["map"].replace("gray", "grey")
        if colour not in MAP_COLOURS:
            raise NotationError(f"there is no map '{colour}'", suggestion(colour, MAP_COLOURS))
        return colour

    @property
    def number(self) -> int | None:
        digits = self.match["number"]
        return None if digits is None else 0 if digits == "no" else int(digits)

    @property
    def items(self) -> list[str]:
        words = re.split(r"[ ,]+", self.match["items"] or "")
        return [word for word in words if word not in _FILLERS]

    @property
    def treasure_cards(self) -> tuple[CardWord, ...]:
        words = re.findall(card_pattern(self.treasures), self.match["items"] or "")
        fillers = _FILLERS.difference(map(plain_name, self.treasures))
        return tuple(parse_treasure_card(it, self.treasures) for it in words if it not in fillers)

    @property
    def offer(self) -> CardWord | None:
        if (name := self.match["name"]) is None:
            return self.number
        if name not in map(plain_name, self.treasures):
            name = name.removeprefix("the ")
        return parse_treasure_card(name, self.treasures)

    @property
    def spaces(self) -> tuple[Hex, ...]:
        return tuple(_space(word) for word in self.items)

    @property
    def facing(self) -> Direction | None:
        word = self.match["facing"]
        try:
            return None if word is None else parse_direction(word)
        except ValueError as error:
            raise NotationError(str(error), "write it like 'facing NE'") from None

    @property
    def numbers(self) -> tuple[str, ...]:
        if odd := [word for word in self.items if not re.fullmatch(_NUMBER, word)]:
            raise NotationError(f"'{odd[0]}' is not a number", "list whole numbers, with commas")
        return tuple(str(int(word)) for word in self.items)

    @property
    def clue(self) -> Clue:
        return self._clue(self.match["clue"])

    @property
    def hand(self) -> tuple[str, ...]:
        cards = [card for card in self.match["clue"].split(",") if card != "nothing"]
        return tuple(sorted(str(self._clue(card)) for card in cards))

    def _clue(self, text: str) -> Clue:
        try:
            return parse_clue(re.sub(r"^([\"'])(.*)\1$", r"\2", text.strip()), self.vocabulary)
        except ClueError as error:
            raise NotationError(str(error), error.mend) from None


def _space(word: str) -> Hex:
    try:
        return parse_space(word)
    except ValueError as error:
        raise NotationError(str(error), "name a space by column and row, like C4") from None


_NUMBER = "[0-9]{1,9}"
_WORD = r"[^,;\s]+"
_FILLERS = {"", "and", "then", "none", "nothing"}
_PARTS = {
    "PLAYER": rf"(?:player |p)?(?P<player>{_NUMBER})",
    "AMULET": r"(?P<amulet>,? (?:with|by|using|for) (?:an )?amulet)?",
    "MAP": r"(?:the )?(?P<map>[a-z]+)(?: map| treasure)?",
    "CLUE": r"(?P<clue>.+)",
    "ITEMS": r"(?P<items>.+?)",
    "NUMBER": rf"(?P<number>{_NUMBER}|no)",
    "OFFER": rf"(?:(?P<number>{_NUMBER})(?: gold)?|(?P<name>[^\W\d_].*))",
}
_FORMS: dict[str, tuple[str, Callable[[_Words], moves.Step]]] = {
    "1 plays next to hut on white": (
        "PLAYER plays? CLUE on MAP{AMULET}",
        lambda w: moves.PlayClue(w.player, w.clue, w.map, w.by_amulet),
    ),
    "1 moves to C3, D4": (
        "PLAYER (?:move|drive)s? (?:to )?ITEMS{AMULET}(?P<unfinished> so far)?",
        lambda w: moves.Move(w.player, w.spaces, w.by_amulet, bool(w.match["unfinished"])),
    ),
    "1 stays": ("PLAYER stays?{AMULET}", lambda w: moves.Move(w.player, (), w.by_amulet)),
    "1 exchanges": (
        "PLAYER exchanges?(?: (?:the |their )?hand)?{AMULET}",
        lambda w: moves.Exchange(w.player, w.by_amulet),
    ),
    "1 removes C3 from white": (
        r"PLAYER removes? (?P<space>\S+) from MAP{AMULET}",
        lambda w: moves.RemoveMarker(w.player, w.map, _space(w.match["space"])),
    ),
    "1 raises white": (
        "PLAYER raises? MAP(?:,? finding ITEMS)?",
        lambda w: moves.Raise(w.player, w.map, w.treasure_cards),
    ),
    "1 takes 4": (
        "PLAYER takes?(?: OFFER)?",
        lambda w: moves.Answer(w.player, True, w.offer),
    ),
    "1 passes 4": (
        "PLAYER pass(?:es)?(?: (?:on )?OFFER)?",
        lambda w: moves.Answer(w.player, False, w.offer),
    ),
    "1 restarts white with in jungle": (
        "PLAYER restarts? MAP with CLUE",
        lambda w: moves.Restart(w.player, w.clue, w.map),
    ),
    "1 ends turn": ("PLAYER ends?(?: (?:the |their )?turn)?", lambda w: moves.EndTurn(w.player)),
    "1 places car on C3": (
        r"PLAYER places? (?:a |the |their |my )?car on (?P<space>\S+)",
        lambda w: moves.PlaceCar(w.player, _space(w.match["space"])),
    ),
    "1 places the statue on C3 facing NE": (
        r"PLAYER places? (?:an? |the )?(?P<kind>.+) on (?P<space>[^ ,]+)"
        r"(?:,? facing (?P<facing>.+))?",
        lambda w: moves.PlaceLandmark(
            w.player, w.match["kind"], _space(w.match["space"]), w.facing
        ),
    ),
    "bots play on": ("bots (?:play on|take over|finish)", lambda _: moves.HandOver()),
    "bots play 3 turns": ("bots play NUMBER turns?", lambda w: moves.HandOver(w.number)),
    "expect amulets on C3, D4": (
        "expect amulets? (?:on|at) ITEMS",
        lambda w: moves.Expect(moves.Fact.AMULETS_LYING, tuple(space_names(w.spaces))),
    ),
    "expect no amulets": (
        "expect no amulets(?: on the island)?",
        lambda _: moves.Expect(moves.Fact.AMULETS_LYING, ()),
    ),
    "expect scores 9, 4": (
        "expect scores ITEMS",
        lambda w: moves.Expect(moves.Fact.SCORES, w.numbers),
    ),
    "expect winners 1, 2": (
        "expect winners? ITEMS",
        lambda w: moves.Expect(moves.Fact.WINNERS, tuple(sorted(w.numbers))),
    ),
    "expect end deck": (
        r"expect end (?:by )?(?P<ending>\S+)",
        lambda w: moves.Expect(moves.Fact.ENDING, (_ending(w.match["ending"]),)),
    ),
    "expect 1 has 2 amulets": (
        "expect PLAYER has NUMBER (?P<fact>amulet|rose|gold|card)s?",
        lambda w: moves.Expect(moves.Fact(w.match["fact"]), (str(w.number),), w.player),
    ),
    "expect 1 holds in lake, next to hut": (
        "expect PLAYER holds CLUE",
        lambda w: moves.Expect(moves.Fact.HAND, w.hand, w.player),
    ),
    "expect 1 on C3": (
        r"expect PLAYER (?:is )?(?:on|at) (?P<space>\S+)",
        lambda w: moves.Expect(moves.Fact.CAR, (str(_space(w.match["space"])),), w.player),
    ),
    "expect white has 12 sites": (
        "expect MAP has NUMBER sites?",
        lambda w: moves.Expect(moves.Fact.SITE_COUNT, (str(w.number),), map=w.map),
    ),
    "expect white sites C3, D4": (
        "expect MAP (?:sites?|(?:is )?(?:on|at)) ITEMS",
        lambda w: moves.Expect(moves.Fact.SITES, tuple(space_names(w.spaces)), map=w.map),
    ),
    "expect white is empty": (
        "expect MAP (?:is )?empty",
        lambda w: moves.Expect(moves.Fact.SITES, (), map=w.map),
    ),
}
EXAMPLES = tuple(_FORMS)
_PART = re.compile(r"\{?(" + "|".join(_PARTS) + r")\}?")
_PATTERNS = [
    (re.compile(_PART.sub(lambda part: _PARTS[part[1]], pattern)), build)
    for pattern, build in _FORMS.values()
]


def _ending(word: str) -> str:
    if word not in ENDINGS:
        raise NotationError(f"a game cannot end by '{word}'", suggestion(word, ENDINGS))
    return word


def parse_step(text: str, vocabulary: Vocabulary, treasures: Collection[str] = ()) -> moves.Step:
    """Read one step, given the names of the rules' own treasure cards. Raises NotationError."""
    words = plain_name(text).rstrip(".")
    for pattern, build in _PATTERNS:
        if match := pattern.fullmatch(words):
            return build(_Words(match, vocabulary, treasures))
    raise NotationError(f"'{text}' is not a move", _nearest_form(words))


def _nearest_form(words: str) -> str:
    """The examples that share the sentence's verb."""
    examples: dict[str, list[str]] = {}
    for example in EXAMPLES:
        examples.setdefault(example.removeprefix("1 ").split()[0], []).append(example)
    for word in words.replace("player", "").split()[:2]:
        if verb := closest(word, examples):
            nearest = closest(words, examples[verb], 0)
            return f"write it like '{nearest}'"
    verbs = [verb for verb, (first, *_) in examples.items() if first.startswith("1 ")]
    return f"begin with 'expect', 'bots', or a player's number and {listed(verbs, 'or')}"


def step_text(step: moves.Step) -> str:
    """The one way in which a step is printed."""
    paid = " with an amulet" if getattr(step, "by_amulet", False) else ""
    match step:
        case moves.PlayClue(player, clue, colour):
            return f"{player} plays {clue} on {colour}{paid}"
        case moves.PlaceCar(player, space):
            return f"{player} places car on {space}"
        case moves.PlaceLandmark(player, kind, space, facing):
            turned = "" if facing is None else f" facing {facing.name}"
            return f"{player} places the {kind} on {space}{turned}"
        case moves.Move(player, path, unfinished=True):
            return f"{player} moves to {_commas(path)}{paid} so far"
        case moves.Move(player, path):
            return f"{player} moves to {_commas(path)}{paid}" if path else f"{player} stays{paid}"
        case moves.Exchange(player):
            return f"{player} exchanges{paid}"
        case moves.RemoveMarker(player, colour, space):
            return f"{player} removes {space} from {colour}"
        case moves.Raise(player, colour, cards):
            return f"{player} raises {colour}" + (f" finding {_commas(cards)}" if cards else "")
        case moves.Answer(player, takes, card):
            return (
                f"{player} {'takes' if takes else 'passes'} {'' if card is None else card}".strip()
            )
        case moves.Restart(player, clue, colour):
            return f"{player} restarts {colour} with {clue}"
        case moves.EndTurn(player):
            return f"{player} ends turn"
        case moves.HandOver(turns):
            return (
                "bots play on" if turns is None else f"bots play {turns} turn{'s' * (turns != 1)}"
            )
        case moves.Expect():
            return f"expect {_claim(step)}"
        case _:
            assert_never(step)


def _claim(expect: moves.Expect) -> str:
    value, player = _commas(expect.value), expect.player
    match expect.fact:
        case moves.Fact.SITES:
            return f"{expect.map} sites {value}" if value else f"{expect.map} is empty"
        case moves.Fact.AMULETS_LYING:
            return f"amulets on {value}" if value else "no amulets"
        case moves.Fact.SCORES | moves.Fact.WINNERS:
            return f"{expect.fact} {value or 'none'}"
        case moves.Fact.ENDING:
            return f"end {value}"
        case moves.Fact.HAND:
            return f"{player} holds {value or 'nothing'}"
        case moves.Fact.CAR:
            return f"{player} on {value}"
        case noun:
            uncounted = value == "1" or noun is moves.Fact.GOLD
            return f"{expect.map or player} has {value} {noun if uncounted else plural(noun)}"


def _commas(items: tuple[object, ...]) -> str:
    return ", ".join(map(str, items))
