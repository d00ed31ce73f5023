"""What we keep about a user's file, away from their folder: its lock, and what we wrote to it."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, cast

from tobago_tools.files.saving.journal import note_saving
from tobago_tools.files.saving.known_forms import has_our_form
from tobago_tools.model.findings import CannotOpenError

LOCK_SECONDS = 300


def state_file(path: str | os.PathLike[str], purpose: str) -> Path:
    """A place of our own for a note about the file at `path`, the same however that is spelt."""
    import platformdirs

    key = os.fsencode(os.path.realpath(path).casefold())
    name = hashlib.sha256(key).hexdigest()[:32]
    with suppress(OSError, RuntimeError):  # the latter if the user has no home at all
        folder = platformdirs.user_state_path("tobago-tools", appauthor=False) / purpose
        if folder.is_absolute():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder / name
    return Path(tempfile.gettempdir(), f"tobago-{purpose}-{name}")  # a container may have no home


@contextmanager
def locked(path: str | os.PathLike[str], seconds: float = LOCK_SECONDS) -> Iterator[None]:
    """Make other tobago commands wait. Hold it from reading a file to saving it; it may nest."""
    import filelock

    note_saving()
    lock = filelock.FileLock(state_file(path, "locks"), is_singleton=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(lock.acquire(timeout=seconds))
        except filelock.Timeout:
            raise CannotOpenError(
                f"another tobago command is still changing {path}: try again when it has finished"
            ) from None
        except OSError:
            pass  # as on a full disk; an edit still refuses a file that has changed
        yield


def remember_output(path: str | os.PathLike[str], new: IO[bytes]) -> None:
    """Call it before writing: wherever a kill then strikes, the file is known for ours.

    If this fails, the file merely needs `--force` the next time.
    """
    digests = [_digest(new)]
    with suppress(OSError), Path(path).open("rb") as old:
        if is_unaltered_output(path):
            digests.append(_digest(old))
    with suppress(OSError):
        state_file(path, "outputs").write_bytes(b" ".join(digests))


def is_unaltered_output(path: str | os.PathLike[str]) -> bool:
    try:
        ours = state_file(path, "outputs").read_bytes().split()
        with Path(path).open("rb") as file:
            return _digest(file) in ours
    except FileNotFoundError:
        return has_our_form(Path(path))
    except OSError:
        return False


def _digest(file: IO[bytes]) -> bytes:
    file.seek(0)
    return hashlib.file_digest(cast(BufferedReader, file), "sha256").hexdigest().encode()
