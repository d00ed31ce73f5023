"""Scripts and styles that several pages share, whether served or written to a file."""

from pathlib import Path

SHARED_PARTS = Path(__file__).parent / "parts"
