"""What the replay page shows with each sentence of a game's story."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from tobago_tools.game.events import Event
from tobago_tools.model.table import Table
from tobago_tools.render.replay.state import ReplayState
from tobago_tools.render.replay.story import sentences

Frame = dict[str, Any]


def frames(table: Table, events: Sequence[Event]) -> Iterator[Frame]:
    state = ReplayState(table, events[0])
    for sentence in sentences(events, state):
        frame: Frame = {
            **asdict(sentence),
            "amulets": state.amulets[:],
            "statueTurns": state.statue_turns,
            "treasureLeft": state.treasure_left,
            "route": state.route,
            "dug": state.dug,
        }
        for number, seat in enumerate(state.seats, 1):
            frame[f"player{number}"] = {**vars(seat), "hand": seat.hand[:], "gold": seat.gold[:]}
        for colour, treasure_map in state.maps.items():
            frame[colour] = {"clues": treasure_map.clues[:], "sites": state.sites(colour)}
        yield frame


def changes(whole_frames: Iterator[Frame]) -> Iterator[Frame]:
    """Only what differs from the frame before, which keeps the page of a long game small."""
    before: Frame = {}
    for frame in whole_frames:
        yield {key: value for key, value in frame.items() if before.get(key) != value}
        before = frame
