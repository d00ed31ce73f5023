"""Where a pack begins. Whatever needs to know asks here."""

import os
from pathlib import Path

WORDS_FOLDER = "words"
PACK_FOLDERS = ("boards", "clues", "puzzles", "art", WORDS_FOLDER)


def pack_root(path: str | os.PathLike[str]) -> Path:
    """The top folder of the pack that a file or folder belongs to, as an absolute path.

    It is the nearest that holds one of a pack's usual folders or is a git repository, short of
    the home folder. Without one, a file's pack is its own folder.
    """
    real = Path(os.path.realpath(path))
    start = real if os.path.isdir(real) else real.parent
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 (pathlib may raise)
    found = None
    for folder in (start, *start.parents):
        if folder in (home, folder.parent):
            break
        if os.path.lexists(folder / ".git"):
            return folder
        if any(os.path.isdir(folder / name) for name in PACK_FOLDERS):
            found = folder
            if folder.name not in PACK_FOLDERS:  # boards/art/ does not make a pack of boards/
                break
        elif found:
            break
    return found or start


def is_in_pack(path: str | os.PathLike[str], member: str | os.PathLike[str]) -> bool:
    """Whether `path`, with its symbolic links followed, lies in the same pack as `member`."""
    return Path(os.path.realpath(path)).is_relative_to(pack_root(member))
