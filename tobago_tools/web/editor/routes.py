"""The addresses that the page calls. None of them takes a file's name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from starlette.responses import Response
from starlette.routing import BaseRoute

from tobago_tools.checks.table import check_table
from tobago_tools.design.balance.tweaks import Goal
from tobago_tools.design.edits.edit import Edit
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import space_names
from tobago_tools.web.editor import jobs, study
from tobago_tools.web.editor.draft import Draft, Notes, Snapshot, TableEdit
from tobago_tools.web.editor.inventions import Invention, KindRequest, TerrainRequest
from tobago_tools.web.editor.playing import Playing
from tobago_tools.web.editor.playtesting import Balanced, Playtest, playtested, ready_to_play
from tobago_tools.web.editor.requests import (
    CancelRequest,
    EditRequest,
    JobRequest,
    PlaytestRequest,
    StudyRequest,
)
from tobago_tools.web.editor.view import draft_view, findings_view
from tobago_tools.web.editor.worker import OvertakenError, Worker
from tobago_tools.web.routing import Json, page_routes, route

T = TypeVar("T")
PAGE = Path(__file__).parent / "page"


class Editor:
    """Answers the page. Each kind of slow work has a process of its own, so none waits long."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._workers = {
            "findings": Worker(check_table.__module__),
            "study": Worker(study.__name__),
            "job": Worker(jobs.__name__),
            "playtest": Worker(playtested.__module__),
        }
        self._playtest: Playtest | None = None

    def start(self) -> None:
        self._workers["findings"].start()

    def stop(self) -> None:
        for worker in self._workers.values():
            worker.stop()

    def routes(self) -> list[BaseRoute]:
        draft = self.draft
        buttons = {
            "undo": draft.undo,
            "redo": draft.redo,
            "save": draft.save,
            "keep-mine": draft.keep_mine,
            "take-theirs": draft.take_theirs,
            "recover": draft.recover,
            "discard": draft.discard_recovery,
        }
        return [
            *page_routes(PAGE),
            *Playing(draft).routes(),
            route("GET", "/state", lambda _: self._state(())),
            route("GET", "/findings", self._findings),
            route("GET", "/draft", self._download),
            route("POST", "/edit", self._edit),
            route("POST", "/terrain", partial(self._invent, TerrainRequest)),
            route("POST", "/kind", partial(self._invent, KindRequest)),
            route("POST", "/job", self._job),
            route("POST", "/playtest", self._run_playtest),
            route("POST", "/study", self._study),
            route("POST", "/cancel", self._cancel),
            route("POST", "/watch", self._watch),
            *(route("POST", f"/{name}", partial(self._press, it)) for name, it in buttons.items()),
        ]

    def _state(self, notes: Notes) -> Json:
        now, playtest = self.draft.snapshot(), self._playtest
        return {
            **draft_view(now),
            "playtest": playtest and playtest.view(now.table),
            "notes": notes,
        }

    def _press(self, button: Callable[[], Notes], _: bytes) -> Json:
        return self._state(button())

    def _edit(self, body: bytes) -> Json:
        request = EditRequest.model_validate_json(body)
        notes = self.draft.apply(request.made_on, request.stroke)
        # A stroke arrives in pieces, and a note on its last piece would mislead.
        return self._state(() if request.stroke else notes)

    def _invent(self, shape: type[Invention], body: bytes) -> Json:
        request = shape.model_validate_json(body)
        return self._state(self.draft.apply(partial(request.made_on, self.draft.path)))

    def _job(self, body: bytes) -> Json:
        self.draft.watch()
        request, start = JobRequest.model_validate_json(body), self.draft.snapshot()
        if request.job == "balance":
            self.draft.require_changeable(Goal.CARDS in request.goals, Goal.SEATS in request.goals)
        allowed, worker = list(start.file.allow), self._workers["job"]
        edit = worker.call(jobs.search, request, start.table, allowed, wanted=self._still(start))

        def unless_overtaken(table: Table) -> Edit | TableEdit:
            if table != start.table:
                raise OvertakenError
            return edit

        board = edit.table.board if isinstance(edit, TableEdit) else edit.board
        return {
            **self._state(self.draft.apply(unless_overtaken)),
            "changed": space_names(jobs.changed_hexes(start.table.board, board)),
            "figures": edit.figures if isinstance(edit, Balanced) else (),
        }

    def _run_playtest(self, body: bytes) -> Json:
        """It goes on while the designer edits, and is then marked as outdated."""
        request, now = PlaytestRequest.model_validate_json(body), ready_to_play(self.draft)
        worker = self._workers["playtest"]
        self._playtest = worker.call(playtested, request, now.table, wanted=lambda: True)
        return self._state(())

    def _findings(self, _: bytes) -> Json:
        check = partial(check_table, allowed=list(self.draft.snapshot().file.allow))
        return findings_view(*self._of_the_latest("findings", check))

    def _study(self, body: bytes) -> Json:
        playtest = self._playtest
        is_current = playtest and playtest.holds_for(self.draft.snapshot().table)
        heat = playtest.summary.heat if playtest and is_current else None
        look = partial(study.study_view, StudyRequest.model_validate_json(body), heat)
        snapshot, seen = self._of_the_latest("study", look)
        return {**seen, "revision": snapshot.revision}

    def _of_the_latest(self, worker: str, work: Callable[[Table], T]) -> tuple[Snapshot, T]:
        """Long work on a draft that has changed since is dropped, and begun on the new one."""
        while True:
            now = self.draft.snapshot()
            with suppress(OvertakenError):
                return now, self._workers[worker].call(work, now.table, wanted=self._still(now))

    def _still(self, snapshot: Snapshot) -> Callable[[], bool]:
        return lambda: self.draft.snapshot().table == snapshot.table

    def _cancel(self, body: bytes) -> Json:
        self._workers[CancelRequest.model_validate_json(body).work].cancel()
        return {}

    def _watch(self, _: bytes) -> Json:
        self.draft.watch()
        doing = {name: worker.doing() for name, worker in self._workers.items()}
        return {"revision": self.draft.snapshot().revision, "doing": doing}

    def _download(self, _: bytes) -> Response:
        copy = self.draft.copy()
        data = copy.encode(copy.text)
        saved_as = {"Content-Disposition": 'attachment; filename="my-version.yaml"'}
        return Response(data, media_type="application/yaml", headers=saved_as)
