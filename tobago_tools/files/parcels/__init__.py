"""Content that travels in one piece, as a link or a zip. It may come from a stranger."""
