"""A game that goes on by itself: bots move at a pace that people can follow, and pages wait."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tobago_tools.bots.match import BotError
from tobago_tools.interactive.screen import SharedScreen
from tobago_tools.interactive.session import FRIEND, Session
from tobago_tools.model.findings import TobagoError
from tobago_tools.web.host import Runner

_USUAL_PACE = 1300
_FASTEST_AMONG_FRIENDS = 100  # so that no device is sent more than it may ask for


def _first_version() -> int:
    """Above all that a page may have had from an earlier run of the program."""
    return time.time_ns() // 1000


class LiveGame:
    """`version` counts every change that a page shows. The other numbers are its value at the last:

    `revision`, change of what may be done; `last_by_a_person`, such change that no bot made;
    `retold`, change of the story so far; `begun`, new game.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner, self.pace = runner, _USUAL_PACE
        self.version = _first_version()
        self._news = asyncio.Event()
        self._bots: asyncio.Task[None] | None = None
        self._is_stopped = self._is_hurried = False
        self._screen: SharedScreen | None = None
        self.on_change: Callable[[], None] = lambda: None

    @property
    def has_begun(self) -> bool:
        return self._screen is not None

    @property
    def screen(self) -> SharedScreen:
        if not self._screen:
            raise TobagoError("No game has begun.")
        return self._screen

    @property
    def session(self) -> Session:
        return self.screen.session

    def begin(self, session: Session) -> None:
        self._screen = SharedScreen(session)
        self.revise(retell=True)
        self.begun = self.version

    def announce(self, retell: bool = False) -> None:
        """Wake every page that waits."""
        self.version += 1
        if retell:
            self.retold = self.version
        self.on_change()
        self._news.set()
        self._news = asyncio.Event()

    def revise(self, by_a_person: bool = True, retell: bool = False) -> None:
        """Announce that the session has changed."""
        self.screen.follow()
        self.announce(retell)
        self.revision, self.fault = self.version, ""
        self._is_hurried = self._is_hurried and self.session.waits_for_bot
        if by_a_person:
            self.last_by_a_person = self.version
            self._told_at, self._lines_told = 0.0, 0

    def move(self, action: int, always: bool = False) -> None:
        by_a_person, first = not self.session.waits_for_bot, len(self.session.game.log.events)
        self.session.move(action, always)
        self.revise(by_a_person)
        game = self.session.game
        if lines := list(game.narrator.lines(game.log.events, game.log.positions, first)):
            self._told_at, self._lines_told = time.monotonic(), len(lines)

    def hurry(self) -> None:
        """The bots do not wait, until a person is to decide."""
        self._is_hurried = self.session.waits_for_bot
        self.announce()

    async def after(self, version: int, seconds: float) -> None:
        """Wait until there is a newer version, or the time is up."""
        if version == self.version and not self._is_stopped:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._news.wait()

    def let_bots_play(self) -> None:
        """From now on. Call it on the handlers' loop."""
        if self.has_begun and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def stop(self) -> None:
        self._is_stopped = True
        self._news.set()

    async def _play_bots(self) -> None:
        """A choice is dropped if the game has changed while the bot thought or waited."""
        while not self._is_stopped:
            if self.fault or not self.session.waits_for_bot:
                await self._news.wait()
                continue
            revision, session = self.revision, self.session
            try:
                action = await self._runner.think(partial(session.suggestion, session.game))
            except BotError as error:  # its own text has the seed, which gives every card away
                if revision == self.revision:
                    self.fault = f"{session.name(error.seat)} {error.cause}"
                    self.announce()
                continue
            await asyncio.sleep(0)  # in a browser, thinking lets no request in
            while revision == self.revision and (seconds := self._seconds_to_wait()) > 0:
                await self.after(self.version, seconds)
            if revision == self.revision and not self._is_stopped:
                self.move(action)

    def _seconds_to_wait(self) -> float:
        """Each line of the last move that was told stands for one `pace`, in milliseconds."""
        least = _FASTEST_AMONG_FRIENDS if FRIEND in self.session.seats else 0
        milliseconds = max(0 if self._is_hurried else self.pace * self._lines_told, least)
        return 0 if self._is_stopped else self._told_at + milliseconds / 1000 - time.monotonic()
