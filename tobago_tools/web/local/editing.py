"""Serves one draft, and games on it, for as long as a `with` block lasts."""

from collections.abc import Iterator
from contextlib import contextmanager

from tobago_tools.model.content import Table
from tobago_tools.web.editor.draft import Draft, Snapshot
from tobago_tools.web.editor.routes import Editor
from tobago_tools.web.local.runner import ProcessRunner
from tobago_tools.web.local.server import serving_pages
from tobago_tools.web.local.store import FileStore
from tobago_tools.web.play.routes import PlayPage

_PLAY = "play/"


@contextmanager
def serving(draft: Draft, port: int = 0) -> Iterator[str]:
    """Serve the editor and yield its address, token included. Port 0 takes any free one."""
    store, runner = FileStore(), ProcessRunner()
    play = PlayPage(store, runner, back="../")
    played: Table | None = None

    def open_game(now: Snapshot) -> str:
        """An unfinished game goes on for as long as the draft stays the same."""
        nonlocal played
        if now.table != played or play.session.game.over:
            play.begin(now.table, now.file.allow)
            played = now.table
        return _PLAY

    handlers = Editor(draft, store, runner, open_game).handlers().including(play.handlers(), _PLAY)
    with serving_pages(handlers, {"": "editor", _PLAY: "play"}, port) as address:
        try:
            runner.warm_up("findings")
            yield address
        finally:
            runner.stop()
