"""The Play button: a game on the draft as it stands, saved or not."""

from threading import Lock

from starlette.routing import BaseRoute, Mount

from tobago_tools.model.content import Table
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.playtesting import ready_to_play, refusing_errors
from tobago_tools.web.play.routes import PlayPage
from tobago_tools.web.routing import Json, route


class Playing:
    """An unfinished game goes on for as long as the draft stays the same."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._page = draft, PlayPage(back="../")
        self._table: Table | None = None
        self._lock = Lock()

    def routes(self) -> list[BaseRoute]:
        return [route("POST", "/begin", self._begin), Mount("/play", routes=self._page.routes())]

    def _begin(self, _: bytes) -> Json:
        now = ready_to_play(self._draft)
        with self._lock, refusing_errors():
            if now.table != self._table or self._page.session.game.over:
                self._page.begin(now.table, now.file.allow)
                self._table = now.table
        return {"address": "play/"}
