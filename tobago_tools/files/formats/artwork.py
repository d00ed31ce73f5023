"""Reads `picture:`, a designer's own PNG or JPEG for a terrain or a landmark."""

import os
import warnings
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.links import likely_meant, link_to, linked_path
from tobago_tools.files.packs import is_in_pack
from tobago_tools.files.saving.journal import note_input
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.shapes import Text
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.findings import Finding, Severity, UsageError

BAD_PICTURE = "bad-picture"
KEPT_PIXELS = 720
"""The longest side of the copy that is drawn: 300 dpi on a hex of 50 mm."""

PictureLink = Annotated[
    Text | None, Field(description="A PNG or JPEG file of your own, from this file's folder.")
]


_SMALLER = f"save a smaller copy: {KEPT_PIXELS} pixels a side is all that is drawn"


class PictureError(Exception):
    """Its arguments are what is wrong with the picture, and the mend."""


class PictureFault(Enum):
    TOO_MANY_BYTES = (f"is larger than {limits.PICTURE_BYTES // 2**20} MiB", _SMALLER)
    TOO_MANY_PIXELS = (f"has more than {limits.PICTURE_PIXELS:,} pixels", _SMALLER)
    NO_PICTURE = (
        "is not a PNG or JPEG",
        "export it as one of those: a new ending to its name is not enough",
    )
    FORBIDDEN = ("may not be read", "check the file's permissions")
    DAMAGED = ("is damaged or incomplete", "save or copy it again")


def read_artwork(document: Document, node: Mapping) -> Artwork | None:
    """The node's picture, if it names one that can be used."""
    if not (written := node.scalar("picture")):
        return None
    try:
        artwork = _linked(written.text.strip(), document.source.path)
    except PictureError as error:
        fault, mend = error.args
        document.report(BAD_PICTURE, f"the picture '{written.text}' {fault}", mend, written)
        return None
    if not is_in_pack(artwork.path, document.source.path):
        message = (
            f"the picture '{written.text}' lies outside this file's pack, yet a copy of it goes "
            "into all that is drawn or exported"
        )
        mend, place = "move it into the pack's art/ folder", document.location(written)
        document.reading.notes.append(
            Finding("outside-picture", message, mend, Severity.NOTE, location=place)
        )
    return artwork


def artwork_for(board_path: str, path: str) -> Artwork:
    """The picture that a flag names, with the link that the board's file needs."""
    try:
        return replace(_linked(path, ""), link=link_to(path, board_path))
    except PictureError as error:
        raise UsageError("the picture '{}' {}: {}".format(path, *error.args)) from None


def _linked(link: str, holder: str) -> Artwork:
    path = linked_path(holder, link)
    # Checked before opening, since opening a pipe or a device may never return.
    if not os.path.isfile(path):
        guess = likely_meant(link, path, (), holder, "*.[pPjJ]*[gG]")
        mend = "give a path from this file's folder" if holder else "check its path"
        fault = "is not a file" if os.path.lexists(path) else "does not exist"
        raise PictureError(fault, f"did you mean '{guess}'?" if guess else mend)
    note_input(path)
    status = Path(path).stat()
    return replace(
        _opened(str(Path(path).absolute()), status.st_size, status.st_mtime_ns), link=link
    )


@lru_cache(maxsize=64)
def _opened(path: str, size: int, _changed: int) -> Artwork:
    """Cached, since each puzzle of a set and each edit reads the same pictures again."""
    if size > limits.PICTURE_BYTES:
        raise PictureError(*PictureFault.TOO_MANY_BYTES.value)
    return PICTURE_READER.get()(path)


def _read_with_pillow(path: str) -> Artwork:
    from PIL import Image, UnidentifiedImageError

    from tobago_tools.files.formats.scaling import small_copy

    try:
        with warnings.catch_warnings(action="ignore"):
            return small_copy(path, KEPT_PIXELS)
    except Image.DecompressionBombError:
        fault = PictureFault.TOO_MANY_PIXELS
    except UnidentifiedImageError:
        fault = PictureFault.NO_PICTURE
    except PermissionError:
        fault = PictureFault.FORBIDDEN
    except (OSError, SyntaxError, ValueError):
        fault = PictureFault.DAMAGED
    raise PictureError(*fault.value)


PICTURE_READER: ContextVar[Callable[[str], Artwork]] = ContextVar(
    "picture reader", default=_read_with_pillow
)
"""A browser has no Pillow, and puts its own here."""
