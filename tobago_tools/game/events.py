"""A game's events as JSON objects, with everything visible and players counted from 1."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from tobago_tools.game.setup import GameSetup
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import space_names
from tobago_tools.model.island import Terrain
from tobago_tools.model.landmarks import HUT, PALM, STANDARD_LANDMARKS, STATUE
from tobago_tools.model.rules import MAP_COLOURS, Rules
from tobago_tools.model.treasures import Cards, TreasureCard, faces, names_field

Event = dict[str, Any]


def json_lines(events: Iterable[Event]) -> str:
    return "".join(json.dumps(event) + "\n" for event in events)


class Log:
    """Collects `events`. The game calls the methods, `setup` first."""

    _setup: GameSetup

    def __init__(self) -> None:
        self.events: list[Event] = []

    def setup(
        self,
        setup: GameSetup,
        cars: Sequence[int],
        hands: Sequence[Sequence[int]],
        treasure_deck: Cards,
    ) -> None:
        self._setup = setup
        self._add(
            "setup",
            players=setup.players,
            **_board_fields(setup.board),
            cars=self._spaces(cars),
            hands=[self._cards(hand) for hand in hands],
            treasure_deck=faces(treasure_deck),
            **names_field("treasure_names", treasure_deck),
            **_rules_fields(setup.rules, setup.players),
        )

    def opening(self, player: int, card: int, sites: int, discarded: Sequence[int]) -> None:
        self.clue(player, player, card, sites, (), "opening")
        self.events[-1]["discarded"] = self._cards(discarded)

    def turn(self, player: int) -> None:
        self._add("turn", player=player + 1)

    def clue(
        self, player: int, treasure_map: int, card: int, sites: int, drew: Sequence[int], by: str
    ) -> None:
        self._add(
            "clue",
            player=player + 1,
            map=MAP_COLOURS[treasure_map],
            clue=str(self._setup.prepared.clues[card]),
            left=sites.bit_count(),
            drew=self._cards(drew),
            by=by,
        )

    def move(self, player: int, path: Sequence[int], by: str) -> None:
        cost = self._setup.roads.cost(path)
        slow = {"legs": cost} if cost > len(path) else {}
        self._add("move", player=player + 1, path=self._spaces(path), by=by, **slow)

    def pickup(self, player: int, space: int) -> None:
        self._add("pickup", player=player + 1, space=self._space(space))

    def exchange(self, player: int, drew: Sequence[int], by: str) -> None:
        self._add("exchange", player=player + 1, drew=self._cards(drew), by=by)

    def remove(self, player: int, treasure_map: int, space: int) -> None:
        colour = MAP_COLOURS[treasure_map]
        self._add("remove", player=player + 1, map=colour, space=self._space(space))

    def raised(self, player: int, treasure_map: int, space: int, cards: Cards) -> None:
        colour, at = MAP_COLOURS[treasure_map], self._space(space)
        names = names_field("names", cards)
        self._add("raise", player=player + 1, map=colour, space=at, cards=faces(cards), **names)

    def offer(self, answer: str, player: int, card: TreasureCard, amulets: int = 0) -> None:
        more = {key: it for key, it in (("name", card.name), ("amulets", amulets)) if it}
        self._add(answer, player=player + 1, card=card.gold, **more)

    def curse(self, losses: Mapping[int, TreasureCard | None]) -> None:
        lost = {str(seat + 1): "amulet" if it is None else it.gold for seat, it in losses.items()}
        names = {
            str(seat + 1): it.name for seat, it in losses.items() if it is not None and it.name
        }
        self._add("curse", losses=lost, **({"names": names} if names else {}))

    def amulets(self, spaces: Sequence[int]) -> None:
        self._add("amulets", spaces=self._spaces(sorted(spaces)))

    def end(self, reason: str, scores: list[int], winners: list[int]) -> None:
        self._add("end", reason=reason, scores=scores, winners=[seat + 1 for seat in winners])

    def _add(self, kind: str, **fields: Any) -> None:
        self.events.append({"event": kind, **fields})

    def _space(self, space: int) -> str:
        return str(self._setup.geometry.hexes[space])

    def _spaces(self, spaces: Iterable[int]) -> list[str]:
        return [self._space(space) for space in spaces]

    def _cards(self, cards: Iterable[int]) -> list[str]:
        return [str(self._setup.prepared.clues[card]) for card in cards]


def _rules_fields(rules: Rules, players: int) -> Event:
    fields = {
        "start_gold": rules.start_gold_for(players),
        "start_amulets": rules.start_amulets_for(players),
        "house_rules": tuple(map(str, rules.house_rules)),
    }
    return {key: list(values) for key, values in fields.items() if any(values)}


def _board_fields(board: Board) -> Event:
    fields: Event = {
        "map": board.island.drawn_rows(),
        "huts": space_names(board.pinned[HUT]),
        "palms": space_names(board.pinned[PALM]),
        "statues": {str(at): board.facings[at].name for at in sorted(board.pinned[STATUE])},
    }
    if legend := board.island.legend:
        fields["legend"] = {terrain.letter: _legend_entry(terrain) for terrain in legend}
    if own := board.landmark_kinds[len(STANDARD_LANDMARKS) :]:
        fields["landmarks"] = {kind: space_names(board.pinned[kind]) for kind in own}
    if board.ferries:
        fields["ferries"] = list(board.ferries)
    if regions := board.island.regions:
        fields["regions"] = {region.name: space_names(region.hexes) for region in regions}
    return fields


def _legend_entry(terrain: Terrain) -> str | dict[str, str]:
    """A terrain's legend entry as a board file has it, but for its picture."""
    entry = asdict(
        replace(terrain, letter="", picture=None, legs=terrain.legs if terrain.legs > 1 else 0)
    )
    given = {key: value for key, value in entry.items() if value}
    return given if len(given) > 1 else terrain.name
