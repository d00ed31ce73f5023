"""The dialogs that add, change or remove a terrain or a kind of landmark."""

from dataclasses import replace
from typing import Literal

from pydantic import Base64Bytes, Field

from tobago_tools.design.edits import inventing
from tobago_tools.design.edits.edit import Edit
from tobago_tools.files import limits
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, Coast
from tobago_tools.model.words import counted
from tobago_tools.web.editor.draft import TableEdit
from tobago_tools.web.editor.requests import Request


class Invention(Request):
    """A field that is left out stays as it is. An empty `picture` means the usual look."""

    name: str = Field(max_length=200)
    action: Literal["add", "change", "remove"]
    picture: Base64Bytes | None = None
    with_cards: bool | None = None
    """Whether cards that name it go too. Left out, a removal that has such cards asks first."""

    def cards_that_go(self, table: Table) -> list[str]:
        """Those that a removal would take along, if it can be made at all."""
        if self.action != "remove":
            return []
        left = self._removed(table).board.vocabulary.targets
        name = table.board.vocabulary.lookup(self.name)
        return [str(it) for it in table.deck.cards if name in it.names and name not in left]

    def made_on(self, artwork: Artwork | None, table: Table) -> Edit | TableEdit:
        """`artwork` is the request's picture, once that has been kept."""
        if self.action == "remove":
            edit, gone = self._removed(table), self.cards_that_go(table)
            if not (gone and self.with_cards):
                return edit
            deck = replace(
                table.deck, cards=tuple(it for it in table.deck.cards if str(it) not in gone)
            )
            notes = (*edit.notes, f"{counted(len(gone), 'card')} went too.")
            return TableEdit(replace(table, board=edit.board, deck=deck), notes)
        if self.action == "add" and (known := table.board.vocabulary.lookup(self.name)):
            raise UsageError(f"this board has '{known}' already: choose another name")
        if not artwork:
            return self._set(table, None if self.picture is None else "")
        edit = self._set(table, artwork)
        return replace(edit, notes=(*edit.notes, f"Its picture is now in {artwork.link}."))

    def _set(self, table: Table, picture: Artwork | Literal[""] | None) -> Edit:
        raise NotImplementedError

    def _removed(self, table: Table) -> Edit:
        raise NotImplementedError


class RenameRequest(Request):
    old: str
    new: str = Field(max_length=200)


class TerrainRequest(Invention):
    colour: str | None = Field(None, pattern="^(#[0-9a-f]{6})?$")
    blocked: bool | None = None
    legs: int | None = Field(None, ge=1, le=limits.LEGS)
    blocks_view: bool | None = None

    def _set(self, table: Table, picture: Artwork | Literal[""] | None) -> Edit:
        fields = self.model_dump(include={"colour", "blocked", "legs", "blocks_view"})
        return inventing.set_terrain(table.board, self.name, picture=picture, **fields)

    def _removed(self, table: Table) -> Edit:
        return inventing.remove_terrain(table.board, self.name)


class KindRequest(Invention):
    count: int | None = Field(None, ge=0, le=limits.SPACES)
    terrains: list[str] | None = None
    coast: Coast | None = None
    spacing: int | None = Field(None, ge=1, le=limits.SPACING)
    ferry: bool | None = None

    def _set(self, table: Table, picture: Artwork | Literal[""] | None) -> Edit:
        fields = self.model_dump(include={"count", "terrains", "coast", "spacing", "ferry"})
        edit = inventing.set_kind(table.board, table.rules, self.name, picture=picture, **fields)
        if self.name in STANDARD_LANDMARKS and self.count == table.rules.landmarks.get(
            self.name, 0
        ):
            # The rules' own number needs no line in the file.
            counts = {kind: n for kind, n in edit.board.counts.items() if kind != self.name}
            return replace(edit, board=replace(edit.board, counts=counts))
        return edit

    def _removed(self, table: Table) -> Edit:
        return inventing.remove_kind(table.board, self.name)
