"""How soon a person's move shows on the play page: `python benchmarks/playing.py`.

Every move of one seat in a whole game, in Chromium: the clock time from the choice to the next
paint that shows it, with the request and the saving of the game. The server's part is CPU time.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from measuring import print_table
from playwright.sync_api import sync_playwright

from tobago_tools.api.hosting import open_session
from tobago_tools.web.play.routes import PlayPage
from tobago_tools.web.server import serving_routes

SETTLED = "body:not([data-waiting=''])"
MILLISECONDS_TO_SHOW = """async (action) => {
  const { choose } = await import("./flow.js");
  const [start, { revision }] = [performance.now(), document.body.dataset];
  choose({ action });
  await new Promise((shown) => {
    const check = () => document.body.dataset.revision !== revision && shown();
    new MutationObserver(check).observe(document.body, { attributes: true });
  });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


class TimedPage(PlayPage):
    def __init__(self, session):
        super().__init__(session)
        self.cpu_seconds = []

    def _move(self, request):
        start = time.thread_time()
        answer = super()._move(request)
        self.cpu_seconds.append(time.thread_time() - start)
        return answer


def one_game(browser, board, seats, record):
    served = TimedPage(open_session(board, seats, seed=1, record=record))
    session, seconds = served.session, []
    with serving_routes(served.routes()) as address:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(address)
        page.wait_for_selector(SETTLED)
        page.select_option("#pace", "0")
        while page.wait_for_selector(SETTLED).get_attribute("data-waiting") == "person":
            action = session.game.suggest("scripted")
            seconds.append(page.evaluate(MILLISECONDS_TO_SHOW, action) / 1000)
        page.close()
    figures = (
        statistics.median(seconds),
        statistics.quantiles(seconds, n=20)[-1],
        max(served.cpu_seconds),
    )
    return f"{board}, {len(seats)} seats", str(len(seconds)), *(f"{it:.3f} s" for it in figures)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rows = [
            one_game(browser, board, ["you", *["scripted"] * bots], str(Path(folder, board)))
            for board, bots in (("pelican", 3), ("cormorant", 1))
        ]
    headings = ("game", "moves", "shown, median", "shown, 95th percentile", "server, slowest")
    print_table(headings, rows)


if __name__ == "__main__":
    main()
