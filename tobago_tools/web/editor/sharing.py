"""The dialog "Print and share": the kit, sets of puzzles, and files for other programs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from tobago_tools.checks.difficulty import Level, difficulty_of
from tobago_tools.checks.staleness import why_stale
from tobago_tools.design.puzzles import renewing, saving
from tobago_tools.design.puzzles.making import NoPuzzleError
from tobago_tools.design.puzzles.sets import Wishes
from tobago_tools.files import limits
from tobago_tools.files.loading import Loaded
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Puzzle
from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import counted, listed
from tobago_tools.render.paper.pages import Printing
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.playtesting import ready_to_play, refusing_errors
from tobago_tools.web.editor.requests import Request
from tobago_tools.web.handling import Call, Handlers, Json, Reply, refusal
from tobago_tools.web.host import Runner

if TYPE_CHECKING:
    from tobago_tools.web.editor.printing import Printed

Exports = Mapping[str, Callable[[str, str], Sequence[str]]]
"""What a host with folders can write, by its label: from a board's path and a language to notes."""


class ShareRequest(Request):
    """Each thing to `make` reads only the fields that it needs."""

    make: Literal["kit", "puzzles", "booklet", "renew", "delete", "export"]
    language: str = "en"
    paper: Literal["a4", "letter", "a3"] = "a4"
    hex_mm: float | None = Field(None, ge=5, le=150)
    card_width: float = Field(63, ge=25, le=280)
    card_height: float = Field(88, ge=25, le=280)
    duplex: Literal["long", "short", "fold", ""] = ""
    everything: bool = False
    save_ink: bool = False
    count: int = Field(6, ge=1, le=100)
    levels: list[Level] = Field([])
    lies: int = Field(0, ge=0, le=3)
    spaces: int | None = Field(None, ge=7, le=limits.SPACES)
    story: str = Field("", max_length=2000)
    which: str = ""
    """A set of puzzles or an export, as `sharing` lists it."""


class Sharing:
    def __init__(self, draft: Draft, runner: Runner, exports: Exports) -> None:
        self._draft, self._pack, self._runner, self._exports = draft, draft.pack, runner, exports
        self._files: dict[str, Reply] = {}

    def handlers(self) -> Handlers:
        files = ("kit.pdf", "booklet.pdf", "puzzles.html", "try-puzzles")
        return Handlers({"sharing": self._view, **{it: partial(self._file, it) for it in files}})

    async def make(self, request: ShareRequest) -> Json:
        """The kit is of the draft as it stands. Whatever names the board's file saves it first."""
        if request.language not in self._pack.languages():
            raise UsageError(f"this pack has no language '{request.language}'")
        with refusing_errors():
            if request.make == "kit":
                return await self._kit(request)
            if request.make == "booklet":
                return await self._booklet(request, request.which)
            if request.make == "delete":
                self._pack.delete(self._set(request.which))
                return {"notes": [f"Deleted {request.which}."]}
            self._draft.save()
            if request.make == "export":
                return await self._export(request)
            try:
                make = self._renew if request.make == "renew" else self._new_set
                return await self._booklet(request, await make(request))
            except NoPuzzleError:
                raise UsageError(
                    "This island and its cards gave too few such puzzles. Try again, or ask for "
                    "fewer, for other levels or for more of the island."
                ) from None

    def _view(self, _: Call) -> Json:
        table = self._draft.snapshot().table
        sets = [
            {
                "name": name,
                "about": f"{counted(len(puzzles), 'puzzle')}: "
                + listed(dict.fromkeys(difficulty_of(it.value).level for it in puzzles)),
                "stale": next(filter(None, (why_stale(it.value, table) for it in puzzles)), ""),
            }
            for name, puzzles in self._pack.puzzle_sets().items()
        ]
        return {"languages": self._pack.languages(), "sets": sets, "exports": [*self._exports]}

    def _file(self, path: str, _: Call) -> Reply:
        return self._files.get(path) or refusal("Make it again under “Print and share”.", 404)

    async def _kit(self, request: ShareRequest) -> Json:
        from tobago_tools.api.rendering.kit import KitRequest
        from tobago_tools.web.editor import printing

        now, wishes = (
            ready_to_play(self._draft),
            request.model_dump(include={"everything", "save_ink"}),
        )
        loaded = replace(now.file, value=now.table)
        task = partial(printing.kit, loaded, KitRequest(**wishes), self._printing(request))
        return self._offered("kit", await self._runner.run("share", task))

    async def _booklet(self, request: ShareRequest, name: str) -> Json:
        from tobago_tools.api.rendering.inputs import read_inputs
        from tobago_tools.api.rendering.request import RenderRequest
        from tobago_tools.web.editor import printing

        paths = [each.source.path for each in self._set(name)]
        inputs = read_inputs(paths, RenderRequest("pdf", lang=request.language))
        task = partial(printing.booklet, inputs, self._printing(request))
        printed = await self._runner.run("share", task)
        page = self._files["try-puzzles"] = Reply(printed.page.encode(), "text/html")
        self._files["puzzles.html"] = page._replace(file_name=f"{self._pack.stem}-puzzles.html")
        return self._offered("booklet", printed)

    async def _new_set(self, request: ShareRequest) -> str:
        loaded, seed = ready_to_play(self._draft).file, fresh_seed()
        wishes = Wishes(
            **request.model_dump(include={"count", "levels", "lies", "spaces", "story"})
        )
        proved = await self._runner.run("share", partial(saving.proved_set, loaded, seed, wishes))
        folder = self._pack.folder_for_a_set()
        saving.save_set(loaded, folder, seed, wishes, proved)
        return self._pack.name_of(folder)

    async def _renew(self, request: ShareRequest) -> str:
        survey = renewing.survey_puzzles([each.source.path for each in self._set(request.which)])
        renewing.write_renewed(
            await self._runner.run("share", partial(renewing.made_afresh, survey))
        )
        return request.which

    async def _export(self, request: ShareRequest) -> Json:
        if not (export := self._exports.get(request.which)):
            raise UsageError(f"there is no export '{request.which}'")
        return {
            "notes": await self._runner.run(
                "share", partial(export, self._draft.path, request.language)
            )
        }

    def _set(self, name: str) -> list[Loaded[Puzzle]]:
        if puzzles := self._pack.puzzle_sets().get(name):
            return puzzles
        raise UsageError(f"{name} has no puzzles of this island any more")

    def _printing(self, request: ShareRequest) -> Printing:
        return Printing.from_flags(
            request.paper,
            hex_mm=request.hex_mm,
            card_mm=(request.card_width, request.card_height),
            duplex=request.duplex or None,
            words=self._pack.words(request.language),
        )

    def _offered(self, what: str, printed: "Printed") -> Json:
        name = f"{self._pack.stem}-{what}.pdf"
        self._files[f"{what}.pdf"] = Reply(printed.pdf, "application/pdf", name)
        return {
            "what": what,
            "pages": printed.pages,
            "previews": printed.previews,
            "notes": printed.notes,
        }
