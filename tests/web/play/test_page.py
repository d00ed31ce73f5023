"""Whole games and single gestures on the play page, in real browsers."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

import tobago_tools as tobago
from tests.browser import firefox_on, launched_browser, page_in
from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE, load_text
from tests.web.play.clicking import SETTLED, driven, play_to_the_end, slide, space, spaces
from tests.web.sites import continued_on_site, downloaded
from tobago_tools.api.hosting import open_session
from tobago_tools.web.local.playing import local_page, serving_game

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0]


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


@contextmanager
def opened(browser, host, session, **screen):
    """Yields the page, and what has its `game`."""
    with ExitStack() as stack:
        address = host or stack.enter_context(serving_game(local_page(session)))
        page = stack.enter_context(page_in(browser, address, **screen))
        if host:
            session = continued_on_site(page, session)
        page.wait_for_selector(SETTLED)
        page.select_option("#pace", "0")
        yield page, session


def test_two_people_and_a_bot_play_a_whole_game_in_chromium(browser, host, tmp_path):
    rules = short_rules(tmp_path)
    session = open_session("cormorant", ["you", "you", "scripted"], seed=6, rules=rules)
    with opened(browser, host, session) as (page, session):

        def waiting_for():
            waiting = page.wait_for_selector(SETTLED).get_attribute("data-waiting")
            assert waiting != "hand-over" or not page.locator("#hand button").count()
            if waiting == "hand-over":
                slide(page)
            return page.get_attribute("body", "data-waiting")

        assert "No <b>singing</b>." in page.inner_text("#note")
        kinds = play_to_the_end(session, page.click, waiting_for)
        assert kinds >= {"landmark", "seed", "car", "clue", "take"}
        assert f"{max(session.game.scores)} gold" in page.inner_text("#ranking tr")
        assert "No <b>singing</b>." in page.text_content("#rules-text")
        told = page.locator("#log li").count()
        (record := tmp_path / "game.yaml").write_bytes(downloaded(page, "#ending [download]"))
        assert tobago.play(record).events == session.game.events
        page.eval_on_selector("#replay", "link => link.removeAttribute('target')")
        page.click("#replay")
        replay = page.frame_locator("#over iframe") if host else page
        expect(replay.locator("#story li")).to_have_count(told)


def test_a_person_and_a_bot_play_a_whole_game_in_firefox(tmp_path):
    session = open_session(
        "pelican", ["you", "scripted"], seed=1, rules=short_rules(tmp_path), lang="de"
    )
    with serving_game(local_page(session)) as address, firefox_on(address) as driver:
        play_to_the_end(session, *driven(driver))
        best = driver.find_element("css selector", "#ranking tr").text
        assert f"{max(session.game.scores)} Gold" in best


def test_pointing_keys_a_double_click_and_a_reload(browser, host):
    session = open_session(load_text(OPENING), ["you", "you"])
    with opened(browser, host, session) as (page, session):
        slide(page)
        page.wait_for_selector("#hand img")
        assert len(session.game.events) == 4
        drives = {it.get("space") for it in map(session.game.details, session.game.legal_actions())}
        assert set(spaces(page, ".open")) == drives - {None}

        page.hover("#hand button >> nth=2")
        assert page.locator(".verdict").all_inner_texts() == [
            *["It would leave no site."] * 2,
            *["Leaves 4 sites."] * 2,
        ]
        page.mouse.move(0, 0)
        page.keyboard.press("1")
        page.keyboard.press("Tab")
        assert spaces(page, ".light") == ["C2", "C4"]
        page.keyboard.press("Enter")
        page.wait_for_selector("[data-waiting=hand-over]")
        assert page.evaluate("document.activeElement.id") == "island"  # so the keys go on working
        page.reload()
        page.wait_for_selector("[data-waiting=hand-over]")
        assert spaces(page, ".marker.black") == ["C2", "C4"]
        assert 'plays "next to river"' in page.inner_text("#log li:last-child")

        page.keyboard.press("u")
        page.wait_for_selector("#prompt:has-text('to player 1')")
        page.keyboard.press("Shift+Enter")
        page.wait_for_selector("[data-waiting=person]")
        for key in ("ArrowRight", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        page.wait_for_selector("[data-waiting=hand-over]")
        assert spaces(page, ".car") == ["B2", "F4"]

        page.keyboard.press("Shift+Enter")
        page.wait_for_selector("[data-waiting=person]")
        page.click("#hint")
        page.wait_for_selector("[data-do=follow]")
        before = page.get_attribute("body", "data-revision")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"body:not([data-revision='{before}'])")


def test_an_amulet_removes_one_of_two_markers_on_a_space_and_buys_a_new_hand(browser, host):
    text = OPENING.replace("curses: 1", "curses: 1\n  start_amulets: [3]")
    moves = "\nmoves: [1 plays next to river on brown]"
    session = open_session(load_text(text + moves), ["you", "random"])
    with opened(browser, host, session) as (page, session):
        for selector in ("[data-do=amulet-remove]", space("C2"), "#buttons :text('brown marker')"):
            page.click(selector)
        page.click("[data-do=amulet-exchange]")
        page.wait_for_selector("#player1 :text('1 amulet')")
        removal, exchange = session.game.events[-2:]
        assert (removal["map"], removal["space"], exchange["by"]) == ("brown", "C2", "amulet")
        page.wait_for_selector(SETTLED)
        page.keyboard.press("e")
        page.wait_for_selector("#log :text('Turn 2')")


def test_a_finger_taps_twice_and_the_bots_can_be_skipped(browser, host):
    session = open_session(load_text(OPENING), ["you", "scripted"])
    with opened(browser, host, session, width=768, height=1024, touch=True) as (page, session):
        page.tap("#hint")
        hinted = session.game.describe(session.game.suggest("search"))
        page.wait_for_selector(f"#prompt:has-text('{hinted}')")
        page.select_option("#pace", "2400")
        page.tap(space("C3"))
        assert (page.inner_text("#where"), spaces(page, ".car")[0]) == ("C3 · lake · 3 legs", "A1")
        page.tap(space("C3"))
        page.wait_for_selector("#prompt:has-text('Player 1 drives')")
        page.tap("[data-do=skip]")
        page.wait_for_selector(SETTLED)
        assert "Coco" in page.inner_text("#log li:last-child")
        assert page.text_content("#where") == ""
        assert page.evaluate("document.documentElement.scrollHeight") == 1024
