"""The boards and decks that come with the package."""

from functools import cache
from pathlib import Path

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
