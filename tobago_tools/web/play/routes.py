"""The addresses that the play page calls. Each change names the revision that it was meant for."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from tobago_tools.api.hosting import open_session
from tobago_tools.bots.match import BotError
from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.files.loading import Loaded
from tobago_tools.files.source import Source
from tobago_tools.interactive import screen
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.session import PEOPLE, PERSON, Session
from tobago_tools.model.content import Script, Table
from tobago_tools.model.findings import Location, TobagoError
from tobago_tools.render.replay.html import replay_html
from tobago_tools.web.handling import HOST, Call, Handlers, Json, Reply, Who
from tobago_tools.web.host import Runner, Store
from tobago_tools.web.play.answers import Answers
from tobago_tools.web.play.company import Company, RefusedError
from tobago_tools.web.play.live import LiveGame

NEWS = "news"
_NEWS_SECONDS = 10  # well within the patience of any proxy


class _Request(BaseModel):
    """Each address reads only the fields that it needs.

    `version` and `events` say how much of the game the page has, and `languages` what it reads.
    """

    model_config = ConfigDict(extra="forbid", strict=True)
    version: int = -1
    events: int = Field(0, ge=0)
    languages: list[str] = Field([], max_length=8)
    revision: int = -1
    action: int = -1
    always: bool = False
    card: int = -1
    pace: int = Field(0, ge=0, le=10_000)
    agrees: bool = False
    seat: int = -1
    name: str = ""
    sitter: str = ""
    seats: list[str] = Field([], max_length=8)


class _Asking(NamedTuple):
    who: Who
    request: _Request


_Route = Callable[[_Asking], Json | Awaitable[Json | None] | None]


class PlayPage:
    """Serves one game at a time. `back` is the address of the page that one came from, if any."""

    def __init__(
        self, store: Store, runner: Runner, session: Session | None = None, back: str = ""
    ) -> None:
        self._store, self._runner, self._back = store, runner, back
        self.live = LiveGame(runner)
        self.company = Company(self.live)
        self._hint: tuple[Game, asyncio.Task[int]] | None = None
        self._crowd = asyncio.Lock()
        if session:
            self.show(session)

    @property
    def session(self) -> Session:
        return self.live.session

    def begin(self, table: Table, allow: Iterable[str] = (), seats: Sequence[str] = ()) -> None:
        """A new game in place of any other, by default with its seats. Raises TobagoError.

        `allow` are the codes of the findings that the board's file silences.
        """
        places = dict.fromkeys(allow, Location(""))
        self._begin_on(Loaded(table, Source("the island", ""), allow=places), seats)

    def show(self, session: Session) -> None:
        """Put this game in place of any other."""
        self.company.begin(session)
        self._answers = Answers(self.live, self.company)

    def handlers(self) -> Handlers:
        for_guests: dict[str, _Route] = {
            "screen": lambda _: None,
            NEWS: self._wait,
            "setting": self._setting,
            "card": self._card,
            "move": self._move,
            "hint": self._give_hint,
            "join": lambda it: self.company.join(it.who, it.request.seat, it.request.name),
            "take-back": self._take_back,
            "leave": self._give_leave,
        }
        for_the_host: dict[str, _Route] = {
            "sit": self._sit,
            "pace": self._set_pace,
            "hurry": lambda _: self.live.hurry(),
            "retry": lambda _: self.live.revise(by_a_person=False),
            "reseat": self._reseat,
            "new": self._new,
        }
        return Handlers(
            {"replay": lambda _: self._replay(), "record": lambda _: self._record()},
            {path: partial(self._answer, it) for path, it in (for_guests | for_the_host).items()},
            frozenset(for_guests),
        )

    async def _answer(self, route: _Route, call: Call) -> Json:
        """What the route gives, or else the screen from where the page has it."""
        live, who, request = self.live, call.who, call.read(_Request)
        if who == HOST:
            request.languages = []  # theirs is --lang
        live.let_bots_play()
        events = len(self.session.game.log.events)
        had_all = (request.version, request.events) == (live.version, events)
        try:
            answer = route(_Asking(who, request))
            if isinstance(answer, Awaitable):
                answer = await answer
        except RefusedError as error:
            words = self._answers.tongue(request.languages).words
            raise TobagoError(words.say(f"play.{error}")) from None
        if answer is not None:
            return answer
        # Onlookers who waited for news share one answer. Other requests of theirs are answered one
        # at a time, so that the players never wait for a crowd.
        if who.role == "onlooker" and not (had_all and request.version < live.version):
            async with self._crowd:
                await asyncio.sleep(0)
        # A seat may have been taken or freed meanwhile.
        who = who if who == HOST else self.company.guest(who.device)
        first_event = request.events if live.retold <= request.version <= live.version else None
        return self._answers.screen(who, self._answers.tongue(request.languages), first_event)

    async def _wait(self, asking: _Asking) -> Json | None:
        await self.live.after(asking.request.version, _NEWS_SECONDS)
        return {} if asking.request.version == self.live.version else None

    def _setting(self, asking: _Asking) -> Json:
        hosting = {"back": self._back, "sitters": self._sitters()} if asking.who == HOST else {}
        setting = self._answers.tongue(asking.request.languages).setting()
        return {
            **setting,
            **hosting,
            "begun": self.live.begun,
            "languages": self._answers.languages,
        }

    def _card(self, asking: _Asking) -> Json:
        if asking.request.card not in range(len(self.session.game.script.table.deck.clues)):
            raise RefusedError("stale")
        return self._answers.tongue(asking.request.languages).card_face(asking.request.card)

    def _expect(self, asking: _Asking, waiting_for: str) -> None:
        is_current = asking.request.revision == self.live.revision
        if not is_current or self.company.waiting_for(asking.who) != waiting_for:
            raise RefusedError("stale")

    def _expect_no_person_since(self, asking: _Asking) -> None:
        """Bots may have moved on since the click; that makes it no less meant."""
        if not self.live.last_by_a_person <= asking.request.revision <= self.live.revision:
            raise RefusedError("stale")

    def _move(self, asking: _Asking) -> None:
        self._expect(asking, "person")
        self.live.move(asking.request.action, asking.request.always)
        self.company.party.drop_pleas()

    async def _give_hint(self, asking: _Asking) -> Json:
        """Thought of once, however often it is asked for."""
        self._expect(asking, "person")
        game = self.session.game
        if not self._hint or self._hint[0] is not game:
            thinking = self._runner.think(partial(self.session.suggestion, game))
            self._hint = game, asyncio.create_task(thinking)
        try:
            action = await self._hint[1]
        except BotError as error:  # its own text has the seed, which gives every card away
            raise TobagoError(error.cause) from error
        self._expect(asking, "person")
        tongue = self._answers.tongue(asking.request.languages)
        return screen.choice(self._answers.game(tongue), action)

    def _sit(self, asking: _Asking) -> None:
        self._expect(asking, "hand-over")
        self.live.screen.hand_over()
        self.live.revise(by_a_person=False)

    def _set_pace(self, asking: _Asking) -> None:
        self.live.pace = asking.request.pace
        self.live.announce()

    def _take_back(self, asking: _Asking) -> None:
        self._expect_no_person_since(asking)
        self.company.ask_to_take_back(asking.who)

    def _give_leave(self, asking: _Asking) -> None:
        self._expect_no_person_since(asking)
        self.company.answer(asking.who, asking.request.agrees)

    def _sitters(self) -> list[str]:
        """All that a request may name: never code to load."""
        people = PEOPLE if self.company.door else (PERSON,)
        return list(dict.fromkeys([*people, *BUILT_IN, *self.session.seats]))

    def _reseat(self, asking: _Asking) -> None:
        seat, sitter = asking.request.seat, asking.request.sitter
        if seat not in range(len(self.session.seats)) or sitter not in self._sitters():
            raise RefusedError("unknown_seat")
        self.company.reseat(seat, sitter)

    def _new(self, asking: _Asking) -> None:
        self._expect_no_person_since(asking)
        if set(asking.request.seats) - set(self._sitters()):
            raise RefusedError("unknown_seat")
        origin = self.session.origin
        if isinstance(origin.value, Script):
            self.begin(origin.value.table, origin.value.allow, asking.request.seats)
        else:
            self._begin_on(origin, asking.request.seats)

    def _begin_on(self, origin: Loaded[Any], seats: Sequence[str]) -> None:
        old = self.session if self.live.has_begun else None
        room = origin.value.rules.most_players  # a draft's rules may have changed since
        session = open_session(
            origin,
            seats or (old.seats[:room] if old else None),
            lang=old.game.words if old else None,
            file=self._store.game_file(),
            prove_room=False,
        )
        session.lang = old.lang if old else ""
        self.show(session)

    def _finished(self) -> Game:
        """A replay and a record show everything, so they wait for the end."""
        if not (game := self.session.game).over:
            raise TobagoError(game.words.say("play.not_over"))
        return game

    def _replay(self) -> Reply:
        game = self._finished()
        page = replay_html(game.table, game.log.events, game.log.positions, words=game.words)
        return Reply(page.encode(errors="replace"), "text/html")

    def _record(self) -> Reply:
        text = self._finished().record().encode(errors="backslashreplace")
        return Reply(text, "application/yaml", "game.yaml")
