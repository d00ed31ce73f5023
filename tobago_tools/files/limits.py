"""How large content may be. It may come from a stranger, so anything beyond is refused early."""

FILE_BYTES = 1024 * 1024
SPACES = 2_000
MAP_HEXES = 20_000
CARDS = 1_000
NESTING = 20
NODES = 100_000
LINKED_FILES = 20
LANDMARK_KINDS = 20
ALLOWED_CODES = 200
FINDINGS_PER_LOAD = 100
