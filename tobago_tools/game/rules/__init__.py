"""The steps of a game, from placing the landmarks to its end, and why an action is refused."""
