"""What the replay page shows with each sentence of a game's story."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from tobago_tools.game.events import Event
from tobago_tools.model.table import Table
from tobago_tools.render.story import sentences
from tobago_tools.render.tabletop import Tabletop

Frame = dict[str, Any]


def frames(table: Table, events: Sequence[Event]) -> Iterator[Frame]:
    tabletop = Tabletop(table, events[0])
    for sentence in sentences(events, tabletop):
        frame: Frame = {
            **asdict(sentence),
            "amulets": tabletop.amulets[:],
            "statueTurns": tabletop.statue_turns,
            "treasureLeft": tabletop.treasure_left,
            "route": tabletop.route,
            "dug": tabletop.dug,
        }
        for number, seat in enumerate(tabletop.seats, 1):
            frame[f"player{number}"] = {**vars(seat), "hand": seat.hand[:], "gold": seat.gold[:]}
        for colour, treasure_map in tabletop.maps.items():
            frame[colour] = {"clues": treasure_map.clues[:], "sites": tabletop.sites(colour)}
        yield frame


def changes(whole_frames: Iterator[Frame]) -> Iterator[Frame]:
    """Only what differs from the frame before, which keeps the page of a long game small."""
    before: Frame = {}
    for frame in whole_frames:
        yield {key: value for key, value in frame.items() if before.get(key) != value}
        before = frame
