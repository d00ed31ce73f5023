"""The play page's host in a browser. Each island, link and draft keeps its latest game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from tobago_tools.api.hosting import open_session
from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.files.loading import Loaded, load, load_source
from tobago_tools.files.parcels.link import file_in_link
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.files.source import Source
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.keeping import GameFile, file_text
from tobago_tools.interactive.session import PERSON, Session
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.web.browser.hosting import SITE, Ask, BrowserHost, files_in
from tobago_tools.web.browser.runner import WorkerRunner
from tobago_tools.web.browser.shelf import Shelf, TakenError
from tobago_tools.web.handling import Json
from tobago_tools.web.play.routes import PlayPage

_RECORD = "tobago-game.yaml"


class _Where(BaseModel):
    """`island` is a path in the site's pack, as `language` may be. The rest is as for `play`."""

    site: str
    island: str = ""
    link: str = ""
    draft: str = ""
    board: str = ""
    language: str
    seed: str = ""
    seats: str = ""
    back: str


class _ShelvedGame(GameFile):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(_RECORD)
        self._changed = changed

    def write(self, game: Game) -> None:
        self.saved = Source(self.path, file_text(game, self.path))
        self._changed()


class PlayHost(BrowserHost):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self._stored = ""

    def game_file(self) -> GameFile:
        """Bots move between requests too."""
        return _ShelvedGame(lambda: asyncio.ensure_future(self.store()))

    async def _open(self, where: Json) -> Json:
        wish = _Where.model_validate(where)
        self._source = await self._loaded(wish)
        language = str(SITE / wish.language) if (SITE / wish.language).is_file() else wish.language
        self._words = load_phrasebook(language, [*self._source.files, SITE / "any"])
        self._page = PlayPage(self, WorkerRunner(self.ask), back=wish.back)
        self.handlers = self._page.handlers()
        # A site's island keeps its game through a new edition; a draft only while it is the same.
        edition = [file.read_bytes() for file in self._source.files] if wish.draft else wish.site
        source = wish.draft or wish.link or wish.island
        self.shelf = Shelf(self.ask, game_key(source, wish.seed, wish.seats, edition))
        if record := await self.shelf.newer():
            with suppress(ContentError):  # as when a new edition has dropped one of its pictures
                await self._take_in(record)
                return {}
        self._page.show(self._session(self._source, _seats(wish.seats), _seed(wish.seed)))
        return {}

    async def _loaded(self, wish: _Where) -> Loaded[Any]:
        if wish.link:
            await self.enter({"shared.yaml": file_in_link(wish.link)})
            return load("shared.yaml", kinds=("board",))
        if wish.draft:
            _, record = await self.stored_draft(wish.draft)
            await self.enter(record["files"])
            board = wish.board if wish.board in record["files"] else record["board"]
            return load(Path(board), kinds=("board",))
        await self.enter(files_in(SITE))
        return load(Path(wish.island), kinds=("board", "sections"))

    def _session(
        self, source: Loaded[Any], seats: list[str] | None = None, seed: int | None = None
    ) -> Session:
        file = self.game_file()
        return open_session(source, seats, seed=seed, lang=self._words, file=file, prove_room=False)

    async def _take_in(self, record: Json) -> None:
        saved = Source(_RECORD, record["record"])
        session = self._session(load_source(saved, kinds=("game",)))
        session.recall_moves()
        session.origin = self._source  # for New game
        session.file.saved, self._stored = saved, saved.text
        self._page.show(session)

    async def _store(self) -> None:
        """A game that nobody has touched is kept too, so that a reload deals the same cards."""
        session = self._page.session
        session.file.saved = session.file.saved or Source(_RECORD, file_text(session.game, _RECORD))
        if (text := session.file.saved.text) != self._stored:
            with suppress(TakenError):  # the next request takes in the other tab's move
                if await self.shelf.put({"record": text}):
                    self._stored = text


def game_key(*parts: object) -> str:
    return f"game {sha256(repr(parts).encode()).hexdigest()[:24]}"


def _seats(written: str) -> list[str] | None:
    """An address must never name code to load."""
    seats = written.split(",") if written else None
    if unknown := set(seats or ()) - {PERSON, *BUILT_IN}:
        raise UsageError(
            f"'{min(unknown)}' cannot take a seat: use {PERSON}, {', '.join(BUILT_IN)}"
        )
    return seats


def _seed(written: str) -> int | None:
    try:
        return int(written) if written else None
    except ValueError:
        raise UsageError(f"a seed is a whole number, not '{written}'") from None
