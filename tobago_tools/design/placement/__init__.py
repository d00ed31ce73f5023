"""Placing open landmarks so that clues single out the most spaces."""
