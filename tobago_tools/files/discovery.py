"""Finds the YAML files in folders."""

import os
from collections.abc import Iterator
from pathlib import Path

_NEVER_CONTENT = {".git", ".hg", ".tox", ".nox", "node_modules", "site-packages", "__pycache__"}
_MARKS_A_TOOL_FOLDER = ("pyvenv.cfg", "CACHEDIR.TAG")


def yaml_files(folder: str) -> Iterator[str]:
    """In a fixed order. Links to folders are not followed, and tools' folders are left out."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_a_tools(Path(parent, name)))
        for name in sorted(files):
            if name.lower().endswith((".yaml", ".yml")):
                yield os.path.normpath(Path(parent, name))


def _is_a_tools(folder: Path) -> bool:
    marks = (os.path.lexists(folder / mark) for mark in _MARKS_A_TOOL_FOLDER)
    return folder.name in _NEVER_CONTENT or any(marks)
