"""A game's events told in plain words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tobago_tools.game.events import Event
from tobago_tools.game.geometry import bits
from tobago_tools.game.positions import Position
from tobago_tools.game.roads import roads_of
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.texts import told
from tobago_tools.model.treasures import CURSE, TreasureCard
from tobago_tools.model.words import counted, listed, plural
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.own_rules import treasure_title

_FEW_SITES = 3


class Line(NamedTuple):
    """What is said of the event with this number. Turn 0 is the set-up."""

    text: str
    event: int
    turn: int


class Narrator:
    """Tells games on one table. No line gives away a hand or an unseen card."""

    def __init__(self, table: Table, words: Phrasebook) -> None:
        self.table, self.words = table, words
        wording = Wording.of(table.board, words)
        self.cards = [
            str(clue) if words.is_english else wording.heading(clue) for clue in table.deck.clues
        ]
        self._card_named = dict(zip(map(str, table.deck.clues), self.cards, strict=True))
        self._titles = {str(clue): told(it, words) for clue, it in table.deck.titles.items()}

    def lines(
        self, events: Sequence[Event], positions: Sequence[Position], first: int = 0
    ) -> Iterator[Line]:
        """The lines from event `first` on. All offers of a card make one line, once they end."""
        for number in range(first, len(events)):
            event, position = events[number], positions[number]
            if event["event"] == "take" or (event["event"] == "pass" and not position.asked):
                texts = [self._offer(events, positions, number)]
            else:
                texts = list(self._tell(event, positions[number - 1], position))
            yield from (Line(text, number, position.turn) for text in texts)

    def whole(self, events: Sequence[Event], positions: Sequence[Position]) -> Iterator[Line]:
        """The lines of a game that goes no further, though a card may still be on offer."""
        yield from self.lines(events, positions)
        if events[-1]["event"] == "pass" and positions[-1].asked:
            last = len(events) - 1
            yield Line(self._offer(events, positions, last), last, positions[last].turn)

    def colour(self, colour: str) -> str:
        return self.words.say(f"story.{colour}")

    def treasure(self, name: str) -> str:
        """What a named treasure card is called."""
        return treasure_title(self.table.rules.treasure_names[name], self.words)

    def treasure_card(self, card: TreasureCard) -> str:
        """As a list of cards has it."""
        if card == CURSE:
            return self.words.say("table.curse")
        return f"{card} ({self.treasure(card.name)})" if card.name else str(card)

    def sites_left(self, sites: int) -> str:
        say, spaces = self.words.say, self.table.board.island.spaces
        if (count := sites.bit_count()) > _FEW_SITES:
            digits = f"{count:,}" if self.words.is_english else count
            return say("story.sites_left", sites=digits)
        names = self.words.listed((spaces[site] for site in bits(sites)), "or")
        return say("story.lies_on", count=count, spaces=names)

    def _offer(self, events: Sequence[Event], positions: Sequence[Position], last: int) -> str:
        event, position, first = events[last], positions[last], last
        while events[first - 1]["event"] == "pass" and positions[first - 1].asked:
            first -= 1
        passed = [each["player"] for each in events[first : last + 1] if each["event"] == "pass"]
        passers, taker = list(dict.fromkeys(passed)), event["player"]
        if event["event"] == "pass":
            key = "still_offered" if position.asked else "all_pass"
        elif passers:
            key = "takes_with_older_rose" if taker in passers else "takes_after_passes"
        else:
            key = "takes"
        who = {"count": len(passers), "passers": self.words.listed(passers), "player": taker}
        text = self.words.say(f"story.{key}", gold=event["card"], **who)
        if "name" in event:
            text = self.words.say("story.named", name=self.treasure(event["name"]), offer=text)
        if "amulets" in event:
            text += " " + self.words.say("story.gets_amulets", count=event["amulets"])
        return text

    def _tell(self, event: Event, before: Position, position: Position) -> Iterator[str]:
        words = self.words

        def say(key: str, **slots: object) -> str:
            if colour := event.get("map"):
                sites = position.sites[MAP_COLOURS.index(colour)]
                slots |= {"colour": self.colour(colour), "outcome": self.sites_left(sites)}
            paid = "_by_amulet" * (event.get("by") == "amulet")
            return words.say(f"story.{key}{paid}", **{**event, **slots})

        match event["event"]:
            case "setup":
                yield " ".join(self._start(event, position))
                if event.get("house_rules"):
                    yield words.say("story.house_rules")
            case "clue":
                key = {"opening": "opens", "restart": "restarts"}.get(event["by"], "plays")
                discarded = [self._quoted(card) for card in event.get("discarded", ())]
                yield say(
                    "discards_and_opens" if discarded else key,
                    clue=self._quoted(event["clue"]),
                    discarded=words.listed(discarded),
                )
            case "move":
                way = words.say("story.then").join(self._stops(event, before))
                way = (
                    words.say("legend.slow", name=way, count=event["legs"])
                    if "legs" in event
                    else way
                )
                yield say("drives", way=way) if way else say("stays")
            case "pickup":
                yield say("picks_up")
            case "exchange":
                yield say("exchanges", count=len(event["drew"]))
            case "remove":
                yield say("removes")
            case "raise":
                yield say("raises", count=len(event["cards"]))
            case "curse":
                losses = list(self._losses(event))
                yield say("curse", losses=words.listed(losses)) if losses else say("idle_curse")
            case "amulets" if event["spaces"]:
                spaces = event["spaces"]
                yield say("amulets_appear", count=len(spaces), spaces=words.listed(spaces))
            case "amulets" if self.table.board.landmark_count(STATUE, self.table.rules):
                yield say("statues_turn")
            case "end":
                yield ending(event["reason"], event["winners"], words)

    def _stops(self, move: Event, before: Position) -> Iterator[str]:
        """Where each leg ends, and whether a ferry led there."""
        roads, start = roads_of(self.table.board), before.cars[move["player"] - 1]
        for name in move["path"]:
            end = roads.index[parse_space(name)]
            is_crossing = not roads.is_overland(start, end)
            yield self.words.say("story.by_ferry", space=name) if is_crossing else name
            start = end

    def _losses(self, curse: Event) -> Iterator[str]:
        for who, loss in curse["losses"].items():
            key = "story.loses_amulet" if loss == "amulet" else "story.loses_gold"
            text = self.words.say(key, player=who, gold=loss)
            name = curse.get("names", {}).get(who)
            yield f"{text} ({self.treasure(name)})" if name else text

    def _start(self, setup: Event, position: Position) -> Iterator[str]:
        say = self.words.say
        cars = [say("story.car_on", player=n, space=at) for n, at in enumerate(setup["cars"], 1)]
        yield say("story.cars_start", cars=self.words.listed(cars))
        for seat, (gold, amulets) in enumerate(zip(position.scores, position.amulets, strict=True)):
            if gold or amulets:
                key = "starts_with_gold" if gold else "starts_with_amulets"
                yield say(f"story.{key}", player=seat + 1, gold=gold, count=amulets)

    def _quoted(self, clue: str) -> str:
        card, title = self._card_named[clue], self._titles.get(clue)
        quoted = self.words.say("story.quoted", clue=title or card)
        return f"{quoted} ({card})" if title else quoted


def story_lines(
    events: Sequence[Event], positions: Sequence[Position], table: Table
) -> Iterator[str]:
    """The set-up and every turn, without the ending."""
    lines = Narrator(table, english()).whole(events, positions)
    return under_turns(line for line in lines if events[line.event]["event"] != "end")


def under_turns(lines: Iterable[Line], words: Phrasebook | None = None) -> Iterator[str]:
    """Each line indented, the first of a turn after its number."""
    for turn, group in groupby(lines, lambda line: line.turn):
        label = (words or english()).say("table.turn", count=turn)
        for line in group:
            yield f"{label:<9} {line.text}"
            label = ""


def ending(reason: str, winners: Sequence[int], words: Phrasebook | None = None) -> str:
    words = words or english()
    key = f"story.end_{reason.replace('-', '_')}"
    return words.say(key, count=len(winners), winners=words.listed(winners))


def heading(table: Table, seed: int, players: int, bots: Sequence[str]) -> str:
    who = f"{players} players"
    if bots:
        who += f" (bots: {', '.join(bots if len(set(bots)) > 1 else bots[:1])})"
    island = table.board.name or "An island"
    return f"{island}: seed {seed}, rules {table.rules.name}, deck {table.deck.name}, {who}."


def placed_landmarks(given: Board, placed: Board) -> str:
    """A sentence on which landmarks the seed placed, or "" if the board pinned them all."""
    kinds = [k for k in placed.landmark_kinds if placed.pinned.get(k) and k not in given.pinned]
    chosen = [f"where the {listed(map(plural, kinds))} stand"] if kinds else []
    if STATUE not in kinds and given.facings != placed.facings:
        chosen.append("which way the statues face")
    return f"The seed decided {listed(chosen)}." if chosen else ""


def score_lines(
    turns: int, scores: Sequence[int], winners: Sequence[int], bots: Sequence[str]
) -> Iterator[str]:
    yield f"Scores after {counted(turns, 'turn')}:"
    for player, score in enumerate(scores, 1):
        bot = f"  ({bots[player - 1]})" if len(set(bots)) > 1 else ""
        yield f"  Player {player} {score:>4} gold{bot}{'  winner' * (player in winners)}"
