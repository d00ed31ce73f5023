"""Hexes, islands, clues, decks, rules and findings: plain immutable values, no I/O."""
