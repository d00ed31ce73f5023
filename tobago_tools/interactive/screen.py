"""One shared screen: all that the play page is sent, and whose secrets may be among it."""

from typing import Any

from tobago_tools.interactive import advice
from tobago_tools.interactive.choices import sentence
from tobago_tools.interactive.session import Session
from tobago_tools.render.page.table import frame_after

_MOST_FRAMES = 40


class Screen:
    """`viewer` is the one seat whose secrets are shown; None while the screen changes hands."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._seated: int | None = session.people[0] if len(session.people) == 1 else None

    @property
    def must_hand_over(self) -> bool:
        game = self.session.game
        is_dealt = bool(game.log.events)
        is_anothers_go = game.player in self.session.people and game.player != self._seated
        return is_dealt and is_anothers_go and not game.over

    @property
    def viewer(self) -> int | None:
        return None if self.must_hand_over else self._seated

    @property
    def waiting_for(self) -> str:
        """person, bot, hand-over, or nobody once the game is over."""
        if self.session.game.over:
            return "nobody"
        return (
            "bot"
            if self.session.waits_for_bot
            else "hand-over"
            if self.must_hand_over
            else "person"
        )

    def hand_over(self) -> None:
        """The person who is to decide has sat down."""
        if self.must_hand_over:
            self._seated = self.session.game.player

    def shown(self, first_event: int | None) -> dict[str, Any]:
        """As JSON. With a `first_event`, only the story from there, and a frame for each line."""
        session, viewer, waiting = self.session, self.viewer, self.waiting_for
        game = session.game
        events, positions = game.log.events, game.log.positions
        lines = list(game.narrator.lines(events, positions, first_event or 0))
        to_watch = [] if first_event is None else lines[-_MOST_FRAMES:]
        legal = game.legal_actions() if waiting == "person" else ()
        return {
            "is_whole": first_event is None,
            "lines": [line._asdict() for line in lines],
            "frames": [
                frame_after(line.event, events, positions, game.narrator, [viewer])
                for line in to_watch
            ],
            "view": game.view(viewer),
            "waiting": waiting,
            "prompt": advice.prompt(game) if waiting == "person" else "",
            "choices": [self.choice(action) for action in legal],
            "hand": [] if viewer is None else advice.hand_of(game, viewer),
            "can_take_back": session.can_take_back,
            "trouble": session.file.trouble,
            "resume": session.file.resuming if session.file.is_current else "",
            "ending": {"winners": game.state.winners, "seed": str(game.seed)}
            if game.over
            else None,
        }

    def choice(self, action: int) -> dict[str, Any]:
        parts = self.session.game.details(action)
        return {**parts, "action": action, "text": sentence(parts, self.session.game.words)}
