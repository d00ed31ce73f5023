"""Writing files without losing anybody's work."""
