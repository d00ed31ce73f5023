"""Making puzzles with proved answers."""
