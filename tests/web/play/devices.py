"""A host's or a guest's page without a browser, and servers on loopback for it to call."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.web.client import ask
from tobago_tools.api.hosting import open_session
from tobago_tools.web.local.friends.addresses import Reach
from tobago_tools.web.local.friends.links import Links
from tobago_tools.web.local.friends.porch import Porch
from tobago_tools.web.local.playing import local_page, serving_game


class Device:
    """`wire` is all that it was sent."""

    def __init__(self, address, **headers):
        self.address, self.headers, self.wire, self.screen = address, headers, [], {}
        connection = HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", urlsplit(address).path)
        if cookie := connection.getresponse().getheader("set-cookie"):
            self.headers.setdefault("Cookie", cookie.partition(";")[0])
        connection.close()
        self.send("screen")

    def status(self, path, **body):
        return self.call(path, {"revision": self.screen["revision"], **body})[0]

    def call(self, path, body=None):
        status, text = ask(self.address, path, body, **self.headers)
        self.wire.append(text)
        return status, text

    def send(self, path, **body):
        known = {key: self.screen[key] for key in ("revision", "version", "events") if self.screen}
        status, text = self.call(path, known | body)
        assert status == 200, text
        self.screen = json.loads(text) or self.screen
        return self.screen

    def choose(self, kind, **more):
        choices = self.send("screen")["choices"]
        self.send("move", action=next(c["action"] for c in choices if c["kind"] == kind), **more)

    def join(self, seat, name):
        self.send("join", seat=seat, name=name)
        return self


@contextmanager
def hosted(session, bind="127.0.0.1", public_url="", pace=0):
    """Yields the host's address and the page. Friends are let in on loopback only."""
    page = local_page(session)
    page.live.pace = pace
    with serving_game(page, porch=Porch(Links(reach=Reach(bind, public_url)))) as address:
        yield address, page


@contextmanager
def served(source, seats, **more):
    with hosted(open_session(source, seats, **more)) as (address, page):
        yield Device(address), page


def known_to(seat, events):
    """The clue cards that were turned up, and those that this seat has held."""
    known = set(events[0]["hands"][seat]) if events and seat is not None else set()
    for event in events:
        known |= {event.get("clue"), *event.get("discarded", ())}
        if seat is not None and event.get("player") == seat + 1:
            known |= set(event.get("drew", ()))
    return known


def until(is_so):
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.01)
    raise AssertionError("that never came to be")


def guest_of(host):
    return Device(host.send("screen")["invitation"]["link"])


@contextmanager
def running(*arguments, within=(), name="play"):
    """The command, until it is killed. Yields a function that reads its next line."""
    command = [*within, sys.executable, "-m", "tobago_tools", name, "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield lambda: server.stdout.readline().strip()
        finally:
            server.kill()
