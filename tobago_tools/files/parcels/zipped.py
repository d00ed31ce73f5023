"""A folder of files as a zip, and back."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from tobago_tools.files import limits
from tobago_tools.model.findings import UsageError

_LITTER = {"__MACOSX", ".DS_Store", ".git", ".venv", "node_modules", "__pycache__"}
_NAMES_ARE_UTF8 = 0x800


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith(b"PK\3\4") or name.lower().endswith(".zip")


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    """By path, less any one folder that holds them all. Limits apply before unpacking."""
    too_large = f"{name} holds more than {limits.PACK_BYTES // 2**20} MiB: leave out large files"
    if len(data) > limits.PACK_BYTES:
        raise UsageError(too_large)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(name, archive)
            if sum(entry.file_size for entry in entries.values()) > limits.PACK_BYTES:
                raise UsageError(too_large)
            # A size that lies is no danger: no more is unpacked than is asked for here.
            files = {path: archive.open(it).read(it.file_size + 1) for path, it in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError):
        raise UsageError(f"{name} is damaged or was cut short: ask for it again") from None
    except RuntimeError:
        raise UsageError(f"{name} has a password: zip the pack again without one") from None
    tops = {path.parts[0] if path.parent.name else "" for path in files}
    skipped = int(len(tops) == 1 and "" not in tops)
    return {"/".join(path.parts[skipped:]): data for path, data in files.items()}


def _entries(name: str, archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    entries: dict[PurePosixPath, zipfile.ZipInfo] = {}
    for entry in archive.infolist():
        written = _name_of(entry).replace("\\", "/")
        path = PurePosixPath(written)
        if written.endswith("/") or _LITTER.intersection(path.parts):
            continue
        if path.is_absolute() or ".." in path.parts or not path.name:
            raise UsageError(f"{name} has a file that would lie outside the pack: {written}")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UsageError(f"{name} is packed in an unusual way: zip it again, plainly")
        if entries.setdefault(path, entry) is not entry:
            raise UsageError(f"{name} has two files called {path}")
        if len(entries) > limits.PACK_FILES:
            raise UsageError(f"{name} has more than {limits.PACK_FILES:,} files")
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so."""
    if entry.flag_bits & _NAMES_ARE_UTF8:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename
