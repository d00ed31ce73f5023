"""Serves pages on the loopback address for as long as a `with` block lasts."""

import asyncio
import socket
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tobago_tools.web.handling import HOST, Handlers
from tobago_tools.web.local.friends.guests import Guests
from tobago_tools.web.local.friends.porch import Porch
from tobago_tools.web.local.guard import Guard
from tobago_tools.web.local.responses import own_file, response
from tobago_tools.web.local.sockets import BACKLOG, LOOPBACK, Connections, listener


@contextmanager
def serving_pages(
    handlers: Handlers, pages: Mapping[str, str], port: int = 0, porch: Porch | None = None
) -> Iterator[str]:
    """Yields the address, token included. `pages` has their names by path. Port 0 is any.

    Every play page among the handlers must be admitted to the `porch`.
    """
    porch, connections = porch or Porch(), Connections()

    async def endpoint(request: Request) -> Response:
        path = request.path_params["path"]
        body = await request.body() if request.method == "POST" else None
        if body is None and (file := own_file(path, pages)):
            return file
        with connections.answering(request.client):
            return response(await handlers.handle(HOST, path, body))

    with listener(LOOPBACK, port) as bound:
        port, token = bound.getsockname()[1], porch.links.token
        app = Starlette(
            routes=[Route(f"/{token}/{{path:path}}", endpoint, methods=["GET", "POST"])]
        )
        config = uvicorn.Config(
            Guard(app, port, token, Guests(porch, connections), lambda: bool(porch.open_games)),
            http=connections.protocol(),
            backlog=BACKLOG,
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config, porch)
        thread = Thread(target=server.run, args=([bound],), daemon=True)
        thread.start()
        try:
            server.has_started.result()
            yield f"http://{LOOPBACK}:{port}/{token}/"
        finally:
            server.should_exit = True
            thread.join()


class _Server(uvicorn.Server):
    """Starts and stops the porch on the server's own loop."""

    def __init__(self, config: uvicorn.Config, porch: Porch) -> None:
        super().__init__(config)
        self._porch = porch
        self.has_started: Future[None] = Future()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        protocol: type[asyncio.Protocol] = self.config.http_protocol_class
        given = {"config": self.config, "server_state": self.server_state, "app_state": {}}
        try:
            self._porch.start(sockets[0].getsockname()[1], partial(protocol, **given))
            await super().startup(sockets)
        except Exception as error:
            self.should_exit = True
            self.has_started.set_exception(error)
        else:
            self.has_started.set_result(None)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._porch.stop()
        await super().shutdown(sockets)
