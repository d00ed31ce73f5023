"""How friends reach a game from their own devices: the only part that listens beyond loopback."""
