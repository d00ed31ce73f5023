"""From games to figures with intervals."""
