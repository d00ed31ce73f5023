"""Clearing a board's errors with a small change."""
