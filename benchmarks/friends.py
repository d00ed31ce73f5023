"""How soon a move shows on every device: `python benchmarks/friends.py`.

`tobago play` serves six friends and 30 onlookers on loopback. Each is a thread that waits for news
as the page does, and one seat is also open in Chromium at a phone's size. A move shows everywhere
once the last thread has it, plus the time that Chromium took to draw it.
"""

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing import Process
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import psutil
from measuring import TOOLS, print_table
from playwright.sync_api import sync_playwright

import tobago_tools as tobago

SEATS, ONLOOKERS, MOVES, FLOODING_CONNECTIONS = 6, 30, 100, 100
RESTING_SECONDS = 0.4  # for the cars to stop gliding
NOTE_DRAWING = """() => {
  window.drawing = {};
  new MutationObserver(() => {
    const { revision } = document.body.dataset;
    const requests = performance.getEntriesByType("resource");
    const news = requests.findLast((it) => it.name.endsWith("news"));
    performance.clearResourceTimings();
    const note = () => (drawing[revision] ??= (performance.now() - news.responseEnd) / 1000);
    if (news) requestAnimationFrame(() => setTimeout(note));
  }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""


class Device:
    def __init__(self, link, key):
        self.link, self.key, self.arrivals = urlsplit(link), key, {}
        self.connection, self.known = HTTPConnection(self.link.netloc), {}

    def send(self, path, **body):
        headers = {"Origin": f"http://{self.link.netloc}", "Cookie": f"tobago-key={self.key}"}
        self.connection.request("POST", self.link.path + path, json.dumps(body), headers)
        return self.connection.getresponse().read()

    def follow(self):
        with suppress(OSError, HTTPException):
            while True:
                answer, now = self.send("news", **self.known), time.perf_counter()
                if screen := json.loads(answer):
                    self.known = {key: screen[key] for key in ("version", "events")}
                    self.arrivals.setdefault(screen["revision"], now)


def flood(link):
    """A guest who asks for the whole game over and over, under many keys."""

    def ask(device):
        with suppress(OSError, HTTPException):
            while True:
                device.send("screen")

    for number in range(FLOODING_CONNECTIONS):
        Thread(target=ask, args=(Device(link, f"flood-{number}"),)).start()


@contextmanager
def hosting(folder):
    (folder / "rules.yaml").write_text(f"most_players: {SEATS}\n", encoding="utf-8")
    seats = ["--seats", ",".join(["friend"] * SEATS), "--rules", "rules.yaml", "--seed", "1"]
    flags = ["--record", "game.yaml", "--bind", "127.0.0.1", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with psutil.Popen([TOOLS / "tobago", "play", *seats, *flags], cwd=folder, **pipes) as server:
        try:
            server.stdout.readline()
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


def one_game(browser, folder, is_flooded):
    with hosting(folder) as (server, link), browser.new_context() as context:
        for seat in range(SEATS):
            Device(link, seat).send("join", seat=seat, name=f"Friend {seat + 1}")
        context.add_cookies([{"name": "tobago-key", "value": "0", "url": link}])
        page = context.new_page()
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(link)
        page.wait_for_selector("[data-role=seat]")
        page.evaluate(NOTE_DRAWING)
        devices = [Device(link, key) for key in range(SEATS if is_flooded else SEATS + ONLOOKERS)]
        for device in devices:
            Thread(target=device.follow, daemon=True).start()
        if is_flooded:
            Process(target=flood, args=(link,), daemon=True).start()
        sent, cpu = {}, sum(server.cpu_times()[:2])
        while len(sent) < MOVES:
            game = tobago.new_game(folder / "game.yaml", place_landmarks=True)
            mover, action = Device(link, game.player), game.suggest("scripted")
            screen = json.loads(mover.send("screen"))
            known = {key: screen[key] for key in ("revision", "version", "events")}
            time.sleep(RESTING_SECONDS)
            start, answer = time.perf_counter(), mover.send("move", action=action, **known)
            revision = json.loads(answer)["revision"]
            sent[revision] = start
            while not all(revision in it.arrivals for it in devices):
                time.sleep(0.05)
            page.wait_for_function(f"() => drawing[{revision}]")
        cpu = (sum(server.cpu_times()[:2]) - cpu) / MOVES
        drawing = page.evaluate("drawing")
    arrived = {at: max(it.arrivals[at] for it in devices) - sent[at] for at in sent}
    shown = [seconds + drawing[str(at)] for at, seconds in arrived.items()]
    figures = (
        statistics.quantiles(arrived.values(), n=20)[-1],
        statistics.median(shown),
        statistics.quantiles(shown, n=20)[-1],
        cpu,
    )
    return [f"{it:.3f} s" for it in figures]


def main():
    rows = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, is_flooded in (
            ("6 seats, 30 onlookers", False),
            ("6 seats, during a flood", True),
        ):
            with tempfile.TemporaryDirectory() as folder:
                rows.append((name, *one_game(browser, Path(folder), is_flooded)))
    percentile = "95th percentile"
    headings = (f"arrived, {percentile}", "shown, median", f"shown, {percentile}", "server's CPU")
    print_table(("devices", *headings), rows)


if __name__ == "__main__":
    main()
