"""Serves a built site on this computer, as any plain host would."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from tobago_tools.model.findings import UsageError


class _Files(SimpleHTTPRequestHandler):
    # Spelt out, since some systems register scripts as plain text, which browsers will not run.
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        """Nobody wants a line for each file."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that is closed halfway is no fault."""


@contextmanager
def serving_folder(folder: str, port: int = 0) -> Iterator[str]:
    """Yields the address. Port 0 takes any free one."""
    try:
        server = _Server(("127.0.0.1", port), partial(_Files, directory=folder))
    except OSError:
        raise UsageError(f"port {port} is taken or not allowed: choose another") from None
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
