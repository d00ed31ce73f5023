"""How soon a person's move shows on the play page: `python benchmarks/playing.py`.

Every move of one seat in a whole game, in Chromium: from the choice to the paint that shows it,
with the request and the saving. CPU time is that of the server and the browser together.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import psutil
from measuring import print_table
from playwright.sync_api import sync_playwright

from tobago_tools.api.hosting import open_session
from tobago_tools.web.local.playing import local_page, serving_game

SETTLED = "body:not([data-waiting=''])"
RESTING_MILLISECONDS = 400  # for the cars to stop gliding
MILLISECONDS_TO_SHOW = """async (action) => {
  const { choose } = await import("./code/web/play/page/flow.js");
  const [start, { revision }] = [performance.now(), document.body.dataset];
  choose({ action });
  await new Promise((shown) => {
    const check = () => document.body.dataset.revision !== revision && shown();
    new MutationObserver(check).observe(document.body, { attributes: true });
  });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def cpu_seconds(browser_processes):
    """Of this process, which is the server, and of the browser's."""
    return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in browser_processes)


def one_game(browser, board, seats, record):
    session = open_session(board, seats, seed=1, record=record)
    clock, cpu = [], []
    with serving_game(local_page(session)) as address:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(address)
        page.wait_for_selector(SETTLED)
        page.select_option("#pace", "2400")  # so that no bot's move is drawn meanwhile
        processes = [it for it in psutil.Process().children(recursive=True) if "chrom" in it.name()]
        while page.wait_for_selector(SETTLED).get_attribute("data-waiting") == "person":
            page.wait_for_timeout(RESTING_MILLISECONDS)
            action, before = session.game.suggest("scripted"), cpu_seconds(processes)
            clock.append(page.evaluate(MILLISECONDS_TO_SHOW, action) / 1000)
            cpu.append(cpu_seconds(processes) - before)
            page.evaluate("import('./code/web/play/page/flow.js').then((flow) => flow.skip())")
        page.close()
    figures = (
        statistics.median(clock),
        statistics.quantiles(clock, n=20)[-1],
        statistics.mean(cpu),
    )
    return f"{board}, {len(seats)} seats", str(len(clock)), *(f"{it:.3f} s" for it in figures)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rows = [
            one_game(browser, board, ["you", *["scripted"] * bots], str(Path(folder, board)))
            for board, bots in (("pelican", 3), ("cormorant", 1))
        ]
    headings = ("game", "moves", "clock, median", "clock, 95th percentile", "CPU, mean")
    print_table(headings, rows)


if __name__ == "__main__":
    main()
