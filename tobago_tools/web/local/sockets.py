"""Listening, and keeping room for the players however many connections others open."""

import asyncio
import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from tobago_tools.model.findings import UsageError

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 180  # with a backlog's worth, still below the 256 files that macOS allows
BACKLOG = 50
Client = tuple[str, int]


def listener(address: str, port: int) -> socket.socket:
    """Raises UsageError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        made = socket.create_server((address, port), family=family)
    except OSError:
        if address == LOOPBACK:
            raise UsageError(
                f"port {port} is taken or not allowed: choose another with --port"
            ) from None
        raise UsageError(
            f"cannot listen on {address}: it is not this computer's, or its port {port} is taken"
        ) from None
    # Without this each answer would wait some 40 ms for the acknowledgement of its headers.
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return made


class Connections:
    """One too many closes the oldest idle connection of the address that has the most."""

    def __init__(self) -> None:
        self._open: dict[Any, asyncio.Transport] = {}
        self._busy: set[Client | None] = set()

    @contextmanager
    def answering(self, client: Client | None) -> Iterator[None]:
        self._busy.add(client)
        try:
            yield
        finally:
            self._busy.discard(client)

    def protocol(self) -> type[H11Protocol]:
        open_ones, make_room = self._open, self._make_room

        class Counted(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                open_ones[self.client or ("", id(self))] = transport
                make_room()

            def connection_lost(self, exc: Exception | None) -> None:
                open_ones.pop(self.client or ("", id(self)), None)
                super().connection_lost(exc)

        return Counted

    def _make_room(self) -> None:
        if len(self._open) > MOST_CONNECTIONS:
            held = Counter(address for address, _ in self._open)
            idle = (client for client in self._open if client not in self._busy)
            self._open.pop(max(idle, key=lambda client: held[client[0]])).abort()
