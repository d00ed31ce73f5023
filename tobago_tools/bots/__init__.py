"""Players that see only their own view. `match` plays a game, `registry` names the bots."""
