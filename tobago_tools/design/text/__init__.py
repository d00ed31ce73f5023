"""Patching board and deck files, so that only the edited text changes."""
