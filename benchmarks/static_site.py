"""How soon a built site is of use, from a cold cache: `python benchmarks/static_site.py`.

The yardstick is Pyodide as its makers ship it, started in a worker from the same plain server.
Each time is the median of five visits, each in a new Chromium, taken in turns.
"""

import shutil
import statistics
import tarfile
import tempfile
from pathlib import Path

from measuring import print_table
from playwright.sync_api import sync_playwright

from tobago_tools.web.site.building import write_site
from tobago_tools.web.site.preview import serving_folder
from tobago_tools.web.site.runtime.fetching import pins

ROUNDS = 5
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.id = "ready");
</script><body>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
# Notes when each of these is first so, and how many bytes had come by then.
WATCH = """window.seen = {};
const signs = {
  bare: () => document.querySelector("body#ready"),
  island: () => document.querySelector("#curtain img")?.naturalWidth,
  game: () => document.querySelector("[data-waiting=person] #curtain[hidden]"),
  brush: () => document.querySelector("body:has(#curtain[hidden]) #terrains button"),
  findings: () => document.querySelector("[aria-busy=false] #verdict.sound"),
};
const files = () => ["navigation", "resource"].flatMap((it) => performance.getEntriesByType(it));
setInterval(() => {
  for (const [name, sign] of Object.entries(signs)) {
    if (seen[name] || !sign()) continue;
    const megabytes = files().reduce((sum, it) => sum + it.encodedBodySize, 0) / 1e6;
    seen[name] = { seconds: performance.now() / 1000, megabytes };
  }
}, 20);"""
VISITS = {"bare": "package/bare.html", "game": "play/index.html", "findings": "edit/index.html"}


def visit(playwright, address, awaited):
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_page()
        page.add_init_script(WATCH)
        page.goto(address)
        page.wait_for_function(f"() => seen.{awaited}", polling=200, timeout=120_000)
        return page.evaluate("seen")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(None, folder)
        with tarfile.open(pins()["pyodide"].file) as archive:
            archive.extractall(folder, filter="data")
        Path(folder, "package/bare.html").write_text(BARE_PAGE)
        Path(folder, "package/bare.js").write_text(BARE_WORKER)
        with serving_folder(folder) as address:
            rounds = [
                {sign: visit(playwright, address + path, sign) for sign, path in VISITS.items()}
                for _ in range(ROUNDS)
            ]

    def median(page, sign, what="seconds"):
        return statistics.median(each[page][sign][what] for each in rounds)

    def beside_bare(page, sign):
        return f"{median(page, sign):.1f} s, {median(page, sign) / bare:.2f} times bare Pyodide"

    bare = median("bare", "bare")
    rows = [
        ("bare Pyodide starts", f"{bare:.1f} s"),
        ("the island shows", f"{median('game', 'island'):.2f} s"),
        ("a game can be played", beside_bare("game", "game")),
        ("fetched by then", f"{median('game', 'game', 'megabytes'):.1f} MB"),
        ("the editor paints", beside_bare("findings", "brush")),
        ("its first findings", beside_bare("findings", "findings")),
    ]
    print_table(("measure", "result"), rows)


if __name__ == "__main__":
    main()
