"""The rules engine. `state` is a game, `actions` what can be done in it."""
