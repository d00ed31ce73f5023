"""Drafts and games as files on this computer."""

from tobago_tools.interactive.keeping import GameFile
from tobago_tools.model.artwork import Artwork
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.draft.pictures import copied_beside


class FileStore:
    def game_file(self) -> GameFile:
        return GameFile()

    def keep(self, draft: Draft) -> None:
        """The designer saves; until then the draft keeps its own recovery copy."""

    async def add_picture(self, draft: Draft, name: str, data: bytes) -> Artwork:
        return copied_beside(draft.path, name, data)
