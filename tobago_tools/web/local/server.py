"""Serves pages on the loopback address for as long as a `with` block lasts."""

import secrets
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Thread
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tobago_tools.model.findings import UsageError
from tobago_tools.web.handling import HOST, Handlers, Reply
from tobago_tools.web.local.guard import LOOPBACK, Guard
from tobago_tools.web.pages import code_files, page_html

_CODE = "code"
# Spelt out, since some systems register scripts as plain text, which browsers will not run.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}
# A handler's page is one that `render` writes, with its scripts and style inside it.
_SINGLE_FILE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; "
    "img-src data:; base-uri 'none'; frame-ancestors 'none'"
)


@contextmanager
def serving_pages(handlers: Handlers, pages: Mapping[str, str], port: int = 0) -> Iterator[str]:
    """Yields the address, token included. `pages` has their names by path. Port 0 is any."""

    async def endpoint(request: Request) -> Response:
        path = request.path_params["path"]
        if request.method == "POST":
            return _response(await handlers.handle(HOST, path, await request.body()))
        return _own_file(path, pages) or _response(await handlers.handle(HOST, path, None))

    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise UsageError(f"port {port} is taken or not allowed: choose another") from None
    # Without this each answer would wait some 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    app = Starlette(routes=[Route(f"/{token}/{{path:path}}", endpoint, methods=["GET", "POST"])])
    config = uvicorn.Config(
        Guard(app, port, token),
        log_config=None,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield f"http://{LOOPBACK}:{port}/{token}/"
    finally:
        server.should_exit = True
        thread.join()
        listener.close()


def _own_file(path: str, pages: Mapping[str, str]) -> Response | None:
    if path in pages:
        return Response(page_html(pages[path], _CODE), media_type="text/html")
    if file := code_files().get(path.partition(f"{_CODE}/")[2]):
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])
    return None


def _response(reply: Reply) -> Response:
    headers = {}
    if reply.file_name:
        name = quote(reply.file_name, errors="replace")
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
    elif reply.media_type == "text/html":
        headers["Content-Security-Policy"] = _SINGLE_FILE_POLICY
    return Response(reply.body, reply.status, headers, reply.media_type)
