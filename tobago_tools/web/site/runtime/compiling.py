"""Runs inside Pyodide: turns the sources in /build/parts into bytecode, which starts far sooner."""

import pickle
import py_compile
import sys
from pathlib import Path

_PARTS = Path("/build/parts")
_ASKED_OF_A_LOCALE = ("plural_form", "character_order")


def _compile(source: Path) -> None:
    part, *inner = source.relative_to(_PARTS).parts
    # Pyodide reads its own docstrings. Everywhere else they are a fifth of the download.
    keeps_docstrings = part == "stdlib" and inner[0].endswith("pyodide")
    py_compile.compile(
        str(source),
        str(source.with_suffix(".pyc")),
        "/".join(inner),
        doraise=True,
        optimize=0 if keeps_docstrings else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()


def _trim_locale(file: Path) -> None:
    """Babel's 30 MB of calendars and currencies are of no use to a page."""
    known = pickle.loads(file.read_bytes())
    file.write_bytes(pickle.dumps({it: known[it] for it in _ASKED_OF_A_LOCALE if it in known}))


if __name__ == "__main__":
    sys.path.append(str(_PARTS / "babel"))
    for each in _PARTS.glob("babel/babel/locale-data/*.dat"):
        _trim_locale(each)
    for each in list(_PARTS.rglob("*.py")):
        _compile(each)
