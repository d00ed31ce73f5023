"""All that a play page is sent of the game, and whose secrets may be among it."""

from typing import Any

from tobago_tools.interactive import advice
from tobago_tools.interactive.choices import sentence
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.session import PERSON, Session
from tobago_tools.render.page.table import frame_after

_MOST_FRAMES = 12


class SharedScreen:
    """The host's screen. `viewer` is the one seat whose secrets it shows, if any."""

    def __init__(self, session: Session) -> None:
        self.session = session
        here = session.seats_of(PERSON)
        self.viewer: int | None = here[0] if len(here) == 1 else None

    @property
    def must_hand_over(self) -> bool:
        game = self.session.game
        is_dealt, is_here = bool(game.log.events), self.session.seats[game.player] == PERSON
        return is_dealt and is_here and game.player != self.viewer and not game.over

    def follow(self) -> None:
        """After any change. Once it is covered, nobody knows who holds the screen."""
        if self.must_hand_over or self.viewer not in self.session.seats_of(PERSON):
            self.viewer = None

    def hand_over(self) -> None:
        """The person who is to decide has sat down."""
        self.viewer = self.session.game.player


def shown(game: Game, viewer: int | None, decides: bool, first_event: int | None) -> dict[str, Any]:
    """As JSON. With a `first_event`, only the story from there, and a frame for each line."""
    events, positions = game.log.events, game.log.positions
    lines = list(game.narrator.lines(events, positions, first_event or 0))
    to_watch = [] if first_event is None else lines[-_MOST_FRAMES:]
    return {
        "is_whole": first_event is None,
        "events": len(events),
        "lines": [line._asdict() for line in lines],
        "frames": [
            frame_after(line.event, events, positions, game.narrator, [viewer]) for line in to_watch
        ],
        "view": game.view(viewer),
        "prompt": advice.prompt(game) if decides else "",
        "choices": [choice(game, action) for action in game.legal_actions()] if decides else [],
        "forbidden": advice.forbidden_spaces(game) if decides else {},
        "roses_to_ask": advice.roses_to_ask(game) if decides else 0,
        "hand": [] if viewer is None else advice.hand_of(game, viewer),
    }


def choice(game: Game, action: int) -> dict[str, Any]:
    parts = game.details(action)
    return {**parts, "action": action, "text": sentence(parts, game.words)}
