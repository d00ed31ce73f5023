"""A workbench for your own islands, clue decks and puzzles for the board game Tobago."""

import importlib
from typing import TYPE_CHECKING, Any

from tobago_tools.model.version import VERSION

if TYPE_CHECKING:
    from tobago_tools.api import analyze, load, play, solve, validate
    from tobago_tools.model.findings import (
        CannotOpenError,
        ContentError,
        Finding,
        TobagoError,
        UsageError,
    )

__version__ = VERSION
__all__ = [
    "CannotOpenError",
    "ContentError",
    "Finding",
    "TobagoError",
    "UsageError",
    "analyze",
    "load",
    "play",
    "solve",
    "validate",
]


def __getattr__(name: str) -> Any:
    """Names are handed on at first use, so that `tobago --help` imports nothing heavy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = "model.findings" if name[0].isupper() else "api"
    return getattr(importlib.import_module(f"{__name__}.{home}"), name)
