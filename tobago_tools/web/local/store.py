"""Drafts and games as files on this computer."""

from tobago_tools.interactive.keeping import GameFile
from tobago_tools.interactive.session import Session
from tobago_tools.model.artwork import Artwork
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.draft.pictures import copied_beside


class FileStore:
    """`first` is the game that the command began with."""

    def __init__(self, first: Session | None = None) -> None:
        self._first = first

    def game_file(self) -> GameFile:
        file, first = GameFile(), self._first
        if first and first.file.saved and not first.file.is_own:
            paths = {"file": first.file.path, "new": file.path}
            file.trouble = first.game.words.say("play.record_left", **paths)
        return file

    def keep(self, draft: Draft) -> None:
        """The designer saves; until then the draft keeps its own recovery copy."""

    async def add_picture(self, draft: Draft, name: str, data: bytes) -> Artwork:
        return copied_beside(draft.path, name, data)
