"""Serves a page on the loopback address for as long as a `with` block lasts."""

import secrets
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute, Mount

from tobago_tools.model.findings import UsageError
from tobago_tools.web.guard import LOOPBACK, Guard


@contextmanager
def serving_routes(routes: Sequence[BaseRoute], port: int = 0) -> Iterator[str]:
    """Serve the routes and yield their address, token included. Port 0 takes any free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise UsageError(f"port {port} is taken or not allowed: choose another") from None
    # Without this each answer would wait some 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)])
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
