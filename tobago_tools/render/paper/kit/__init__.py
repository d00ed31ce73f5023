"""A kit: all that must be printed to play on a board."""
