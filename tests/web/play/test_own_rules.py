"""A designer's own rules on the play page."""

import re

from playwright.sync_api import expect

from tests.browser import launched_browser, page_in
from tests.scripts.games import load_text
from tests.support import run
from tests.web.client import ask
from tests.web.play.clicking import SETTLED, space
from tests.web.play.devices import Device
from tobago_tools.api.hosting import open_session
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving
from tobago_tools.web.local.playing import local_page, serving_game

GAME = """\
board: tern
players: 5
cars: [I4, A4, A4, A4, A4]
hands: [[in sight of jetty, next to bay]]
clue_pile: [in largest lake, in beach, in jungle, in marsh]
"""


def test_a_drive_shows_its_cost_and_takes_the_ferry():
    session = open_session(load_text(GAME), ["you", *["scripted"] * 4])
    with (
        launched_browser() as browser,
        serving_game(local_page(session)) as address,
        page_in(browser, address) as page,
    ):
        page.wait_for_selector(SETTLED)
        for goal, legs in (("L3", "1"), ("M3", "2"), ("H5", "2")):
            expect(page.locator(f"#lights .legs[data-space={goal}]")).to_have_text(legs)
        assert not page.locator("#lights .legs[data-space=F5]").count()  # the marsh costs two
        assert page.locator("#cars .car").count() == 5
        page.click(space("L3"))
        expect(page.locator("body")).to_contain_text("Player 1 drives to L3 by ferry.")


def test_the_stops_of_an_open_ferry_are_joined_once_they_stand(tmp_path):
    path = tmp_path / "tunnel.yaml"
    run("board", "new", path, "--from", "sandpiper")
    run("board", "landmark", path, "cave", "--count", 3, "--ferry")
    session = open_session(path, ["you", "scripted"], seed=1)
    with (
        launched_browser() as browser,
        serving_game(local_page(session)) as address,
        page_in(browser, address) as page,
    ):
        page.wait_for_selector(SETTLED)
        assert not page.locator(".ferry").count()
        page.click("#buttons button")
        expect(page.locator(".ferry.edge")).to_have_attribute("d", re.compile("^(M[^M]+){3}$"))


def test_the_editors_next_game_drops_the_seats_that_its_rules_no_longer_have(tmp_path):
    run("board", "new", path := tmp_path / "tern.yaml", "--from", "tern")
    with serving(Draft(str(path))) as address:
        ask(address, "begin", {})
        (host := Device(address + "play/")).send("new", seats=["you", *["random"] * 4])
        assert ask(address, "details", {"rules": {"most_players": 4}})[0] == 200
        assert ask(address, "begin", {}) == (200, '{"address": "play/"}')
        assert [it["sitter"] for it in host.send("screen")["seats"]] == ["you", *["random"] * 3]
