"""A game's events told in plain words, and the position that they lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from tobago_tools.game.events import Event
from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import parse_space, space_names
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.rules import HOUSE_RULES_NOT_SIMULATED, MAP_COLOURS
from tobago_tools.model.words import counted, listed, plural

_UNFINISHED = {
    "stalled": "The game has stalled: no clue or amulet can change a map any more.",
    "turn-limit": "The game has reached the turn limit.",
}


@dataclass
class _Seat:
    car: str
    hand: list[str]
    gold: list[int] = field(default_factory=list)
    amulets: int = 0


@dataclass
class _Map:
    sites: int
    clues: list[tuple[int, str]] = field(default_factory=list)


class ReplayState:
    """A game's position after each event applied. The board's landmarks must all be pinned."""

    def __init__(self, table: Table, setup: Event) -> None:
        self.masks = Masks(table.board)
        self.cards = {str(clue): self.masks.of_clue(clue) for clue in table.deck.clues}
        starts = zip(setup["cars"], setup["hands"], strict=True)
        self.seats = [_Seat(car, list(hand)) for car, hand in starts]
        for seat, gold in zip(self.seats, setup.get("start_gold", ()), strict=False):
            seat.gold.append(gold)
        for seat, amulets in zip(self.seats, setup.get("start_amulets", ()), strict=False):
            seat.amulets = amulets
        self.maps = {colour: _Map(self.masks.all) for colour in MAP_COLOURS}
        self.amulets: list[str] = []
        self.has_statues = bool(setup["statues"])
        self.statue_turns = 0
        self.treasure_left = len(setup["treasure_deck"])
        self.route: list[str] = []
        self.dug = ""  # where the treasure that is being shared lay
        self.roses_sharing = 0
        self._raisers_rose = int(table.rules.raiser_adds_rose)

    def apply(self, event: Event) -> None:
        seat = self.seats[event.get("player", 1) - 1]
        kind = event["event"]
        self.route = []
        if kind not in {"take", "pass", "curse"}:
            self.dug = ""
        if event.get("by") == "amulet" or kind == "remove":
            seat.amulets -= 1
        match kind:
            case "clue":
                self._add_clue(seat, event)
            case "move":
                self.route = [seat.car, *event["path"]]
                seat.car = self.route[-1]
            case "pickup":
                seat.amulets += 1
                self.amulets.remove(event["space"])
            case "exchange":
                seat.hand = list(event["drew"])
            case "remove":
                self.maps[event["map"]].sites ^= self.masks.of_spaces([parse_space(event["space"])])
            case "raise":
                self.roses_sharing = len(self.maps[event["map"]].clues) + self._raisers_rose
                self.maps[event["map"]] = _Map(self.masks.all)
                self.treasure_left = max(self.treasure_left - len(event["cards"]), 0)
                self.dug = event["space"]
            case "take":
                self.roses_sharing -= 1
                seat.gold.append(event["card"])
            case "curse":
                for player, loss in event["losses"].items():
                    _lose(self.seats[int(player) - 1], loss)
            case "amulets":
                self.amulets += event["spaces"]
                self.statue_turns += 1

    def _add_clue(self, seat: _Seat, event: Event) -> None:
        treasure_map = self.maps[event["map"]]
        treasure_map.clues.append((event["player"], event["clue"]))
        treasure_map.sites &= self.cards[event["clue"]]
        if event["by"] != "opening":
            seat.hand.remove(event["clue"])
            seat.hand += event["drew"]

    def sites(self, colour: str) -> list[str]:
        """The names of a map's sites; an empty list while it has no clue."""
        treasure_map = self.maps[colour]
        return space_names(self.masks.spaces(treasure_map.sites)) if treasure_map.clues else []


def _lose(seat: _Seat, loss: int | str) -> None:
    if isinstance(loss, int):
        seat.gold.remove(loss)
    else:
        seat.amulets -= 1


@dataclass(frozen=True)
class Sentence:
    """One sentence of a game's story. Turn 0 is the set-up, which has no mover."""

    text: str
    turn: int
    mover: int


def sentences(events: Sequence[Event], state: ReplayState) -> Iterator[Sentence]:
    """A sentence for each thing that happens, with `state` brought up to that moment."""
    turn = mover = 0
    passed: list[int] = []
    for event in events:
        state.apply(event)
        kind = event["event"]
        if kind == "turn":
            turn, mover = turn + 1, event["player"]
        elif kind in {"take", "pass"}:
            # All offers of one card make one sentence, and only the roses say where they end.
            passed += [event["player"]] * (kind == "pass")
            all_passed = len(passed) == state.roses_sharing
            if kind == "take" or all_passed or event is events[-1]:
                yield Sentence(_offer(event, passed, all_passed), turn, mover)
                passed = []
        elif text := _tell(event, state):
            yield Sentence(text, turn, mover)
        if event.get("house_rules"):
            yield Sentence(HOUSE_RULES_NOT_SIMULATED, turn, mover)


def story_lines(events: Sequence[Event], table: Table) -> Iterator[str]:
    """The set-up and every turn, without the ending."""
    told = sentences([e for e in events if e["event"] != "end"], ReplayState(table, events[0]))
    for turn, group in groupby(told, lambda sentence: sentence.turn):
        label = f"Turn {turn}" if turn else "Set-up"
        for sentence in group:
            yield f"{label:<9} {sentence.text}"
            label = ""


def ending(reason: str, winners: Sequence[int]) -> str:
    if reason == "deck":
        result = "wins" if len(winners) == 1 else "share the win"
        return f"The treasure deck is empty and the game is over. {_players(winners)} {result}."
    if reason in _UNFINISHED:
        return f"{_UNFINISHED[reason]} It is unfinished, and nobody wins."
    return "The script stops here, before the game is over."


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


def _offer(event: Event, passed: Sequence[int], all_passed: bool) -> str:
    fate = "it is discarded" if all_passed else "it is still on offer"
    if event["event"] == "take":
        fate = f"player {event['player']} takes it"
        fate += " with an older rose" * (event["player"] in passed)
    if passers := list(dict.fromkeys(passed)):
        fate = f"{_players(passers).lower()} {'pass' if passers[1:] else 'passes'}; {fate}"
    return f"{event['card']} gold is turned up: {fate}."


def _tell(event: Event, state: ReplayState) -> str:
    who = f"Player {event.get('player')}"
    if event.get("by") == "amulet" or event["event"] == "remove":
        who += " spends an amulet and"
    match event["event"]:
        case "setup":
            cars = [f"player {seat} on {car}" for seat, car in enumerate(event["cars"], 1)]
            return " ".join([f"The cars start: {listed(cars)}.", *_head_starts(state)])
        case "clue":
            return f"{who} {_clue(event)}: {_sites_left(event, state)}"
        case "move":
            way = ", then ".join(event["path"])
            return f"{who} drives to {way}." if way else f"{who} leaves the car where it is."
        case "pickup":
            return f"{who} picks up the amulet on {event['space']}."
        case "exchange":
            return f"{who} exchanges their hand for {counted(len(event['drew']), 'new card')}."
        case "remove":
            marker = f"the {event['map']} marker from {event['space']}"
            return f"{who} removes {marker}: {_sites_left(event, state)}"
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
                return "No new amulet appears, but each statue turns." * state.has_statues
            appear = "Amulets appear" if spaces[1:] else "An amulet appears"
            return f"{appear} on {listed(spaces)}, and each statue turns."
        case "end":
            return ending(event["reason"], event["winners"])
    return ""


def _head_starts(state: ReplayState) -> Iterator[str]:
    for player, seat in enumerate(state.seats, 1):
        gold = [f"{sum(seat.gold)} gold"] * any(seat.gold)
        if goods := gold + [counted(seat.amulets, "amulet")] * bool(seat.amulets):
            yield f"Player {player} starts with {listed(goods)}."


def _sites_left(event: Event, state: ReplayState) -> str:
    sites = state.sites(event["map"])
    if len(sites) == 1:
        return f"the treasure is on {sites[0]}!"
    return f"it is on {listed(sites, 'or')}." if len(sites) <= 3 else f"{len(sites):,} sites left."


def _clue(event: Event) -> str:
    clue, colour = f'"{event["clue"]}"', event["map"]
    if event["by"] == "opening":
        discarded = [f'"{card}"' for card in event.get("discarded", ())]
        first = f"discards {listed(discarded)}, then " if discarded else ""
        return f"{first}opens the {colour} map with {clue}"
    if event["by"] == "restart":
        return f"starts the {colour} map again with {clue}"
    return f"plays {clue} on the {colour} map"


def _players(numbers: Sequence[int]) -> str:
    return f"{'Player' if len(numbers) == 1 else 'Players'} {listed(numbers)}"
