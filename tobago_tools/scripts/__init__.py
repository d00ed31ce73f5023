"""Game files: running their moves, pinning their chance, and recording a game as one."""
