"""The island being edited, its undo history, and its state against the file on disk."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock

from tobago_tools.design.edits.edit import Edit
from tobago_tools.design.edits.resizing import blank_board
from tobago_tools.design.text.board import new_board_text, open_board, rewrite
from tobago_tools.files.bundled import refuse_bundled
from tobago_tools.files.links import link_lines
from tobago_tools.files.loading import Loaded, Name, load_source
from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.saving.state import locked
from tobago_tools.files.source import Source
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import TobagoError, UsageError

UNDO_STEPS = 500


@dataclass(frozen=True)
class Snapshot:
    """The draft at one moment. `revision` grows whenever any of the rest changes."""

    revision: int
    table: Table
    file: Loaded[Table]
    unsaved: bool
    conflict: str
    can_undo: bool
    can_redo: bool


class Draft:
    """A board being edited. It is thread-safe, and `path` is the only file that it writes."""

    def __init__(self, path: str, deck: Name | None = None, rules: Name | None = None) -> None:
        refuse_bundled(path)
        self.path, self._deck, self._rules = path, deck, rules
        self._began_empty = _is_empty(path)
        self._exists = self._is_on_disk()
        self._file = self._read() if self._exists else self._blank()
        self._board = self._file.value.board
        self._past: list[Board] = []
        self._future: list[Board] = []
        self._stroke: str | None = None
        self._conflict = ""
        self._revision = 0
        self._lock = RLock()

    def snapshot(self) -> Snapshot:
        with self._lock:
            table = replace(self._file.value, board=self._board)
            unsaved = self.is_changed or not self._exists
            history = bool(self._past), bool(self._future)
            return Snapshot(self._revision, table, self._file, unsaved, self._conflict, *history)

    @property
    def is_changed(self) -> bool:
        return self._board != self._file.value.board

    def text(self) -> str:
        """What saving would write."""
        with self._lock:
            return rewrite(self._file.source, self._board)

    def copy(self) -> Source:
        """The draft as a file to save elsewhere: patched if possible, else written afresh."""
        with self._lock:
            with suppress(UsageError):
                return replace(self._file.source, text=self.text())
            return Source(self.path, new_board_text(self._board))

    def apply(self, change: Callable[[Table], Edit], stroke: str | None = None) -> tuple[str, ...]:
        """Make an edit. Edits of the same `stroke` of the brush are undone together."""
        with self._lock:
            edit = change(self.snapshot().table)
            if edit.board != self._board:
                if stroke is None or stroke != self._stroke:
                    self._past = [*self._past[1 - UNDO_STEPS :], self._board]
                self._future = []
                self._set_board(edit.board, stroke)
            return edit.notes

    def undo(self) -> tuple[str, ...]:
        with self._lock:
            return self._restore(self._past, self._future, "undo")

    def redo(self) -> tuple[str, ...]:
        with self._lock:
            return self._restore(self._future, self._past, "redo")

    def save(self) -> tuple[str, ...]:
        with self._lock, locked(self.path, seconds=5):
            self.watch()
            if self._conflict:
                raise UsageError("Not saved, since that would overwrite the change on disk.")
            if self.snapshot().unsaved:
                source = replace(self._file.source, text=self.text())
                if self._exists:
                    write_edit(self._file.source, source.text)
                else:
                    data = source.encode(source.text)
                    write_outputs({self.path: data}, force=False, content=[self.path])
                self._file = load_source(source, self._deck, self._rules)
                self._exists, self._began_empty = True, False
                self._revision += 1
            return (f"Saved {self.path}.",)

    def load(self) -> tuple[str, ...]:
        """Reload the file from disk, as a step that can be undone."""
        with self._lock:
            self._adopt(self._read())
            return (f"Loaded {self.path}. Undo brings back your own version.",)

    def watch(self) -> None:
        """Take in a change on disk if no edit is lost by it; otherwise record a conflict."""
        with self._lock:
            before = (self._exists, self._conflict)
            self._exists = self._is_on_disk()
            self._conflict = self._follow_disk() if self._exists else ""
            self._revision += before != (self._exists, self._conflict)

    def _is_on_disk(self) -> bool:
        """Whether the file exists. One that has been empty from the start counts as new."""
        return os.path.lexists(self.path) and not (self._began_empty and _is_empty(self.path))

    def _follow_disk(self) -> str:
        try:
            on_disk = self._read()
        except TobagoError as error:
            return f"The file changed on disk and cannot be read: {str(error).splitlines()[0]}"
        if on_disk.value.board == self._file.value.board:
            self._revision += on_disk != self._file
            self._file = on_disk
        elif not self.is_changed or on_disk.value.board == self._board:
            self._adopt(on_disk)
        else:
            return f"{self.path} changed on disk while you were editing, so saving is held back."
        return ""

    def _adopt(self, on_disk: Loaded[Table]) -> None:
        self.apply(lambda _: Edit(on_disk.value.board))
        self._file, self._exists, self._conflict = on_disk, True, ""
        self._revision += 1

    def _read(self) -> Loaded[Table]:
        return open_board(self.path, self._deck, self._rules)

    def _blank(self) -> Loaded[Table]:
        keys = link_lines(self.path, deck=self._deck, rules=self._rules)
        source = Source(self.path, new_board_text(blank_board(), keys))
        return load_source(source, self._deck, self._rules)

    def _restore(self, towards: list[Board], behind: list[Board], verb: str) -> tuple[str, ...]:
        if not towards:
            return (f"There is nothing to {verb}.",)
        behind.append(self._board)
        self._set_board(towards.pop())
        return (f"{verb.capitalize()}ne.",)

    def _set_board(self, board: Board, stroke: str | None = None) -> None:
        self._board, self._stroke = board, stroke
        self._revision += 1


def _is_empty(path: str) -> bool:
    return os.path.isfile(path) and not Path(path).stat().st_size
