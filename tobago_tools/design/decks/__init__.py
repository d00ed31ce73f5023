"""Fitting a deck to a board, and writing a new one."""
