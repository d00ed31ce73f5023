"""A copy of unsaved work, away from the user's folder, for when the editor ends without saving."""

import json
import os
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.design.edits.trail import Trail
from tobago_tools.design.text.board import new_board_text
from tobago_tools.files.links import with_rule_pictures
from tobago_tools.files.loading import load_source
from tobago_tools.files.saving.replacing import replace_files
from tobago_tools.files.saving.state import state_file
from tobago_tools.files.source import Source
from tobago_tools.files.writing import file_text, rules_lines
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, parse_clue
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import Translated, translations
from tobago_tools.web.editor.draft.version import Changes, Version


class _Copy(BaseModel):
    """The board, each changed card's copies and the rules, before and after the unsaved edits."""

    before: str
    after: str
    slide: tuple[int, int]
    landmarks: list[tuple[str, Hex, Hex]]
    cards: dict[str, tuple[int, int]]
    rules: tuple[str, str] | tuple[dict[str, Any], dict[str, Any]]
    """As the text of a rules file; earlier versions wrote the settings."""
    titles: dict[str, tuple[str | dict[str, str], str | dict[str, str]]] = {}
    board_file: str = ""
    """Names that differ only in case share a stem, since some disks take them for one file."""


@dataclass(frozen=True)
class LeftOver:
    """The copy that an editor left behind."""

    file: Path
    written: datetime

    def changes(self, path: str, saved: Version, whole: bool) -> Changes:
        """Its edits, in terms of the `saved` version. `whole` is for a board file that is gone."""
        try:
            copy = _Copy.model_validate_json(self.file.read_bytes())
            before, after = (_board(path, text) for text in (copy.before, copy.after))
            rules = [_rules(path, each) for each in copy.rules]
        except (OSError, ValueError, TobagoError) as error:
            raise UsageError(
                f"the recovery copy, {self.file}, cannot be read: {str(error).splitlines()[0]}"
            ) from None
        cards = {parse_clue(text, after.vocabulary): pair for text, pair in copy.cards.items()}

        def table(board: Board, side: int) -> Table:
            copies = Counter({**saved.cards, **{clue: pair[side] for clue, pair in cards.items()}})
            titles = dict(saved.table.deck.titles)
            for text, pair in copy.titles.items():
                title = Translated(it) if isinstance(it := pair[side], dict) else it
                titles[parse_clue(text, after.vocabulary)] = title
            titles = {clue: title for clue, title in titles.items() if title}
            return Table(board, Deck(tuple(copies.elements()), titles=titles), rules[side])

        if whole:
            return saved.changes_to(saved.followed_by(table(after, 1)))
        trail = Trail(Slide(*copy.slide), {(kind, at): to for kind, at, to in copy.landmarks})
        start = saved.followed_by(table(before, 0))
        return start.changes_to(start.followed_by(table(after, 1), trail))

    def discard(self) -> None:
        for file in (self.file, _lock_of(self.file)):
            with suppress(OSError):
                file.unlink()


class Recovery:
    """Each editor has a copy of its own, and holds a lock on it for as long as it runs."""

    def __init__(self, path: str) -> None:
        stem = state_file(path, "recovery")
        self._file = stem.with_name(f"{stem.name}-{secrets.token_hex(4)}.json")
        self._lock = FileLock(_lock_of(self._file), thread_local=False)
        self._board_file = os.path.realpath(path)
        copies = stem.parent.glob(f"{stem.name}-*.json")
        files = [file for file in copies if _is_left_over(file) and self._is_of_this_board(file)]
        found = [
            LeftOver(it, datetime.fromtimestamp(it.stat().st_mtime).astimezone()) for it in files
        ]
        self.left_over = sorted(found, key=lambda each: each.written, reverse=True)
        self.failure = ""

    def keep(self, before: Version, after: Version) -> None:
        """Bring the copy up to date. Where that fails, `failure` says why."""
        try:
            if before == after:
                self._file.unlink(missing_ok=True)
            else:
                if not self._lock.is_locked:
                    self._lock.acquire()
                copy = _copy_of(before, after)
                copy.board_file = self._board_file
                replace_files({str(self._file): json.dumps(copy.model_dump(mode="json"))})
            self.failure = ""
        except (OSError, TobagoError) as error:
            self.failure = str(error)

    def _is_of_this_board(self, file: Path) -> bool:
        """One that does not say, or cannot be read, is offered rather than lost."""
        try:
            theirs = json.loads(file.read_bytes())["board_file"]
        except (OSError, ValueError, LookupError, TypeError):
            return True
        with suppress(OSError):
            return Path(theirs).samefile(self._board_file)
        return Path(theirs) == Path(self._board_file)

    def close(self) -> None:
        self._lock.release()
        with suppress(OSError):
            _lock_of(self._file).unlink()


def _copy_of(before: Version, after: Version) -> _Copy:
    trail, old, new = before.trail_to(after), before.cards, after.cards
    return _Copy(
        before=new_board_text(before.board),
        after=new_board_text(after.board),
        slide=(trail.slide.q, trail.slide.r),
        landmarks=[(kind, at, to) for (kind, at), to in trail.landmarks.items()],
        cards={
            with_quotes(clue): (old[clue], new[clue])
            for clue in old | new
            if old[clue] != new[clue]
        },
        rules=(_rules_text(before.table.rules), _rules_text(after.table.rules)),
        titles={
            with_quotes(clue): (_title(before, clue), _title(after, clue))
            for clue in old | new
            if _title(before, clue) != _title(after, clue)
        },
    )


def _title(version: Version, clue: Clue) -> str | dict[str, str]:
    title = version.table.deck.titles.get(clue, "")
    return translations(title) or title


def _rules_text(rules: Rules) -> str:
    return file_text(
        "rules", rules_lines(with_rule_pictures(rules, lambda it: replace(it, link=it.path)))
    )


def _rules(path: str, kept: str | dict[str, Any]) -> Rules:
    text = kept if isinstance(kept, str) else json.dumps(kept, ensure_ascii=False)
    rules: Rules = load_source(Source(path, text), kinds=("rules",)).value
    return rules


def _board(path: str, text: str) -> Board:
    board: Board = load_source(Source(path, text), kinds=("board",)).value.board
    return board


def _lock_of(file: Path) -> Path:
    return file.with_suffix(".lock")


def _is_left_over(file: Path) -> bool:
    try:
        with FileLock(_lock_of(file), timeout=0):
            return True
    except (Timeout, OSError):
        return False
