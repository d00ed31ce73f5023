"""A workbench for your own islands, clue decks and puzzles for the board game Tobago."""

import importlib
from typing import TYPE_CHECKING, Any

from tobago_tools.model.version import VERSION

if TYPE_CHECKING:
    from tobago_tools.api import load as load
    from tobago_tools.api.playing import play as play
    from tobago_tools.api.solving import Solution as Solution
    from tobago_tools.api.solving import analyze as analyze
    from tobago_tools.api.solving import solve as solve
    from tobago_tools.api.validation import validate as validate
    from tobago_tools.files.loading import Loaded as Loaded
    from tobago_tools.game.view import View as View
    from tobago_tools.model.board import Board as Board
    from tobago_tools.model.clues import Clue as Clue
    from tobago_tools.model.deck import Deck as Deck
    from tobago_tools.model.findings import CannotOpenError as CannotOpenError
    from tobago_tools.model.findings import ContentError as ContentError
    from tobago_tools.model.findings import Finding as Finding
    from tobago_tools.model.findings import TobagoError as TobagoError
    from tobago_tools.model.findings import UsageError as UsageError
    from tobago_tools.model.findings import Validation as Validation
    from tobago_tools.model.hexes import Hex as Hex
    from tobago_tools.model.rules import Rules as Rules
    from tobago_tools.model.table import Puzzle as Puzzle
    from tobago_tools.model.table import Table as Table
    from tobago_tools.proofs.analysis import Analysis as Analysis
    from tobago_tools.scripts.playing import Played as Played

_NAMES_BY_MODULE = {
    "api": "load",
    "api.playing": "play",
    "api.solving": "Solution analyze solve",
    "api.validation": "validate",
    "files.loading": "Loaded",
    "game.view": "View",
    "model.board": "Board",
    "model.clues": "Clue",
    "model.deck": "Deck",
    "model.findings": "CannotOpenError ContentError Finding TobagoError UsageError Validation",
    "model.hexes": "Hex",
    "model.rules": "Rules",
    "model.table": "Puzzle Table",
    "proofs.analysis": "Analysis",
    "scripts.playing": "Played",
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}
__all__ = sorted(_MODULES)
__version__ = VERSION


def __getattr__(name: str) -> Any:
    """Import each public name at its first use, so that `tobago --help` imports nothing heavy."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
