"""The files behind a draft, as they were last read, and writing the draft into them."""

import os
from collections import Counter
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tobago_tools.design.edits.resizing import blank_board
from tobago_tools.design.edits.trail import Trail
from tobago_tools.design.text.board import despite_link_faults, new_board_text, rewrite
from tobago_tools.design.text.board_deck import cards_in, linked_deck, with_deck
from tobago_tools.design.text.table import rewrite_table
from tobago_tools.files.bundled import STANDARD_DECK, refuse_bundled
from tobago_tools.files.links import link_lines, pictures_of
from tobago_tools.files.loading import Loaded, Name, load_source
from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.saving.state import locked
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.model.board import Board
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import (
    CannotOpenError,
    ContentError,
    Finding,
    TobagoError,
    UsageError,
)
from tobago_tools.model.rules import STANDARD, Rules

_linked_deck = lru_cache(maxsize=1)(linked_deck)  # asked after every stroke


class Disk:
    """`file` is the last board that could be read; `unreadable` says why a newer one cannot.

    While the deck or the rules have `link_faults`, the last that could be read stand in.
    """

    def __init__(self, path: str, deck: Name | None, rules: Name | None) -> None:
        refuse_bundled(path)
        self.path, self.name, self._chosen = path, Path(path).name, (deck, rules)
        self._began_empty = _is_empty(path)
        self.exists = self._is_there()
        self.unreadable = ""
        self.link_faults: tuple[Finding, ...] = ()
        self._seen: list[bytes | int | None] = []
        if self.exists:
            self.file = self._loaded(read_source(path), None)
        else:
            # A new file names the flags' deck and rules itself.
            text = new_board_text(blank_board(), link_lines(path, deck=deck, rules=rules))
            load_source(Source(path, text), deck, rules)
            self._chosen = (None, None)
            self.file = load_source(as_named(Source(path, text)))

    def held(self) -> AbstractContextManager[None]:
        """Makes other tobago commands wait."""
        return locked(self.path, seconds=5)

    def look(self) -> bool:
        """Read the files again. True if anything is other than it was."""
        files = (Path(self.path), *self.file.files)
        table = self.file.value
        pictures = (_changed_at(picture.path) for picture in pictures_of(table.board, table.rules))
        seen, exists = [*map(_bytes_in, files), *pictures], self._is_there()
        if (seen, exists) == (self._seen, self.exists) and not (
            self.link_faults or self.unreadable
        ):
            return False
        before = self.exists, self.unreadable, self.link_faults, self.file
        self._seen, self.exists, self.unreadable = seen, exists, ""
        try:
            source = read_source(self.path) if exists else self.file.source
            self.file = self._loaded(source, self.file.value)
        except TobagoError as error:
            self.unreadable = str(error).splitlines()[0]
        return before != (self.exists, self.unreadable, self.link_faults, self.file)

    def deck_file(self) -> str | None:
        """The deck file that changed cards are saved in; None if they go into the board's file."""
        self._require_links()
        if not (flag := self._chosen[0]):
            return _linked_deck(self.file.source)
        if not os.path.isfile(flag):
            raise UsageError(
                f"--deck {flag} is a bundled deck that stands in for the board's own: "
                "start the editor without it to change cards"
            )
        return os.fspath(flag)

    def require_own_rules(self) -> None:
        """Changed rules are saved in the board's file, so they must be the ones that it names."""
        self._require_links()
        if self._chosen[1]:
            raise UsageError(
                "--rules stands in for the board's own rules: "
                "start the editor without it to change them"
            )

    def board_text(self, board: Board, trail: Trail) -> Source:
        """The board's file, changed just enough."""
        written = [
            terrain.letter
            for terrain in (*self.file.value.board.island.legend, *board.island.legend)
        ]
        legend = sorted(board.island.legend, key=lambda terrain: written.index(terrain.letter))
        board = replace(board, island=replace(board.island, legend=tuple(legend)))
        return replace(self.file.source, text=rewrite(self.file.source, board, trail))

    def write_board(self, source: Source) -> None:
        if not self.exists:
            write_outputs({self.path: source.encode(source.text)}, False, content=[self.path])
        elif source != self.file.source:
            write_edit(self.file.source, source.text)
        self._began_empty, self.exists, self._seen = False, True, []
        self.file = self._loaded(source, self.file.value)

    def write_cards(self, deck: Deck) -> str:
        """Save the cards, after the board whose words they use. Returns the file's name."""
        known = self.file.value.board.vocabulary
        if path := self.deck_file():
            source = read_source(path)
            if cards_in(source, known) != Counter(self.file.value.deck.cards):
                raise UsageError(f"{path} changed on disk meanwhile")
            write_edit(source, with_deck(source, deck, known).text)
            self.file, self._seen = self._loaded(self.file.source, self.file.value), []
        else:
            self._write_own(deck=deck)
        return path or self.path

    def write_rules(self, rules: Rules) -> None:
        self.require_own_rules()
        self._write_own(rules=rules)

    def _write_own(self, **parts: Any) -> None:
        """Change the deck or the rules within the board's file, leaving flags aside."""
        source = self.file.source
        table = replace(load_source(source, kinds=("board",)).value, **parts)
        self.write_board(replace(source, text=rewrite_table(source, table)))

    def _require_links(self) -> None:
        if self.link_faults:
            raise UsageError("the deck or the rules cannot be read: mend that file first")

    def _is_there(self) -> bool:
        """A file that has been empty from the start counts as new."""
        return os.path.lexists(self.path) and not (self._began_empty and _is_empty(self.path))

    def _loaded(self, source: Source, last: Table | None) -> Loaded[Table]:
        try:
            loaded = despite_link_faults(source, *self._chosen)
        except CannotOpenError as error:  # the file that a flag named has gone
            if last is None:
                raise
            loaded = load_source(source, STANDARD_DECK, STANDARD.name, ("board",))
            loaded = replace(loaded, link_faults=(Finding("bad-link", str(error)),))
        if loaded.link_faults and last is None and any(self._chosen):
            raise ContentError(loaded.link_faults)
        self.link_faults = loaded.link_faults
        if loaded.link_faults and last:
            return replace(loaded, value=replace(last, board=loaded.value.board))
        return loaded


def _is_empty(path: str) -> bool:
    return os.path.isfile(path) and not Path(path).stat().st_size


def _bytes_in(file: Path) -> bytes | None:
    with suppress(OSError):
        return file.read_bytes() if file.is_file() else None
    return None


def _changed_at(path: str) -> int | None:
    with suppress(OSError):
        return Path(path).stat().st_mtime_ns
    return None
