"""Serves one draft for as long as a `with` block lasts."""

from collections.abc import Iterator
from contextlib import contextmanager

from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.routes import Editor
from tobago_tools.web.server import serving_routes


@contextmanager
def serving(draft: Draft, port: int = 0) -> Iterator[str]:
    """Serve the editor and yield its address, token included. Port 0 takes any free one."""
    editor = Editor(draft)
    with serving_routes(editor.routes(), port) as address:
        try:
            editor.start()
            yield address
        finally:
            editor.stop()
