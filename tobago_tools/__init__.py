"""A workbench for your own islands, clue decks and puzzles for the board game Tobago."""

import lazy_loader

from tobago_tools.model.version import VERSION

# `__init__.pyi` lists the public names. Each is imported at its first use, for a quick start.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = VERSION
