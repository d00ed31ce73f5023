"""Scripts and styles that several pages share, whether served or written to a file."""

import json
import posixpath
from base64 import b64encode
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
SHARED = PACKAGE / "render" / "page"
_MODULE = "tobago/"


def file_text(*files: Path) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def inline_scripts(entry: Path) -> str:
    """Script elements that run `entry`, for a page that loads no other file.

    Each script stays a module of its own, which an import map holds. An address in that map can
    have no neighbours, so the path by which one script imports another gives way to its name.
    """
    files = {
        file.relative_to(PACKAGE).as_posix(): file
        for folder in (SHARED, entry.parent)
        for file in sorted(folder.rglob("*.js"))
    }
    first, imports = entry.relative_to(PACKAGE).as_posix(), {}
    needed = [first]
    for name in needed:
        text = file_text(files[name])
        for other in files:
            path = posixpath.relpath(f"/{other}", f"/{posixpath.dirname(name)}")
            written = f'"{path}";' if path.startswith("../") else f'"./{path}";'
            if written in text:
                text = text.replace(written, f'"{_MODULE}{other}";')
                needed += {other} - set(needed)
        imports[_MODULE + name] = f"data:text/javascript;base64,{b64encode(text.encode()).decode()}"
    return (
        f'<script type="importmap">{script_data({"imports": imports})}</script>\n'
        f'<script type="module">import "{_MODULE}{first}";</script>'
    )


def script_data(data: object) -> str:
    """JSON without a "<", so that no name in it can end its script element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
