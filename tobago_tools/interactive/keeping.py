"""Keeps a game in its file after every move, so that nothing is lost whatever ends the program."""

import time
from dataclasses import replace
from pathlib import Path

from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.saving.state import locked, state_file
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.interactive.game import Game
from tobago_tools.model.findings import TobagoError, UsageError

_LOCK_SECONDS = 2


def _own_folder() -> Path:
    return state_file("", "games").parent


def latest_game() -> str:
    """The game that was last kept without a name of the user's."""
    if not (games := list(_own_folder().glob("tobago-game-*.yaml"))):
        raise UsageError("there is no game to go on with: name its file, as in --resume game.yaml")
    return str(max(games, key=lambda path: path.stat().st_mtime_ns))


class GameFile:
    """A game's file, by default a new one in our own folder. `saved` is what it holds."""

    def __init__(self, path: str | None = None, force: bool = False, saved: Source | None = None):
        self.path, self.saved, self._force = path or self._new_path(), saved, force
        self.trouble = ""

    def write(self, game: Game) -> None:
        """Raises TobagoError, as for a file that someone else has changed meanwhile."""
        text = as_named(Source(self.path, game.record(self.path))).text
        with locked(self.path, _LOCK_SECONDS):
            if self.saved is None:
                write_outputs({self.path: text}, self._force, content=[self.path])
                self.saved = read_source(self.path)
            elif text != self.saved.text:
                write_edit(self.saved, text)
                self.saved = replace(self.saved, text=text)

    def keep(self, game: Game) -> None:
        """Write it here or else to a new file, and say in `trouble` if either went wrong."""
        try:
            self.write(game)
        except TobagoError as error:
            spare = GameFile()
            try:
                spare.write(game)
            except TobagoError:
                self.trouble = game.words.say("play.not_saved", reason=error)
            else:
                self.path, self.saved = spare.path, spare.saved
                self.trouble = game.words.say("play.saved_elsewhere", reason=error, file=self.path)

    @staticmethod
    def _new_path() -> str:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() // 1000 % 10**6:06}"
        return str(_own_folder() / f"tobago-game-{stamp}.yaml")
