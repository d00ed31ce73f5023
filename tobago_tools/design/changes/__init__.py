"""Making and editing board and deck files: each function saves its change, or only reports it."""
