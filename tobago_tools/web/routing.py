"""Addresses that answer with JSON, and those of a page's own files."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tobago_tools.model.findings import TobagoError
from tobago_tools.render.page import SHARED_PARTS

Json = dict[str, Any]
_SERVED_PARTS = Path(__file__).parent / "page"
# Spelt out, since some systems register scripts as plain text, which browsers will not run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def route(method: str, path: str, answer: Callable[[bytes], Json | Response]) -> Route:
    """An address that is answered in a thread. A `TobagoError` becomes `{"refused": reason}`."""

    async def endpoint(request: Request) -> Response:
        try:
            result = await run_in_threadpool(answer, await request.body())
        except ValidationError as error:
            fault = error.errors()[0]
            where = " ".join(map(str, fault["loc"])) or "request"
            return _json({"refused": f"{where}: {fault['msg']}"}, 400)
        except TobagoError as error:
            return _json({"refused": str(error)}, 409)
        return result if isinstance(result, Response) else _json(result)

    return Route(path, endpoint, methods=[method])


def page_routes(folder: Path) -> list[Route]:
    """The page in `folder`. All its files and the shared ones are served side by side."""
    files = [file for each in (folder, _SERVED_PARTS, SHARED_PARTS) for file in each.rglob("*.*")]
    return [_file("/", folder / "index.html"), *(_file(f"/{file.name}", file) for file in files)]


def _file(path: str, file: Path) -> Route:
    media_type = _MEDIA_TYPES.get(file.suffix)
    return route("GET", path, lambda _: Response(file.read_bytes(), media_type=media_type))


def _json(document: Json, status: int = 200) -> Response:
    """In ASCII, since a file's name may not be valid Unicode."""
    return Response(json.dumps(document), status, media_type="application/json")
