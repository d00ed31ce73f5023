"""A workbench for your own islands, clue decks and puzzles for the board game Tobago."""

__version__ = "0.1.0"
