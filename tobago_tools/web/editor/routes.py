"""The addresses that the page calls. None of them takes a file's name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from starlette.responses import Response
from starlette.routing import BaseRoute

from tobago_tools.checks.table import check_table
from tobago_tools.design.edits.edit import Edit
from tobago_tools.model.content import Table
from tobago_tools.web.editor import jobs, overlays
from tobago_tools.web.editor.draft import Draft, Snapshot
from tobago_tools.web.editor.requests import EditRequest, JobRequest, StudyRequest
from tobago_tools.web.editor.view import Json, draft_view, findings_view
from tobago_tools.web.editor.worker import OvertakenError, Worker
from tobago_tools.web.routing import page_routes, route

T = TypeVar("T")
PAGE = Path(__file__).parent / "page"


class Editor:
    """Answers the page. Each kind of slow work has a process of its own, so none waits long."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._check_worker = Worker(check_table.__module__)
        self._overlay_worker = Worker(overlays.__name__)
        self._job_worker = Worker(jobs.__name__)

    def start(self) -> None:
        self._check_worker.start()

    def stop(self) -> None:
        for worker in (self._check_worker, self._overlay_worker, self._job_worker):
            worker.stop()

    def routes(self) -> list[BaseRoute]:
        draft = self.draft
        return [
            *page_routes(PAGE),
            route("GET", "/state", lambda _: self._state(())),
            route("GET", "/findings", self._findings),
            route("GET", "/draft", self._download),
            route("POST", "/edit", self._edit),
            route("POST", "/job", self._job),
            route("POST", "/study", self._study),
            route("POST", "/watch", self._watch),
            route("POST", "/undo", lambda _: self._state(draft.undo())),
            route("POST", "/redo", lambda _: self._state(draft.redo())),
            route("POST", "/save", lambda _: self._state(draft.save())),
            route("POST", "/load", lambda _: self._state(draft.load())),
        ]

    def _state(self, notes: tuple[str, ...]) -> Json:
        return {**draft_view(self.draft.snapshot()), "notes": notes}

    def _edit(self, body: bytes) -> Json:
        request = EditRequest.model_validate_json(body)
        notes = self.draft.apply(request.made_on, request.stroke)
        # A stroke arrives in pieces, and a note on its last piece would mislead.
        return self._state(() if request.stroke else notes)

    def _job(self, body: bytes) -> Json:
        request, start = JobRequest.model_validate_json(body), self.draft.snapshot()
        current = self._still(start)
        allowed = list(start.file.allow)
        edit = self._job_worker.call(jobs.search, request, start.table, allowed, wanted=current)

        def unless_overtaken(_: Table) -> Edit:
            if not current():
                raise OvertakenError
            return edit

        return self._state(self.draft.apply(unless_overtaken))

    def _findings(self, _: bytes) -> Json:
        check = partial(check_table, allowed=list(self.draft.snapshot().file.allow))
        return findings_view(*self._of_the_latest(self._check_worker, check))

    def _study(self, body: bytes) -> Json:
        look = partial(overlays.study_view, StudyRequest.model_validate_json(body))
        snapshot, seen = self._of_the_latest(self._overlay_worker, look)
        return {**seen, "revision": snapshot.revision}

    def _of_the_latest(self, worker: Worker, work: Callable[[Table], T]) -> tuple[Snapshot, T]:
        """Long work on a draft that has changed since is dropped, and begun on the new one."""
        while True:
            snapshot = self.draft.snapshot()
            with suppress(OvertakenError):
                return snapshot, worker.call(work, snapshot.table, wanted=self._still(snapshot))

    def _still(self, snapshot: Snapshot) -> Callable[[], bool]:
        return lambda: self.draft.snapshot().table == snapshot.table

    def _watch(self, _: bytes) -> Json:
        self.draft.watch()
        return {"revision": self.draft.snapshot().revision}

    def _download(self, _: bytes) -> Response:
        copy = self.draft.copy()
        data = copy.encode(copy.text)
        saved_as = {"Content-Disposition": 'attachment; filename="my-version.yaml"'}
        return Response(data, media_type="application/yaml", headers=saved_as)
