"""Answers friends and onlookers. It settles who asks, and can only ever make them a guest."""

import asyncio
import hashlib
import secrets
from urllib.parse import unquote, urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from tobago_tools.model.phrasebook.bundled import LANGUAGES, bundled_phrasebook
from tobago_tools.web.local.friends.limits import LARGEST_REQUEST, Limits, OverLimitError
from tobago_tools.web.local.friends.porch import Porch
from tobago_tools.web.local.responses import CODE, own_file, response
from tobago_tools.web.local.sockets import Connections
from tobago_tools.web.play.routes import NEWS, PlayPage

_COOKIE = "tobago-key"
_COOKIE_SECONDS = 90 * 24 * 3600
_THEIR_CODE = tuple(f"{CODE}/{folder}/" for folder in ("web/play", "web/page", "render/page"))
_PENALTY_SECONDS = 1


class Guests:
    """A device's key is a cookie that comes with the page. The game sees only a digest of it."""

    def __init__(self, porch: Porch, connections: Connections) -> None:
        self._porch, self._connections, self._limits = porch, connections, Limits()
        self._public = urlsplit(porch.links.reach.public_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            answer = await self._answer(Request(scope, receive))
        except OverLimitError:
            answer = PlainTextResponse("Too many requests: wait a moment.", 429)
        except ClientDisconnect:
            return
        if answer.status_code in (403, 404, 413, 429):  # or a flood of refusals would be a load too
            await asyncio.sleep(_PENALTY_SECONDS)
        await answer(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        # One proxy passes its sub-path on, and another strips it.
        whole = request.scope["path"].removeprefix(unquote(self._public.path)).removeprefix("/")
        invitation, slash, path = whole.partition("/")
        if not (page := self._game(invitation)):
            told = (bundled_phrasebook(it).say("play.dead_link") for it in LANGUAGES)
            return PlainTextResponse("\n\n".join(told), 404)
        if not slash:
            return RedirectResponse(f"{invitation}/")
        key = request.cookies.get(_COOKIE, "")
        device = hashlib.sha256(key.encode(errors="replace")).hexdigest() if key else ""
        self._limits.count(page.company.guest(device), self._address(request))
        if request.method != "POST":
            return self._file(path, key)
        if refusal := self._refusal(request):
            return refusal
        body, who = await request.body(), page.company.guest(device)
        with self._limits.answering(who, path == NEWS), self._connections.answering(request.client):
            return response(await page.handlers().handle(who, path, body))

    def _game(self, invitation: str) -> PlayPage | None:
        given, games = invitation.encode(errors="replace"), self._porch.open_games
        return next((games[it] for it in games if secrets.compare_digest(it.encode(), given)), None)

    def _address(self, request: Request) -> str:
        """Only the host's own proxy is believed."""
        forwarded = request.headers.get("x-forwarded-for", "") if self._public.netloc else ""
        return f"at {forwarded.rpartition(',')[2] or (request.client and request.client.host)}"

    def _file(self, path: str, key: str) -> Response:
        file = own_file(path, {"": "play"}) if not path or path.startswith(_THEIR_CODE) else None
        if not file:
            return PlainTextResponse("There is no such address.", 404)
        if not path:
            # Without a path of its own, a cookie goes to this page's folder, wherever that is.
            file.set_cookie(
                _COOKIE,
                key or secrets.token_urlsafe(24),
                _COOKIE_SECONDS,
                path=None,
                secure=self._public.scheme == "https",
                httponly=True,
            )
        return file

    def _refusal(self, request: Request) -> Response | None:
        headers, public = request.headers, self._public
        own = (f"http://{headers.get('host')}", f"{public.scheme}://{public.netloc}")
        if headers.get("origin") not in own:
            return PlainTextResponse("This server answers only its own page.", 403)
        length = headers.get("content-length", "")
        if (
            "transfer-encoding" in headers
            or not length.isdecimal()
            or int(length) > LARGEST_REQUEST
        ):
            return PlainTextResponse("This request is too large, or has no length.", 413)
        return None
