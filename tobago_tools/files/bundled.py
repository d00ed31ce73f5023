"""The boards and decks that come with the package."""

import os
from functools import cache
from pathlib import Path

from tobago_tools.model.findings import UsageError

DEFAULT_BOARD = "pelican"
STANDARD_DECK = "standard"

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package; a checkout keeps them at its top level.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_FOLDERS = {"board": "boards", "sections": "boards", "deck": "clues"}


@cache
def bundled_files(kind: str) -> dict[str, Path]:
    """By name. Boards and sections share a folder; the presets are not files."""
    if kind not in _FOLDERS:
        return {}
    return {path.stem: path for path in sorted((_ROOT / _FOLDERS[kind]).glob("*.yaml"))}


def refuse_bundled(path: str | os.PathLike[str], kind: str = "board") -> None:
    """A bundled board or deck cannot be edited."""
    if str(path).lower() in bundled_files(kind) and not os.path.lexists(path):
        what, flag = ("island", "--from") if kind == "board" else (kind, "--extends")
        mend = f"make a copy of your own first, with `tobago {kind} new FILE {flag} {path}`"
        raise UsageError(f"{path} is a bundled {what}: {mend}")
