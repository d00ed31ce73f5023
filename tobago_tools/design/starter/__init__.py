"""The content pack that `init` writes."""
