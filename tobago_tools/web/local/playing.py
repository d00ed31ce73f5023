"""Serves one game after another for as long as a `with` block lasts."""

from collections.abc import Iterator
from contextlib import contextmanager

from tobago_tools.interactive.session import Session
from tobago_tools.web.local.friends.porch import Porch
from tobago_tools.web.local.runner import ProcessRunner
from tobago_tools.web.local.server import serving_pages
from tobago_tools.web.local.store import FileStore
from tobago_tools.web.play.routes import PlayPage


def local_page(session: Session) -> PlayPage:
    return PlayPage(FileStore(session), ProcessRunner(), session)


@contextmanager
def serving_game(page: PlayPage, port: int = 0, porch: Porch | None = None) -> Iterator[str]:
    """Yields the host's address, token included. Port 0 takes any free one."""
    porch = porch or Porch()
    porch.admit(page)
    with serving_pages(page.handlers(), {"": "play"}, port, porch) as address:
        yield address
