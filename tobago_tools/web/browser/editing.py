"""The editor's host in a browser. A draft is a whole pack, stored after every change."""

import pickle
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from tobago_tools.design.starter.islands import start_island
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.kinds import inferred_kind
from tobago_tools.files.links import pictures_of
from tobago_tools.files.loading import as_table, load
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.parcels.link import file_in_link, link_to_share, standalone_text
from tobago_tools.files.parcels.zipped import is_zip, unzipped, zipped
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.sections import Sections
from tobago_tools.web.browser.hosting import SITE, Ask, BrowserHost, files_in
from tobago_tools.web.browser.runner import WorkerRunner
from tobago_tools.web.browser.shelf import Shelf, TakenError, fresh_key
from tobago_tools.web.editor.draft import Draft, Snapshot
from tobago_tools.web.editor.draft.pictures import copied_beside
from tobago_tools.web.editor.playtesting import ready_to_play, refusing_errors
from tobago_tools.web.editor.routes import Editor
from tobago_tools.web.editor.underway import Work
from tobago_tools.web.handling import Answer, Call, Handlers, Json, Reply
from tobago_tools.web.host import Lane

_HERE = Path()
_ENDED_WITH_A_DRAFT: tuple[Lane, ...] = ("job", "playtest", "share")


class EditHost(BrowserHost):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self._runner = WorkerRunner(ask)
        self._revision = 0

    def keep(self, draft: Draft) -> None:
        """What cannot be saved stays unsaved, as the page shows; Save then gives the reason."""
        if draft.is_changed:
            with suppress(TobagoError):
                draft.save()

    async def add_picture(self, draft: Draft, name: str, data: bytes) -> Artwork:
        await self.pictures.prepare(data)
        return copied_beside(draft.path, name, data)

    async def _open(self, where: Json) -> Json:
        """By a stored `draft`, a `link`, a `file` with its `data`, a site's `island`, or anew."""
        if self._revision:
            await self._store(is_leaving=True)
        shelf, record, board = Shelf(self.ask, f"draft {fresh_key()}"), None, where.get("board", "")
        if where.get("draft"):
            shelf, record = await self.stored_draft(where["draft"])
            await self.enter({}, record.get("folder", ""))
            await self._take_in_files(record)
            board = _editable(board) if board in record["files"] else record["board"]
        elif where.get("link"):
            await self.enter({(board := "shared.yaml"): file_in_link(where["link"])})
        elif where.get("file"):
            board = await self._enter_upload(Path(where["file"]).name, bytes(where["data"]))
        elif board := where.get("island", ""):
            files = files_in(SITE)
            await self.enter({board: files[board]} if where.get("alone") else files)
            board = _editable(board)
        else:
            await self.enter({})
            board = start_island("", "", None)
        draft = Draft(board, revision=self._revision + 1)
        self._build, work = where["build"], Work()
        if record and self._can_recall(record, board):
            draft.steps, work = pickle.loads(record["memory"])
        self._show(draft)
        # Only a page that has just been loaded looks for work under way.
        self._editor.take_up(work.only_results() if self._revision else work)
        self._stored_work = work
        # What can be had again is stored only once it has been changed.
        self.shelf, self._stored = shelf, {} if where.get("file") else _signature()
        await self._store()
        return {"draft": shelf.key if shelf.stamp else "", "board": board}

    async def _enter_upload(self, name: str, data: bytes) -> str:
        if not is_zip(name, data):
            await self.enter({name: data})
            return _editable(name)
        await self.enter(unzipped(name, data))
        for path in _islands():
            return _editable(path)
        raise UsageError(f"{name} holds no island: no file in it is a board that ends in .yaml")

    def _show(self, draft: Draft) -> None:
        self._draft = draft
        for lane in _ENDED_WITH_A_DRAFT:
            self._runner.cancel(lane)
        self._editor = Editor(draft, self, self._runner, self._game_address, back="../index.html")
        own: dict[str, Answer] = {
            "link": self._link,
            "board-file": self._board_file,
            "pack-file": self._pack_file,
            "boards": self._boards,
        }
        self.handlers = self._editor.handlers().including(Handlers(own))

    async def _take_in(self, record: Json) -> None:
        await self._take_in_files(record)
        if self._can_recall(record, self._draft.path):
            _, theirs = pickle.loads(record["memory"])
            self._editor.take_up(theirs.only_results())  # or storing would lose their results
            self._stored_work = self._editor.work()

    def _can_recall(self, record: Json, board: str) -> bool:
        """A record's `memory` is of one board, and only the build that pickled it can read it."""
        return (record["board"], record.get("build")) == (board, self._build)

    async def _take_in_files(self, record: Json) -> None:
        """To the draft, another tab's work is a change on disk, which it merges as ever."""
        known = files_in(_HERE)
        for path in known.keys() - record["files"].keys():
            Path(path).unlink()
        await self.lay_out({p: it for p, it in record["files"].items() if it != known.get(p)})
        self._stored = _signature()

    async def _store(self, is_leaving: bool = False) -> None:
        now, signature, work = self._draft.snapshot(), _signature(), self._editor.work()
        self._revision = now.revision
        if is_leaving:  # the page says that its work is cancelled, so none may begin again
            work = work.only_results()
        if (signature, work) == (self._stored, self._stored_work):
            return
        record = {
            "files": files_in(_HERE),
            "board": self._draft.path,
            "name": str(now.table.board.name),
            "memory": pickle.dumps((self._draft.steps, work)),
            "build": self._build,
            "folder": str(Path.cwd()),  # the steps know pictures by their whole paths
        }
        try:
            is_kept = await self.shelf.put(record)
        except TakenError:
            self.shelf = Shelf(self.ask, f"draft {fresh_key()}")
            is_kept = await self.shelf.put(record)
            await self.ask("forked")
        if is_kept:
            self._stored, self._stored_work = signature, work

    def _game_address(self, now: Snapshot) -> str:
        if self.shelf.stamp and self._stored == _signature() and not now.unsaved:
            where = {"draft": self.shelf.key.removeprefix("draft "), "board": self._draft.path}
            return f"../play/index.html?{urlencode(where)}"
        return f"../play/index.html#{link_to_share(self._standalone())}"

    def _standalone(self) -> str:
        now = ready_to_play(self._draft)
        return standalone_text(now.table, now.file.allow)

    def _link(self, _: Call) -> Json:
        with refusing_errors():
            return {"link": link_to_share(self._standalone())}

    def _boards(self, _: Call) -> Json:
        others = [path for path in _islands() if path != self._draft.path]
        return {"others": others, "names_files": self._names_files()}

    def _names_files(self) -> bool:
        now = self._draft.snapshot()
        own = [file for file in now.file.files if file.is_relative_to(Path.cwd())]
        return bool(own[1:] or pictures_of(now.table.board, now.table.rules))

    def _board_file(self, _: Call) -> Reply:
        copy = self._draft.copy()
        data = self._standalone().encode() if self._names_files() else copy.encode(copy.text)
        return Reply(data, "application/yaml", self._draft.snapshot().file_name)

    def _pack_file(self, _: Call) -> Reply:
        files, copy = files_in(_HERE), self._draft.copy()
        if self._draft.is_changed:
            files[self._draft.path] = copy.encode(copy.text)
        return Reply(zipped(files), "application/zip", f"{Path(self._draft.path).stem}.zip")


def _islands() -> list[str]:
    """The pack's boards and sections. Last come the files that cannot be read, and may be one."""
    sound, faulty = [], []
    for path in yaml_files("."):
        try:
            _, tree = read_if_ours(path) or (None, None)
            if isinstance(tree, Mapping) and inferred_kind(tree) in ("board", "sections"):
                load(Path(path))
                sound.append(path)
        except TobagoError:
            faulty.append(path)
    return sorted(sound, key=lambda path: Path(path).is_relative_to("puzzles")) + faulty


def _editable(path: str) -> str:
    """The editor draws one island, so sections give way to one of theirs, which is made once."""
    with suppress(TobagoError):  # the draft itself says what is wrong, or copes
        if isinstance((loaded := load(Path(path))).value, Sections):
            table = as_table(loaded, fresh_seed()).value
            path = str(Path(path).with_stem(f"{Path(path).stem}-island"))
            if not Path(path).exists():
                Path(path).write_text(standalone_text(table, loaded.allow), encoding="utf-8")
    return path


def _signature() -> dict[Path, tuple[int, int, int]]:
    statuses = {file: file.stat() for file in _HERE.rglob("*") if file.is_file()}
    return {file: (it.st_ino, it.st_size, it.st_mtime_ns) for file, it in statuses.items()}
