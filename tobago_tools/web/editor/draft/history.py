"""The designer's version beside the file's: undo and redo, and merging what changes on disk."""

from dataclasses import dataclass, field
from typing import Any

from tobago_tools.web.editor.draft.version import Changes, Part, Version

UNDO_STEPS = 500


@dataclass
class _Step:
    """`answered` are the clashes that it settled, which undoing it opens again."""

    changes: Changes
    stroke: str | None = None
    answered: dict[Part, Any] = field(default_factory=dict)


Steps = tuple[list[_Step], list[_Step]]


class History:
    """A step holds only the parts that it changed, so Undo leaves the file's changes alone.

    `clashes` are the parts that both sides changed, each with its value before that.
    `mine` keeps the designer's value for them until one side is chosen.
    """

    def __init__(self, saved: Version) -> None:
        self.mine = self.saved = saved
        self.clashes: dict[Part, Any] = {}
        self.past: list[_Step] = []
        self.future: list[_Step] = []

    def edit(self, changes: Changes, stroke: str | None = None) -> None:
        """One more step. Those of the same `stroke` of the brush are undone together."""
        if not changes:
            return
        if stroke and self.past and self.past[-1].stroke == stroke:
            earlier = self.past[-1].changes
            earlier |= {
                part: (earlier.get(part, pair)[0], pair[1]) for part, pair in changes.items()
            }
        else:
            self.past = [*self.past[1 - UNDO_STEPS :], _Step(changes, stroke)]
        self.future = []
        self._make(changes)

    def undo(self) -> None:
        self.future.append(step := self.past.pop())
        self._make({part: (after, before) for part, (before, after) in step.changes.items()})
        self.clashes |= step.answered
        self._settle()

    def redo(self) -> None:
        self.past.append(step := self.future.pop())
        self.clashes = {
            part: old for part, old in self.clashes.items() if part not in step.answered
        }
        self._make(step.changes)

    def follow(self, on_disk: Version) -> Changes:
        """Merge the file's new version, and return what that changed in mine."""
        before = self.mine
        for part, (old, _) in self.saved.changes_to(on_disk).items():
            self.clashes.setdefault(part, old)
        self.saved = on_disk
        self._settle()
        return before.changes_to(self.mine)

    def keep_mine(self) -> None:
        """A step of its own: else Undo would go back to a value that the file has left too."""
        if self.clashes:
            self.past.append(_Step({}, answered=self.clashes))
            self.clashes, self.future = {}, []

    def take_theirs(self) -> None:
        if answered := dict(self.clashes):
            self.edit(self.clashing())
            self.past[-1].answered = answered

    def clashing(self) -> Changes:
        """My value and the file's, for each clash."""
        mine, theirs = self.mine.parts, self.saved.parts
        return {part: (mine.get(part), theirs.get(part)) for part in self.clashes}

    def _make(self, changes: Changes) -> None:
        """A part that is not as the changes expect was changed on disk since: that is a clash."""
        for part, (before, _) in changes.items():
            if self.mine.parts.get(part) != before:
                self.clashes.setdefault(part, before)
        self.mine = self.mine.with_values({part: after for part, (_, after) in changes.items()})
        self._settle()

    def _settle(self) -> None:
        """Only a part that each side has changed in its own way stays a clash."""
        taken = {}
        for part, (mine, theirs) in self.clashing().items():
            if mine == self.clashes[part]:
                taken[part] = theirs
            if self.clashes[part] in (mine, theirs) or mine == theirs:
                del self.clashes[part]
        self.mine = self.mine.with_values(taken)
