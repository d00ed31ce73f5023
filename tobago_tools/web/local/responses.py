"""The pages' own files and the handlers' replies, as responses."""

from collections.abc import Mapping
from urllib.parse import quote

from starlette.responses import Response

from tobago_tools.web.handling import Reply
from tobago_tools.web.pages import code_files, page_html

CODE = "code"
# Spelt out, since some systems register scripts as plain text, which browsers will not run.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}
# A handler's page is one that `render` writes, with its scripts and style inside it.
_SINGLE_FILE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; "
    "img-src data:; base-uri 'none'; frame-ancestors 'none'"
)


def own_file(path: str, pages: Mapping[str, str]) -> Response | None:
    if path in pages:
        return Response(page_html(pages[path], CODE), media_type="text/html")
    if file := code_files().get(path.partition(f"{CODE}/")[2]):
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])
    return None


def response(reply: Reply) -> Response:
    headers = {}
    if reply.file_name:
        name = quote(reply.file_name, errors="replace")
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
    elif reply.media_type == "text/html":
        headers["Content-Security-Policy"] = _SINGLE_FILE_POLICY
    return Response(reply.body, reply.status, headers, reply.media_type)
