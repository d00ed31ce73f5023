"""Keeping a picture that the page has sent, in a folder beside the board."""

import hashlib
import re
from pathlib import Path

from tobago_tools.files.formats.artwork import artwork_for
from tobago_tools.files.links import linked_path
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.findings import UsageError

_PICTURE_FOLDER = "art"


def copied_beside(board_path: str, name: str, data: bytes) -> Artwork:
    """The file is named by its content, so it never replaces one that Undo may still need."""
    words = "-".join(re.findall(r"[^\W_]+", name.lower())) or "picture"
    ending = "jpg" if data.startswith(b"\xff\xd8") else "png"
    link = f"{_PICTURE_FOLDER}/{words}-{hashlib.sha256(data).hexdigest()[:6]}.{ending}"
    path = linked_path(board_path, link)
    if Path(path).exists():
        return artwork_for(board_path, path)
    write_outputs({path: data}, force=False, content=[path])
    try:
        return artwork_for(board_path, path)
    except UsageError:
        Path(path).unlink()
        raise
