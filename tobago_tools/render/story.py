"""A game's events told in plain words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural

Event = Mapping[str, Any]

_UNFINISHED = {
    "stalled": "The game has stalled: no clue or amulet can change a map any more.",
    "turn-limit": "The game has reached the turn limit.",
}


@dataclass(frozen=True)
class Sentence:
    """What happened in the events up to and including `last_event`. Turn 0 is the set-up."""

    text: str
    turn: int
    player: int
    last_event: int


def sentences(events: Sequence[Event], rules: Rules) -> Iterator[Sentence]:
    """A sentence for each thing that happens; one gold card's offers make one sentence."""
    turn = mover = 0
    sharing = _Sharing(rules)
    for number, event in enumerate(events):
        kind = event["event"]
        if kind == "turn":
            turn, mover = turn + 1, event["player"]
            continue
        if kind == "raise":
            sharing.begin(event["map"])
        if kind in {"take", "pass"}:
            text = sharing.answer(event, is_last=number + 1 == len(events))
        else:
            text = _tell(event)
        sharing.count_rose(event)
        if text:
            yield Sentence(text, turn, mover, number)


def story_lines(events: Sequence[Event], rules: Rules) -> Iterator[str]:
    """The set-up and every turn, without the ending."""
    told = sentences([event for event in events if event["event"] != "end"], rules)
    for turn, group in groupby(told, lambda sentence: sentence.turn):
        heading = f"Turn {turn}" if turn else "Set-up"
        for sentence in group:
            yield f"{heading:<9} {sentence.text}"
            heading = ""


def ending(reason: str, winners: Sequence[int]) -> str:
    if reason == "deck":
        result = "wins" if len(winners) == 1 else "share the win"
        return f"The treasure deck is empty and the game is over. {_players(winners)} {result}."
    if reason in _UNFINISHED:
        return f"{_UNFINISHED[reason]} It is unfinished, and nobody wins."
    return "The script stops here, before the game is over."


def landmark_places(kind: str, places: Iterable[object]) -> str:
    names = list(places)
    return f"{kind if len(names) == 1 else plural(kind)} on {listed(names)}"


class _Sharing:
    """Events do not say where one card's offers end and the next begin; the roses do."""

    def __init__(self, rules: Rules) -> None:
        self.raisers_rose = int(rules.raiser_adds_rose)
        self.roses_on: dict[str, int] = {}
        self.roses_left = 0
        self.passed: list[int] = []

    def count_rose(self, event: Event) -> None:
        if event["event"] == "clue":
            self.roses_on[event["map"]] = self.roses_on.get(event["map"], 0) + 1

    def begin(self, colour: str) -> None:
        self.roses_left = self.roses_on.pop(colour, 0) + self.raisers_rose
        self.passed = []

    def answer(self, event: Event, is_last: bool) -> str:
        """The sentence for this card, once its fate is known."""
        if event["event"] == "take":
            self.roses_left -= 1
            fate = f"player {event['player']} takes it"
        else:
            self.passed.append(event["player"])
            if len(self.passed) < self.roses_left and not is_last:
                return ""
            fate = "it is discarded" if len(self.passed) == self.roses_left else "it is on offer"
        passers, self.passed = list(dict.fromkeys(self.passed)), []
        if event["event"] == "take" and event["player"] in passers:
            fate += " with an older rose"
        if passers:
            fate = f"{_players(passers).lower()} {'pass' if passers[1:] else 'passes'}; {fate}"
        return f"{event['card']} gold is turned up: {fate}."


def _tell(event: Event) -> str:
    who = f"Player {event.get('player')}"
    if event.get("by") == "amulet" or event["event"] == "remove":
        who += " spends an amulet and"
    match event["event"]:
        case "setup":
            cars = [f"player {seat} on {car}" for seat, car in enumerate(event["cars"], 1)]
            return f"The cars start: {listed(cars)}."
        case "clue":
            return f"{who} {_clue(event)}"
        case "move":
            *stops, goal = event["path"] or [None]
            way = f" by way of {listed(stops)}" if stops else ""
            return f"{who} drives to {goal}{way}." if goal else f"{who} leaves the car where it is."
        case "pickup":
            return f"{who} picks up the amulet on {event['space']}."
        case "exchange":
            return f"{who} exchanges their hand for {counted(len(event['drew']), 'new card')}."
        case "remove":
            return f"{who} removes the {event['map']} marker from {event['space']}."
        case "raise":
            cards = counted(len(event["cards"]), "card")
            return f"{who} raises the {event['map']} treasure on {event['space']}: {cards}."
        case "curse":
            losses = [
                f"player {player} loses {'an amulet' if loss == 'amulet' else f'{loss} gold'}"
                for player, loss in event["losses"].items()
            ]
            return f"A curse! It ends the sharing: {listed(losses) or 'nobody loses anything'}."
        case "amulets":
            spaces = event["spaces"]
            if not spaces:
                return "No new amulet appears."
            appear = "Amulets appear" if spaces[1:] else "An amulet appears"
            return f"{appear} on {listed(spaces)}, and the statues turn."
        case "end":
            return ending(event["reason"], event["winners"])
    return ""


def _clue(event: Event) -> str:
    left = event["left"]
    result = "the treasure is located!" if left == 1 else f"{left:,} sites left."
    clue, colour = f'"{event["clue"]}"', event["map"]
    if event["by"] == "opening":
        discarded = [f'"{card}"' for card in event.get("discarded", ())]
        first = f"discards {listed(discarded)}, then " if discarded else ""
        return f"{first}opens the {colour} map with {clue}: {result}"
    if event["by"] == "restart":
        return f"starts the {colour} map again with {clue}: {result}"
    return f"plays {clue} on the {colour} map: {result}"


def _players(numbers: Sequence[int]) -> str:
    return f"{'Player' if len(numbers) == 1 else 'Players'} {listed(numbers)}"
