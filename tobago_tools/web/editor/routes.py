"""The addresses that the page calls. None of them takes a file's name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from tobago_tools.checks.table import check_table, require_playable
from tobago_tools.design.balance.tweaks import Goal
from tobago_tools.design.edits.edit import Edit
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, TobagoError, UsageError
from tobago_tools.model.hexes import space_names
from tobago_tools.model.rules import PLAYER_COUNTS
from tobago_tools.web.editor import jobs, study
from tobago_tools.web.editor.details import DetailsRequest, details_view, merged_forms
from tobago_tools.web.editor.draft import Draft, Notes, Snapshot, TableEdit
from tobago_tools.web.editor.inventions import Invention, KindRequest, RenameRequest, TerrainRequest
from tobago_tools.web.editor.playtesting import (
    Balanced,
    Playtest,
    playtested,
    ready_to_play,
    refusing_errors,
)
from tobago_tools.web.editor.requests import (
    CancelRequest,
    EditRequest,
    JobRequest,
    PlaytestRequest,
    StudyRequest,
)
from tobago_tools.web.editor.sharing import Exports, ShareRequest, Sharing
from tobago_tools.web.editor.underway import SlowRequest, Underway, Work
from tobago_tools.web.editor.view import draft_view, findings_view
from tobago_tools.web.handling import Call, Handlers, Json, Reply
from tobago_tools.web.host import DraftStore, Lane, OvertakenError, Runner

T = TypeVar("T")


class Editor:
    """Answers the page. `open_game` sets up a game on the draft, and gives its page's address.

    `back` leads to the start page, where there is one.
    """

    def __init__(
        self,
        draft: Draft,
        store: DraftStore,
        runner: Runner,
        open_game: Callable[[Snapshot], str],
        exports: Exports | None = None,
        back: str = "",
    ) -> None:
        self.draft, self._store, self._runner, self._open_game = draft, store, runner, open_game
        self._playtest: Playtest | None = None
        self._underway = Underway()
        self._last_job: tuple[Table, Json] | None = None
        self._sharing, self._back = Sharing(draft, runner, exports or {}), back

    def handlers(self) -> Handlers:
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
        return Handlers(
            reading={
                "state": lambda _: self._state(()),
                "findings": self._findings,
                "draft": self._download,
                "details": self._details,
            },
            changing={
                "edit": self._edit,
                "terrain": partial(self._invent, TerrainRequest),
                "kind": partial(self._invent, KindRequest),
                "rename": self._rename,
                "details": self._change_details,
                "share": self._share,
                "job": partial(self._run, JobRequest),
                "playtest": partial(self._run, PlaytestRequest),
                "rejoin": self._rejoin,
                "study": self._study,
                "begin": self._begin,
                "cancel": self._cancel,
                "watch": self._watch,
                **{name: partial(self._press, it) for name, it in buttons.items()},
            },
        ).including(self._sharing.handlers())

    def work(self) -> Work:
        return Work(self._playtest, self._last_job, tuple(self._underway.undone().values()))

    def take_up(self, work: Work) -> None:
        """What was not done begins again."""
        self._playtest, self._last_job = work.playtest, work.last_job
        for request in work.undone:
            self._start(request)

    def _state(self, notes: Notes) -> Json:
        """Every change ends here."""
        self._store.keep(self.draft)
        now, playtest = self.draft.snapshot(), self._playtest
        table_then, outcome = self._last_job or (None, None)
        return {
            **draft_view(now),
            "playtest": playtest and playtest.view(now.table, self.draft),
            "underway": self._underway.view(),
            "last_job": outcome if table_then == now.table else None,
            "notes": notes,
            "back": self._back,
        }

    def _press(self, button: Callable[[], Notes], _: Call) -> Json:
        return self._state(button())

    def _edit(self, call: Call) -> Json:
        request = call.read(EditRequest)
        notes = self.draft.apply(request.made_on, request.stroke)
        # A stroke arrives in pieces, and a note on its last piece would mislead.
        return self._state(() if request.stroke else notes)

    async def _invent(self, shape: type[Invention], call: Call) -> Json:
        request, artwork = call.read(shape), None
        cards = request.cards_that_go(self.draft.snapshot().table)
        if cards and request.with_cards is None:
            return {"named_by": cards}
        if request.picture:
            # First without the picture, so that a refused edit leaves no file behind.
            request.made_on(None, self.draft.snapshot().table)
            artwork = await self._store.add_picture(self.draft, request.name, request.picture)
        return self._state(self.draft.apply(partial(request.made_on, artwork)))

    def _rename(self, call: Call) -> Json:
        request = call.read(RenameRequest)
        return self._state(self.draft.rename(request.old, request.new))

    def _details(self, _: Call) -> Json:
        pack, phrasebooks = self.draft.pack, {}
        for language in pack.languages():
            with suppress(TobagoError):  # the others can still be used
                phrasebooks[language] = pack.words(language)
        return details_view(self.draft.snapshot().table, phrasebooks)

    async def _change_details(self, call: Call) -> Json:
        """Names belong to the whole pack, so they are saved at once, and Undo leaves them."""
        request, pack, notes = call.read(DetailsRequest), self.draft.pack, []
        request.made_on(self.draft.snapshot().table)
        for language in request.names.keys() & pack.languages():
            words, typed = pack.words(language), request.names[language]
            names = {name: merged_forms(words, name, forms) for name, forms in typed.items()}
            try:
                notes.append(f"Saved {pack.save_names(language, names)}.")
            except ContentError as error:
                raise UsageError(f"In '{language}', {error.findings[0].message}.") from None
        pictures = {
            card.name: await self._store.add_picture(self.draft, card.name, card.picture)
            for card in request.treasures or ()
            if card.picture
        }
        edit = partial(request.made_on, pictures=pictures)
        return self._state((*self.draft.apply(edit), *notes))

    async def _share(self, call: Call) -> Json:
        made = await self._sharing.make(call.read(ShareRequest))
        return {**self._state(()), "made": made}

    async def _run(self, shape: type[SlowRequest], call: Call) -> Json:
        return await self._once_done(self._start(call.read(shape)))

    def _start(self, request: SlowRequest) -> Lane:
        if isinstance(request, JobRequest):
            self._underway.start("job", request, self._do_job(request))
            return "job"
        self._underway.start("playtest", request, self._do_playtest(request))
        return "playtest"

    async def _rejoin(self, call: Call) -> Json:
        """The answer that a page was waiting for when it was reloaded or left."""
        return await self._once_done(call.read(CancelRequest).work)

    async def _once_done(self, lane: Lane) -> Json:
        outcome = await self._underway.result(lane)
        return {**self._state(()), **outcome}

    async def _do_job(self, request: JobRequest) -> Json:
        self.draft.watch()
        start = self.draft.snapshot()
        if request.job == "balance":
            self.draft.require_changeable(Goal.CARDS in request.goals, Goal.SEATS in request.goals)
        search = partial(jobs.search, request, start.table, list(start.file.allow))
        edit = await self._runner.run("job", search, self._still(start))

        def unless_overtaken(table: Table) -> Edit | TableEdit:
            if table != start.table:
                raise OvertakenError
            return edit

        board = edit.table.board if isinstance(edit, TableEdit) else edit.board
        outcome = {
            "job": request.job,
            "notes": self.draft.apply(unless_overtaken),
            "changed": space_names(jobs.changed_hexes(start.table.board, board)),
            "figures": edit.figures if isinstance(edit, Balanced) else (),
        }
        self._last_job = self.draft.snapshot().table, outcome
        return outcome

    async def _do_playtest(self, request: PlaytestRequest) -> Json:
        """It goes on while the designer edits, and is then marked as outdated."""
        now = ready_to_play(self.draft)
        play = partial(playtested, request, now.table, list(now.file.allow))
        self._playtest = await self._runner.run("playtest", play)
        return {}

    async def _begin(self, _: Call) -> Json:
        """The Play button: a game on the draft as it stands, saved or not."""
        now = ready_to_play(self.draft)
        check = partial(require_playable, now.table, min(PLAYER_COUNTS), now.file)
        with refusing_errors():
            await self._runner.run("study", check)
            return {"address": self._open_game(now)}

    async def _findings(self, _: Call) -> Json:
        check = partial(check_table, allowed=list(self.draft.snapshot().file.allow))
        return findings_view(*await self._of_the_latest("findings", check))

    async def _study(self, call: Call) -> Json:
        playtest = self._playtest
        is_current = playtest and playtest.holds_for(self.draft.snapshot().table)
        heat = playtest.summary.heat if playtest and is_current else None
        look = partial(study.study_view, call.read(StudyRequest), heat)
        snapshot, seen = await self._of_the_latest("study", look)
        return {**seen, "revision": snapshot.revision}

    async def _of_the_latest(self, lane: Lane, work: Callable[[Table], T]) -> tuple[Snapshot, T]:
        """Long work on a draft that has changed since is dropped, and begun on the new one."""
        while True:
            now = self.draft.snapshot()
            with suppress(OvertakenError):
                return now, await self._runner.run(lane, partial(work, now.table), self._still(now))

    def _still(self, snapshot: Snapshot) -> Callable[[], bool]:
        return lambda: self.draft.snapshot().table == snapshot.table

    def _cancel(self, call: Call) -> Json:
        self._runner.cancel(call.read(CancelRequest).work)
        return {}

    def _watch(self, _: Call) -> Json:
        self.draft.watch()
        return {"revision": self.draft.snapshot().revision, "doing": self._runner.doing()}

    def _download(self, _: Call) -> Reply:
        copy = self.draft.copy()
        return Reply(copy.encode(copy.text), "application/yaml", "my-version.yaml")
