"""Scripts and styles that several pages share, whether served or written to a file."""

import json
import re
from pathlib import Path

SHARED_PARTS = Path(__file__).parent / "parts"


def joined(*files: Path) -> str:
    """Scripts as one module, or styles as one sheet, for a page that loads no other file."""
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r"(?m)^import .*\n", "", text)


def script_data(data: object) -> str:
    """JSON without a "<", so that no name in it can end its script element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
