"""A pack to build a site from, and ways to look into what a browser keeps for it."""

from pathlib import Path

from PIL import Image

from tests.interactive.short_games import SHORT
from tests.support import ROOT, write
from tobago_tools import new_game
from tobago_tools.files.loading import load_source
from tobago_tools.files.parcels.zipped import unzipped, zipped
from tobago_tools.files.source import Source
from tobago_tools.web.browser.hosting import files_in

DEEP = "some/where"
STARTED = "body:has(#curtain[hidden])"
NAME = "Rock </title><img src=x>"
CREDIT = f"""name: "{NAME}"
author: A <b>designer</b>
story: {{en: Gold lies here., de: Hier liegt Gold.}}
rules: ../clues/short.yaml"""
# A promise of `work(labels, records)`, in the database that docs/site.md describes.
WITH_STORES = """const withStores = (work) => new Promise((resolve) => {
  const request = indexedDB.open("tobago-tools", 1);
  const names = ["labels", "records"];
  request.onupgradeneeded = () => names.map((it) => request.result.createObjectStore(it));
  request.onsuccess = () => {
    const transaction = request.result.transaction(names, "readwrite");
    const asked = work(...names.map((it) => transaction.objectStore(it)));
    transaction.oncomplete = () => resolve(asked.result);
  };
});"""
STORED_GAME = f"""{WITH_STORES}
return withStores((_, records) => records.getAll()).then((all) => all[0].record);"""


class StoredSession:
    """The one game that a browser keeps. `run` runs the body of a function in its page."""

    def __init__(self, run, folder=""):
        self._run, self._path = run, str(Path(folder, "game.yaml"))

    @property
    def game(self):
        return new_game(
            load_source(Source(self._path, self._run(STORED_GAME))), place_landmarks=True
        )


def continued_on_site(page, session):
    """Go from the site's front page to this game, as if it had been left there."""
    # Browsers have games under such keys, so they never change.
    key = "game bad320b3b747538133bd84f9"
    store(page, key, {"format": 1, "record": session.game.record()})
    page.goto(f"{page.url}play/")
    return StoredSession(lambda body: page.evaluate(f"() => {{ {body} }}"))


def write_pack(folder):
    """Cormorant with a picture and short games, a second island, a puzzle, and a secret."""
    pack, boards = folder / "pack", ROOT / "boards"
    rock = (boards / "cormorant.yaml").read_text("utf-8").replace("name: Cormorant Rock", CREDIT)
    write(pack, "boards/a-rock.yaml", rock.replace("count: 1,", "count: 1, picture: ../art/a.png,"))
    write(pack, "boards/cay.yaml", (boards / "sandpiper.yaml").read_text("utf-8"))
    write(pack, "clues/short.yaml", SHORT)
    write(pack, "puzzles/one.yaml", (ROOT / "examples/puzzles/first-hunt.yaml").read_text("utf-8"))
    write(pack, "secrets.yaml", "password: swordfish")
    (pack / "art").mkdir()
    Image.new("RGBA", (900, 600), "#ff800080").save(pack / "art/a.png")
    return pack


def upload(page, name, data):
    page.click("#open")
    page.wait_for_selector("#opening")
    page.set_input_files("#open-file", {"name": name, "mimeType": "", "buffer": data})


def open_folder(page, folder):
    upload(page, "pack.zip", zipped(files_in(folder)))
    page.wait_for_selector("#opening", state="hidden")


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path().read_bytes()


def downloaded_pack(page):
    page.click("#open-share")
    data = downloaded(page, "#download-pack")
    page.click("#share [data-close]")
    return unzipped("pack.zip", data)


def store(page, key, record):
    """Put a record into the browser, from any page of the site."""
    script = f"""([key, record]) => {{ {WITH_STORES}
      if (record.files) for (const path in record.files) {{
        record.files[path] = new TextEncoder().encode(record.files[path]);
      }}
      return withStores((labels, records) => (
        labels.put({{ key, stamp: "1", board: record.board, changed: 1 }}, key),
        records.put({{ ...record, stamp: "1" }}, key)));
    }}"""
    page.evaluate(script, [key, record])
