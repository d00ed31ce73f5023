"""The one way between a page and its host: `handle(who, path, body)` gives a reply.

Handlers run on one event loop, so nothing changes under them except where they `await`.
"""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from tobago_tools.model.findings import TobagoError

Json = dict[str, Any]
Shape = TypeVar("Shape", bound=BaseModel)


class Who(NamedTuple):
    """Who asks. The host of the page settles that before a handler runs.

    `device` tells one guest from another, and is no key.
    """

    role: Literal["host", "seat", "onlooker"]
    seat: int | None = None
    device: str = ""


HOST = Who("host")


class Call(NamedTuple):
    who: Who
    body: bytes

    def read(self, shape: type[Shape]) -> Shape:
        return shape.model_validate_json(self.body)


class Reply(NamedTuple):
    """One with a `file_name` is to be downloaded."""

    body: bytes
    media_type: str
    file_name: str = ""
    status: int = 200


Answer = Callable[[Call], Json | Reply | Awaitable[Json | Reply]]


@dataclass(frozen=True)
class Handlers:
    """Answers by path. Those for `reading` change nothing, and are asked without a body.

    Only the paths `for_guests` answer anyone but the host.
    """

    reading: Mapping[str, Answer] = field(default_factory=dict)
    changing: Mapping[str, Answer] = field(default_factory=dict)
    for_guests: frozenset[str] = frozenset()

    def including(self, other: "Handlers", under: str = "") -> "Handlers":
        return Handlers(
            {**self.reading, **{under + path: it for path, it in other.reading.items()}},
            {**self.changing, **{under + path: it for path, it in other.changing.items()}},
            self.for_guests | {under + path for path in other.for_guests},
        )

    async def handle(self, who: Who, path: str, body: bytes | None) -> Reply:
        """A `TobagoError` becomes `{"refused": reason}`."""
        answer = (self.reading if body is None else self.changing).get(path)
        if not answer or (who != HOST and path not in self.for_guests):
            return refusal("There is no such address.", 404)
        try:
            result = answer(Call(who, body or b""))
            if isinstance(result, Awaitable):
                result = await result
        except ValidationError as error:
            fault = error.errors()[0]
            where = " ".join(map(str, fault["loc"])) or "request"
            return refusal(f"{where}: {fault['msg']}", 400)
        except TobagoError as error:
            return refusal(str(error), 409)
        return result if isinstance(result, Reply) else _json(result, 200)


def refusal(reason: str, status: int) -> Reply:
    return _json({"refused": reason}, status)


def _json(document: Json, status: int) -> Reply:
    """In ASCII, since a file's name may not be valid Unicode."""
    return Reply(json.dumps(document).encode(), "application/json", status=status)
