"""The browser's hosts without a browser: a stand-in answers for the page and its storage."""

import asyncio
import io
import json
import os
import pickle
import shutil
import sys
import tempfile
from base64 import b64encode
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image

from tests.support import write
from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.parcels.link import link_to_share
from tobago_tools.files.parcels.zipped import zipped
from tobago_tools.web.browser import playing
from tobago_tools.web.browser.editing import EditHost
from tobago_tools.web.browser.runner import Helper

ISLAND = b"name: Mine\nmap: B L L"


class Tab:
    def __init__(self, host, records=None):
        self.records = {} if records is None else records
        self.host = host(self._ask)

    async def _ask(self, service, *values):
        if service == "scaled":
            looks = {"width": 1, "height": 1, "colour": "#000000", "opaque": True}
            return {"data": values[0], "pixels": b"", **looks}
        if service in ("work", "stop", "glance"):
            return Helper(lambda *_: None).work(values[1]) if service == "work" else None
        key, stamp, *record = values
        if service == "put":
            self.records[key] = record[0]
            return "kept"
        return None if self.records.get(key, {}).get("stamp") == stamp else self.records.get(key)

    def open(self, **where):
        return asyncio.run(self.host.open({"build": "1", **where}))

    def ask(self, path, body=None):
        sent = None if body is None else json.dumps(body)
        return json.loads(asyncio.run(self.host.handle(path, sent))["body"])


@pytest.fixture(autouse=True)
def _worker(tmp_path, monkeypatch):
    """A host changes the current folder and the path for imports."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "path", [*sys.path])


def test_undo_takes_back_a_picture_after_a_reload(tmp_path):
    Image.new("RGB", (1, 1)).save(picture := io.BytesIO(), "png")
    tab, bog = Tab(EditHost), {"name": "bog", "picture": b64encode(picture.getvalue()).decode()}
    key = tab.open(file="a.yaml", data=ISLAND)["draft"]
    assert "bog" in str(tab.ask("terrain", {**bog, "action": "add"})["terrains"])
    os.chdir(tmp_path)
    shutil.rmtree(tab.records[key]["folder"])
    (tab := Tab(EditHost, tab.records)).open(draft=key)
    assert not tab.ask("undo", {})["conflict"]
    assert tab.records[key]["files"]["a.yaml"].strip() == ISLAND


def test_a_playtests_result_outlives_an_edit_in_another_tab():
    island = bundled_files("board")["sandpiper"].read_bytes()
    key = (tab := Tab(EditHost)).open(file="a.yaml", data=island)["draft"]
    (other := Tab(EditHost, tab.records)).open(draft=key)
    answers = tab.ask("playtest", {"players": 2, "games": 2})["playtest"]["answers"]
    other.ask("edit", {"edit": "rename", "name": "Mine"})
    (tab := Tab(EditHost, tab.records)).open(draft=key)
    assert tab.ask("state")["playtest"]["answers"] == answers


def test_a_job_that_opening_another_island_cancelled_does_not_begin_again():
    key = (tab := Tab(EditHost)).open(file="a.yaml", data=ISLAND)["draft"]

    def undone():
        return pickle.loads(tab.records[key]["memory"])[1].undone

    async def leave_a_job():
        job = asyncio.ensure_future(tab.host.handle("job", '{"job": "generate"}'))
        await asyncio.sleep(0)
        await tab.host.handle("watch", "{}")
        assert undone()
        await tab.host.open({"build": "1"})
        await job

    asyncio.run(leave_a_job())
    assert not undone()


@pytest.mark.parametrize(
    "files",
    [
        {"pack/pack/boards/a.yaml": ISLAND},
        {"A.YAML": ISLAND},
        {"a.yaml": b"map: [", "b.yaml": b"map: B\ndeck: gone.yaml", "c.yaml": ISLAND},
        {"puzzles/a.yaml": b"map: B", "sea/a.yaml": ISLAND},
    ],
)
def test_a_zip_opens_on_its_first_sound_island(files):
    (tab := Tab(EditHost)).open(file="a.zip", data=zipped(files))
    assert tab.ask("state")["name"] == "Mine"


def test_zipped_sections_give_one_island_which_keeps_its_changes():
    sections = zipped({"a.yaml": bundled_files("board")["frigate"].read_bytes()})
    key = (tab := Tab(EditHost)).open(file="a.zip", data=sections)["draft"]
    tab.ask("edit", {"edit": "rename", "name": "Mine"})
    assert tab.open(draft=key, board="a.yaml") == {"draft": key, "board": "a-island.yaml"}
    assert tab.ask("state")["name"] == "Mine"


def test_play_is_on_the_island_that_is_open_and_not_on_the_one_last_changed():
    other = bundled_files("board")["sandpiper"].read_bytes()
    pack = zipped({"a.yaml": ISLAND, "b & c.yaml": other})
    key = (tab := Tab(EditHost)).open(file="a.zip", data=pack)["draft"]
    tab.open(draft=key, board="b & c.yaml")
    asked = dict(parse_qsl(urlsplit(tab.ask("begin", {})["address"]).query))
    game = Tab(playing.PlayHost, tab.records)
    game.open(site="/", back="", language="en", draft=key, board=asked["board"])
    assert "Sandpiper" in str(game.ask("setting", {}))


def test_a_link_is_played_in_a_language_that_was_given_as_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "SITE", tmp_path / "site")
    write(playing.SITE, "mine.yaml", "format: tobago-words/1\nextends: de")
    link = link_to_share(bundled_files("board")["sandpiper"].read_text("utf-8"))
    tab = Tab(playing.PlayHost)
    assert tab.open(site="/", back="", link=link, language="mine.yaml") == {}
    assert "Dschungel" in str(tab.ask("setting", {}))
