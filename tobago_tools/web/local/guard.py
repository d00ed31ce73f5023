"""Lets in only the page that this run of the program opened, and hands guests on."""

from collections.abc import Callable
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tobago_tools.web.local.sockets import LOOPBACK

LARGEST_REQUEST = 1024 * 1024
_POLICY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token is the first part of every path, so no other local server ever receives it."""

    def __init__(
        self, app: ASGIApp, port: int, token: str, guests: ASGIApp, has_guests: Callable[[], bool]
    ) -> None:
        self._app, self._token = app, token.encode()
        self._guests, self._has_guests = guests, has_guests
        self._hosts = {f"{LOOPBACK}:{port}", f"localhost:{port}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _POLICY.items():
                    headers.setdefault(name, value)
            await send(message)

        token = scope["path"].removeprefix("/").partition("/")[0]
        has_token = compare_digest(token.encode(errors="replace"), self._token)
        if scope["server"][0] != LOOPBACK or (self._has_guests() and not has_token):
            await self._guests(scope, receive, send_with_policy)
        else:
            await (self._refusal(scope, has_token) or self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope, has_token: bool) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host"), headers.get("origin")
        reading = scope["method"] in ("GET", "HEAD")
        if host not in self._hosts:
            return PlainTextResponse("This server answers only on its own address.", 403)
        if origin != f"http://{host}" and not (reading and origin is None):
            return PlainTextResponse("This server answers only its own page.", 403)
        if not has_token:
            return PlainTextResponse("Open the whole address that `tobago` printed.", 403)
        length = headers.get("content-length", "0" if reading else "")
        if not length.isdecimal() or int(length) > LARGEST_REQUEST:
            return PlainTextResponse("This request is too large, or has no length.", 413)
        return None
