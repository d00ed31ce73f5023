"""Serves drafts, and games on them, for as long as a `with` block lasts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tobago_tools.model.content import Table
from tobago_tools.web.editor.draft import Draft, Snapshot
from tobago_tools.web.editor.routes import Editor
from tobago_tools.web.handling import Handlers
from tobago_tools.web.local.exporting import EXPORTS
from tobago_tools.web.local.friends.links import Links
from tobago_tools.web.local.friends.porch import Porch
from tobago_tools.web.local.runner import ProcessRunner
from tobago_tools.web.local.server import serving_pages
from tobago_tools.web.local.store import FileStore
from tobago_tools.web.play.routes import PlayPage
from tobago_tools.web.start.routes import start_handlers

_PLAY = "play/"


@contextmanager
def serving(draft: Draft, port: int = 0, links: Links | None = None) -> Iterator[str]:
    """Serve the editor and yield its address, token included. Port 0 takes any free one."""
    runner, porch = ProcessRunner(), Porch(links)
    with _serving(_editor(draft, runner, porch), _pages(""), runner, porch, port) as address:
        yield address


@contextmanager
def serving_folder(
    folder: str,
    drafts: list[Draft],
    open_draft: Callable[[str], Draft],
    port: int = 0,
    links: Links | None = None,
) -> Iterator[str]:
    """Serve the start page. Each island that it opens joins `drafts`, at an address of its own."""
    runner, porch, pages = ProcessRunner(), Porch(links), {"": "start"}

    def open_editor(path: str) -> str:
        paths = [draft.path for draft in drafts]
        if path in paths:
            return f"{paths.index(path)}/"
        under = f"{len(drafts)}/"
        drafts.append(open_draft(path))
        added = Handlers().including(_editor(drafts[-1], runner, porch, back="../"), under)
        reading.update(added.reading)
        changing.update(added.changing)
        pages.update(_pages(under))
        return under

    start = start_handlers(folder, open_editor)
    reading, changing = dict(start.reading), dict(start.changing)
    with _serving(Handlers(reading, changing), pages, runner, porch, port) as address:
        yield address


def _editor(draft: Draft, runner: ProcessRunner, porch: Porch, back: str = "") -> Handlers:
    store = FileStore()
    play = PlayPage(store, runner, back="../")
    porch.admit(play)
    played: Table | None = None

    def open_game(now: Snapshot) -> str:
        """An unfinished game goes on for as long as the draft stays the same."""
        nonlocal played
        if now.table != played or play.session.game.over:
            play.begin(now.table, now.file.allow)
            played = now.table
        return _PLAY

    editor = Editor(draft, store, runner, open_game, EXPORTS, back)
    return editor.handlers().including(play.handlers(), _PLAY)


def _pages(under: str) -> dict[str, str]:
    return {under: "editor", under + _PLAY: "play"}


@contextmanager
def _serving(
    handlers: Handlers, pages: dict[str, str], runner: ProcessRunner, porch: Porch, port: int
) -> Iterator[str]:
    with serving_pages(handlers, pages, port, porch) as address:
        try:
            runner.warm_up("findings")
            yield address
        finally:
            runner.stop()
