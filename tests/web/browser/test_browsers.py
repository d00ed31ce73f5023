"""A whole game and a proof from the built site, in each of the three engines."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import chromium_on, firefox_on, webkit_on
from tests.web.play.clicking import driven, persons_choice, play_to_the_end
from tests.web.sites import StoredSession
from tobago_tools.api.hosting import open_session


# Selenium's own class for WebKitGTK calls what it has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.site
@pytest.mark.parametrize("browser_on", [chromium_on, firefox_on, webkit_on])
def test_a_seed_plays_as_on_the_command_line_and_z3_proves(browser_on, built, site):
    here = open_session(built / "pack/boards/a-rock.yaml", ["you", "scripted"], seed=7)
    while not (game := here.game).over:
        here.move(here.suggestion(game) if here.waits_for_bot else persons_choice(game))
    with browser_on(f"{site}play/?seed=7&seats=you,scripted") as driver:
        there = StoredSession(driver.execute_script, built / "pack")
        play_to_the_end(there, *driven(driver))
        assert there.game.events == game.events
        driver.get(f"{site}edit/")
        facts = driver.find_element("id", "facts")
        WebDriverWait(driver, 120).until(lambda _: "every card can be played" in facts.text)
        assert facts.text.startswith("Proved")
