"""The position of a game, rebuilt from its events."""

from dataclasses import dataclass, field

from tobago_tools.game.events import Event
from tobago_tools.game.masks import Masks
from tobago_tools.model.hexes import parse_space, space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.table import Table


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
