"""The addresses that the play page calls. Each change names the revision that it was meant for."""

import time
from collections.abc import Iterable, Sequence
from functools import partial

from pydantic import BaseModel, ConfigDict, Field

from tobago_tools.api.hosting import open_session
from tobago_tools.bots.match import BotError
from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.files.loading import Loaded
from tobago_tools.files.source import Source
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.screen import Screen
from tobago_tools.interactive.session import PERSON, Session
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Location, TobagoError
from tobago_tools.render.replay.html import replay_html
from tobago_tools.web.handling import Handlers, Json, Reply
from tobago_tools.web.host import Runner, Store
from tobago_tools.web.play import pictures

_SKIP_SECONDS = 0.3


class _Request(BaseModel):
    """Each address reads only the fields that it needs."""

    model_config = ConfigDict(extra="forbid", strict=True)
    revision: int = -1
    action: int = -1
    card: int = -1
    skip: bool = False
    seats: list[str] = Field([], max_length=8)


class PlayPage:
    """Serves one game at a time. `back` is the address of the page that one came from, if any.

    The page asks for each move of a bot, so a game that nobody watches stands still.
    """

    def __init__(
        self, store: Store, runner: Runner, session: Session | None = None, back: str = ""
    ) -> None:
        self._store, self._runner, self._back = store, runner, back
        self._screen = Screen(session) if session else None
        self._revision = self._begun = self._last_by_a_person = 0

    @property
    def session(self) -> Session:
        return self._current().session

    def begin(self, table: Table, allow: Iterable[str] = (), seats: Sequence[str] = ()) -> None:
        """A new game in place of any other, by default with its seats. Raises TobagoError.

        `allow` are the codes of the findings that the board's file silences.
        """
        old = self._screen.session if self._screen else None
        loaded = Loaded(table, Source("the island", ""), allow=dict.fromkeys(allow, Location("")))
        session = open_session(
            loaded,
            seats or (old.seats if old else None),
            lang=old.game.words if old else None,
            file=self._store.game_file(),
            prove_room=False,
        )
        self.show(session)

    def show(self, session: Session) -> None:
        """Put this game in place of any other."""
        self._screen = Screen(session)
        self._revision = self._begun = self._last_by_a_person = self._revision + 1

    def handlers(self) -> Handlers:
        return Handlers(
            reading={
                "setting": lambda _: self._setting(),
                "screen": lambda _: self._shown(None),
                "replay": lambda _: self._replay(),
                "record": lambda _: self._record(),
            },
            changing={
                "card": lambda call: self._card(call.read(_Request)),
                "move": lambda call: self._move(call.read(_Request)),
                "bot": lambda call: self._bot(call.read(_Request)),
                "hint": lambda call: self._hint(call.read(_Request)),
                "sit": lambda call: self._sit(call.read(_Request)),
                "take-back": lambda call: self._take_back(call.read(_Request)),
                "new": lambda call: self._new(call.read(_Request)),
            },
        )

    def _current(self) -> Screen:
        if not self._screen:
            raise TobagoError("No game has begun.")
        return self._screen

    def _refusal(self, key: str) -> TobagoError:
        return TobagoError(self.session.game.words.say(f"play.{key}"))

    def _expect(self, request: _Request, waiting_for: str) -> Game:
        if (request.revision, waiting_for) != (self._revision, self._current().waiting_for):
            raise self._refusal("stale")
        return self.session.game

    def _setting(self) -> Json:
        return {**pictures.setting(self.session), "begun": self._begun, "back": self._back}

    def _shown(self, first_event: int | None) -> Json:
        screen = self._current().shown(first_event)
        return {**screen, "revision": self._revision, "begun": self._begun}

    def _move(self, request: _Request) -> Json:
        before = self._expect(request, "person")
        self.session.move(request.action)
        self._revision = self._last_by_a_person = self._revision + 1
        return self._shown(len(before.log.events))

    async def _bot(self, request: _Request) -> Json:
        """One decision; or, to `skip`, as many as the bots make in a moment."""
        first_event = len(self._expect(request, "bot").log.events)
        deadline = time.monotonic() + _SKIP_SECONDS * request.skip
        while True:
            action = await self._think(request, "bot")
            self.session.move(action)
            request.revision = self._revision = self._revision + 1
            if not self.session.waits_for_bot or time.monotonic() >= deadline:
                return self._shown(first_event)

    async def _hint(self, request: _Request) -> Json:
        action = await self._think(request, "person")
        return self._current().choice(action)

    async def _think(self, request: _Request, waiting_for: str) -> int:
        """Other requests are answered meanwhile, so the choice may come too late."""
        session, game = self.session, self._expect(request, waiting_for)
        try:
            action = await self._runner.think(partial(session.suggestion, game))
        except BotError as error:  # its own text has the seed, which gives every card away
            raise TobagoError(f"{session.name(error.seat)} {error.cause}") from error
        self._expect(request, waiting_for)
        return action

    def _sit(self, request: _Request) -> Json:
        game = self._expect(request, "hand-over")
        self._current().hand_over()
        self._revision += 1
        return self._shown(len(game.log.events))

    def _take_back(self, request: _Request) -> Json:
        self._expect_no_person_since(request)
        self.session.take_back()
        self._revision = self._last_by_a_person = self._revision + 1
        return self._shown(None)

    def _new(self, request: _Request) -> Json:
        self._expect_no_person_since(request)
        # A request must never name code to load.
        if set(request.seats) - {PERSON, *BUILT_IN, *self.session.seats}:
            raise self._refusal("unknown_seat")
        script = self.session.game.script
        self.begin(script.table, script.allow, request.seats)
        return self._shown(None)

    def _expect_no_person_since(self, request: _Request) -> None:
        """Bots may have moved on since the click; that makes it no less meant."""
        if not self._last_by_a_person <= request.revision <= self._revision:
            raise self._refusal("stale")

    def _card(self, request: _Request) -> Json:
        game = self.session.game
        if request.card not in range(len(game.script.table.deck.clues)):
            raise self._refusal("stale")
        return pictures.card_face(game, request.card)

    def _finished(self) -> Game:
        """A replay and a record show everything, so they wait for the end."""
        if not (game := self.session.game).over:
            raise self._refusal("not_over")
        return game

    def _replay(self) -> Reply:
        game = self._finished()
        page = replay_html(game.table, game.log.events, game.log.positions, words=game.words)
        return Reply(page.encode(errors="replace"), "text/html")

    def _record(self) -> Reply:
        text = self._finished().record().encode(errors="backslashreplace")
        return Reply(text, "application/yaml", "game.yaml")
