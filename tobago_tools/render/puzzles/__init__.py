"""Puzzles as a page to solve them on."""
