"""The island being edited, with its cards and rules: edits, undo, saving and changes on disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from tobago_tools.design.edits.edit import Edit
from tobago_tools.design.edits.house_rules import outdated_house_rules
from tobago_tools.design.edits.resizing import Slide
from tobago_tools.design.edits.trail import trail_between
from tobago_tools.design.text.board import new_board_text
from tobago_tools.design.text.table import rewrite_table
from tobago_tools.files.loading import Loaded, Name
from tobago_tools.files.source import Source
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding, TobagoError, UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import counted, listed
from tobago_tools.web.editor.draft.disk import Disk
from tobago_tools.web.editor.draft.history import History, Steps
from tobago_tools.web.editor.draft.pack import Pack
from tobago_tools.web.editor.draft.recovery import Recovery
from tobago_tools.web.editor.draft.version import Changes, Version

Notes = tuple[str, ...]


@dataclass(frozen=True)
class TableEdit:
    """An edit that may change the cards and the rules too, but moves no landmark."""

    table: Table
    notes: Notes


@dataclass(frozen=True)
class Followed:
    """The latest change on disk that the draft took in. `count` tells one from the next."""

    count: int = 0
    note: str = ""
    spaces: tuple[Hex, ...] = ()


@dataclass(frozen=True)
class Snapshot:
    """The draft at one moment. `revision` grows whenever any of the rest changes.

    `conflict` says why saving is held back. `clashes` is None unless choosing a side ends that.
    """

    revision: int
    table: Table
    file: Loaded[Table]
    file_name: str
    link_faults: tuple[Finding, ...]
    unsaved: bool
    conflict: str
    clashes: tuple[Hex, ...] | None
    followed: Followed
    recovery: str
    no_recovery_copy: str
    cards_go: str
    can_undo: bool
    can_redo: bool


class Draft:
    """A board being edited. It looks at the disk before each step."""

    def __init__(
        self, path: str, deck: Name | None = None, rules: Name | None = None, revision: int = 0
    ) -> None:
        self.path, self._disk = path, Disk(path, deck, rules)
        self._history = History(Version.first(self._disk.file.value))
        self._recovery, self.pack = Recovery(path), Pack(path)
        self._followed = Followed()
        self._house_rules_of = self._history.mine  # the map that they were written for
        self._snapshot = self._described(revision)

    @property
    def steps(self) -> Steps:
        """What Undo and Redo would go through, for a store that outlives this draft."""
        return self._history.past, self._history.future

    @steps.setter
    def steps(self, steps: Steps) -> None:
        with self._step():
            self._history.past, self._history.future = steps

    def snapshot(self) -> Snapshot:
        return self._snapshot

    @property
    def is_changed(self) -> bool:
        return self._history.mine != self._history.saved

    def close(self) -> None:
        """From now on, the next editor is offered what is unsaved here."""
        self._recovery.close()

    def copy(self) -> Source:
        """The draft as one file to save elsewhere: patched if possible, else written afresh."""
        mine, saved = self._history.mine, self._history.saved
        source = Source(self.path, new_board_text(mine.board))
        with suppress(UsageError):
            source = self._disk.board_text(mine.board, saved.trail_to(mine))
        with suppress(TobagoError):
            if (mine.table.deck.contents, mine.table.rules) != (
                saved.table.deck.contents,
                saved.table.rules,
            ):
                return replace(source, text=rewrite_table(source, self._table()))
        return source

    def require_changeable(self, cards: bool, rules: bool) -> None:
        """Raises UsageError if a change to these could not be saved."""
        if cards:
            self._disk.deck_file()
        if rules:
            self._disk.require_own_rules()

    def apply(
        self, change: Callable[[Table], Edit | TableEdit], stroke: str | None = None
    ) -> Notes:
        """Make an edit. Edits of the same `stroke` of the brush are undone together."""
        with self._step():
            before, mine = self._table(), self._history.mine
            if isinstance(edit := change(before), TableEdit):
                table, trail = edit.table, None
                self.require_changeable(table.deck != before.deck, table.rules != before.rules)
            else:
                table = replace(mine.table, board=edit.board)
                trail = trail_between(mine.board, edit.board, edit.moves)
            self._history.edit(mine.changes_to(mine.followed_by(table, trail)), stroke)
            if self._house_rules_of.table.rules.house_rules != before.rules.house_rules:
                self._house_rules_of = mine
            if not trail or trail.slide == Slide():
                return edit.notes
            then = self._house_rules_of
            moved = then.trail_to(self._history.mine).slide
            return (*outdated_house_rules(before.rules, then.board.island, moved), *edit.notes)

    def rename(self, old: str, new: str) -> Notes:
        """Save, and rename in the whole pack. Earlier steps have the old name, so they go."""
        self.save()
        done = self.pack.rename(old, new, self._disk.file.files)
        with self._step():
            self._history, self._followed = History(self._history.saved), self._snapshot.followed
        return (
            f"Renamed '{done.old}' to '{done.new}', and saved {counted(len(done.diffs), 'file')}.",
            *done.notes(self.pack.name_of),
        )

    def undo(self) -> Notes:
        with self._step():
            if not self._history.past:
                return ("There is nothing to undo.",)
            self._history.undo()
            return ("Undone.",)

    def redo(self) -> Notes:
        with self._step():
            if not self._history.future:
                return ("There is nothing to redo.",)
            self._history.redo()
            return ("Redone.",)

    def watch(self) -> None:
        """Take in what changed on disk."""
        with self._step():
            pass

    def keep_mine(self) -> Notes:
        """Settle the known clashes. One that is only now found on disk is asked about."""
        self._history.keep_mine()
        self.watch()
        return ("Your changes stay, and saving will put them in the file.",)

    def take_theirs(self) -> Notes:
        with self._step():
            self._history.take_theirs()
            return ("Took the file's changes there. Undo brings back yours.",)

    def recover(self) -> Notes:
        """Take up the newest work that an earlier editor left unsaved."""
        with self._step():
            for copy in self._recovery.left_over[:1]:
                saved, whole = self._history.saved, not self._disk.exists
                self._history.edit(copy.changes(self.path, saved, whole))
                self._keep_copy()
                self._recovery.left_over.remove(copy)
                if not self._recovery.failure:
                    copy.discard()
            return ("Your unsaved work is back.",)

    def discard_recovery(self) -> Notes:
        with self._step():
            if self._recovery.left_over:
                self._recovery.left_over.pop(0).discard()
            return ("That work is discarded.",)

    def save(self) -> Notes:
        with self._disk.held(), self._step():
            if self._conflict():
                raise UsageError("Not saved, since that would overwrite the change on disk.")
            mine, saved, files = self._history.mine, self._history.saved, [self.path]
            self._disk.write_board(self._disk.board_text(mine.board, saved.trail_to(mine)))
            try:
                if mine.table.deck.contents != saved.table.deck.contents:
                    files.append(self._disk.write_cards(self._table().deck))
                if mine.table.rules != saved.table.rules:
                    self._disk.write_rules(mine.table.rules)
                saved = mine
            except TobagoError as error:
                saved = mine.followed_by(replace(saved.table, board=mine.board))
                raise UsageError(f"Saved the island, but not its cards or rules: {error}") from None
            finally:
                self._history.saved = saved
                self._follow()
            return (f"Saved {listed(dict.fromkeys(files))}.",)

    @contextmanager
    def _step(self) -> Iterator[None]:
        history = self._history
        before = history.mine, history.saved, dict(history.clashes)
        try:
            if self._disk.look():
                self._say_followed(self._follow())
            yield
        finally:
            if before != (history.mine, history.saved, history.clashes):
                self._keep_copy()
            if (now := self._described(self._snapshot.revision)) != self._snapshot:
                self._snapshot = replace(now, revision=now.revision + 1)

    def _follow(self) -> Changes:
        return self._history.follow(self._history.saved.followed_by(self._disk.file.value))

    def _say_followed(self, changes: Changes) -> None:
        mine = self._history.mine
        if parts := dict.fromkeys(map(mine.words_for, changes)):
            kept = " Your edits are kept." * self.is_changed
            note = f"Followed a change made elsewhere to {listed(parts, most=6)}.{kept}"
            self._followed = Followed(self._followed.count + 1, note, (*mine.places_of(changes),))

    def _keep_copy(self) -> None:
        history = self._history
        self._recovery.keep(history.saved.with_values(history.clashes), history.mine)

    def _table(self) -> Table:
        table = self._history.mine.table
        deck = replace(self._disk.file.value.deck, cards=table.deck.cards, titles=table.deck.titles)
        return replace(table, deck=deck.respelt(table.board.vocabulary))

    def _conflict(self) -> str:
        if reason := self._disk.unreadable:
            return f"The file changed on disk and cannot be read: {reason}"
        parts = dict.fromkeys(map(self._history.mine.words_for, self._history.clashes))
        what = listed(parts, most=8)
        return what and f"What you changed here has also changed on disk: {what}."

    def _where_cards_go(self) -> str:
        try:
            path = self._disk.deck_file()
        except UsageError as error:
            return f"They cannot be changed now, since {error}."
        if path:
            return f"Changes are saved in {path}, for every board that uses it."
        return f"Changes are saved in {self._disk.name}, for this island alone."

    def _described(self, revision: int) -> Snapshot:
        history, disk = self._history, self._disk
        is_choice = history.clashes and not disk.unreadable
        offers = (
            f"The editor stopped with unsaved work on {self._disk.name}, "
            f"last changed on {copy.written:%d %B at %H:%M}."
            for copy in self._recovery.left_over
        )
        return Snapshot(
            revision,
            self._table(),
            disk.file,
            disk.name,
            disk.link_faults,
            unsaved=self.is_changed or not disk.exists,
            conflict=self._conflict(),
            clashes=(*history.mine.places_of(history.clashing()),) if is_choice else None,
            followed=self._followed,
            recovery=next(offers, ""),
            no_recovery_copy=self._recovery.failure,
            cards_go=self._where_cards_go(),
            can_undo=bool(history.past),
            can_redo=bool(history.future),
        )
