"""Keeps a game in its file after every move, so that nothing is lost whatever ends the program."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tobago_tools.files.saving.journal import note_saving
from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.saving.state import locked, state_file
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.interactive.game import Game
from tobago_tools.model.findings import TobagoError, UsageError

GAMES_KEPT = 20
_LOCK_SECONDS = 2


def _own_folder() -> Path:
    return state_file("", "games").parent


def _own_games() -> list[Path]:
    """From the oldest move to the newest."""
    dated = []
    for path in _own_folder().glob("tobago-game-????????-??????-??????.yaml"):
        with suppress(OSError):  # another game may have just deleted it
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated)]


def latest_game() -> str:
    """The game that was last kept without a name of the user's."""
    if not (games := _own_games()):
        raise UsageError("there is no game to go on with: name its file, as in --resume game.yaml")
    return str(games[-1])


def _delete_old_games() -> None:
    for path in _own_games()[:-GAMES_KEPT]:
        with suppress(OSError):
            path.unlink()


def file_text(game: Game, path: str) -> str:
    return as_named(Source(path, game.record(path))).text


class GameFile:
    """A game's file, by default a new one in our own folder. `saved` is what it holds.

    `failure` is why it lacks the latest moves, for as long as it does.
    """

    def __init__(self, path: str | None = None, force: bool = False, saved: Source | None = None):
        self.path, self.saved, self._force = path or self._new_path(), saved, force
        self.trouble = ""
        self.failure: TobagoError | None = None
        note_saving()  # so that Ctrl-C before the first move says that nothing was saved

    @property
    def is_own(self) -> bool:
        """Whether it lies in our own folder, where it is not kept for ever."""
        return Path(self.path) in _own_games()

    @property
    def is_current(self) -> bool:
        return bool(self.saved) and not self.failure

    def write(self, game: Game) -> None:
        """Raises TobagoError, as for a file that someone else has changed meanwhile."""
        text = file_text(game, self.path)
        with locked(self.path, _LOCK_SECONDS):
            if self.saved is None:
                write_outputs({self.path: text}, self._force, content=[self.path])
                self.saved = read_source(self.path)
                if self.is_own:
                    _delete_old_games()
            elif text != self.saved.text:
                write_edit(self.saved, text)
                self.saved = replace(self.saved, text=text)

    def keep(self, game: Game) -> None:
        """Write it here or else to a new file, and say in `trouble` if either went wrong."""
        if self.failure:
            self.trouble, self.failure = "", None
        try:
            self.write(game)
        except TobagoError as error:
            spare = GameFile()
            try:
                spare.write(game)
            except TobagoError:
                self.trouble, self.failure = game.words.say("play.not_saved"), error
            else:
                self.trouble = game.words.say(
                    "play.saved_elsewhere", old=self.path, file=spare.path
                )
                self.path, self.saved = spare.path, spare.saved

    @staticmethod
    def _new_path() -> str:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() // 1000 % 10**6:06}"
        return str(_own_folder() / f"tobago-game-{stamp}.yaml")
