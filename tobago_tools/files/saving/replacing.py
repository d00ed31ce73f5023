"""Puts files in place, all of them or none."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from tobago_tools.files.saving.journal import note_saving
from tobago_tools.files.saving.state import locked
from tobago_tools.model.findings import CannotOpenError
from tobago_tools.workers.interrupts import not_ended, uninterrupted

Data = str | bytes | IO[bytes]
"""Text is written as UTF-8, and an open file from its start."""


def replace_files(files: Mapping[str, Data]) -> None:
    """A file keeps its mode, and a symbolic link stays one. A failure leaves all as it was.

    Only a kill that cannot be caught leaves drafts, which the next save in that folder clears.
    """
    targets = {path: Path(os.path.realpath(path)) for path in files}
    with ExitStack() as holding:
        for folder in sorted({target.parent for target in targets.values()}):
            holding.enter_context(locked(folder))
            _clear_drafts(folder)
        with not_ended(), ExitStack() as undo:
            drafts = {path: _draft(path, data, undo) for path, data in files.items()}
            # Nothing can fail after the last file, so that needs no way back.
            spares = {
                path: _spare(path, drafts[path], undo)
                for path in list(files)[:-1]
                if targets[path].exists()
            }
            with uninterrupted():
                for path, target in targets.items():
                    with writing(path):
                        drafts[path].replace(target)
                    if path in spares:
                        undo.callback(spares[path].replace, target)
                    else:
                        undo.callback(target.unlink)
                undo.pop_all()
                note_saving(list(files))
                for spare in spares.values():
                    with suppress(OSError):
                        spare.unlink()


def _clear_drafts(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(".tobago-????????????.*"):
            if draft.suffix in (".tmp", ".old"):
                draft.unlink()


def _spare(path: str, draft: Path, undo: ExitStack) -> Path:
    """A copy, so that the file itself is never missing."""
    spare = draft.with_suffix(".old")
    undo.callback(spare.unlink, missing_ok=True)
    with writing(path):
        shutil.copy(path, spare)
    return spare


def require_writable(path: str) -> None:
    target = Path(os.path.realpath(path))
    nearest = next(each for each in (target, *target.parents) if os.path.lexists(each))
    if path.endswith(("/", os.sep)) or (nearest == target and not os.path.isfile(target)):
        reason = "it is not a regular file"
    elif nearest != target and not os.path.isdir(nearest):
        reason = f"{nearest.name} is not a folder"
    elif not os.access(nearest, os.W_OK):
        reason = "it is read-only" if nearest == target else "its folder is read-only"
    elif nearest == target and not os.access(target.parent, os.W_OK):
        reason = "its folder is read-only"
    else:
        with writing(path), suppress(FileNotFoundError):
            target.stat()  # the system may refuse the name itself
        return
    raise CannotOpenError(f"cannot write {path}: {reason}")


@contextmanager
def writing(path: str) -> Iterator[None]:
    """Turns a failure of the system, such as a full disk, into an error that names the file."""
    try:
        yield
    except OSError as error:
        reason = str(error.strerror or error).lower()
        raise CannotOpenError(f"cannot write {path}: {reason}") from None


def _draft(path: str, data: Data, undo: ExitStack) -> Path:
    require_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tobago-{os.urandom(6).hex()}.tmp")
    with writing(path):
        for folder in reversed(target.parents):
            if not folder.exists():
                folder.mkdir(exist_ok=True)
                undo.callback(_remove_if_empty, folder)
        undo.callback(draft.unlink, missing_ok=True)
        with draft.open("xb") as file:
            if isinstance(data, str | bytes):
                file.write(as_bytes(data))
            else:
                data.seek(0)
                shutil.copyfileobj(data, file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
    return draft


def as_bytes(data: str | bytes) -> bytes:
    return data.encode(errors="backslashreplace") if isinstance(data, str) else data


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
