"""Generating islands: outline, terrain, then polish."""
