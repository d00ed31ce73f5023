"""Editing, generating and mending content."""
