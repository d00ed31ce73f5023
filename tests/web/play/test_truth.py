"""The page says what is so, and does what it says."""

from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from tests.browser import launched_browser, page_in
from tests.scripts.games import EXAMPLE, load_text
from tests.web.play.clicking import SETTLED, space, spaces
from tests.web.play.devices import hosted, served
from tobago_tools.api.hosting import open_session
from tobago_tools.cli.main import tobago as command
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving
from tobago_tools.web.local.playing import local_page, serving_game

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0]
# The roses are asked in the order 1, 1, 2, 1.
SHARING = """
board: pelican
players: 2
cars: [D4, H7]
huts: [B3, K3, H5, D7]
palms: [I3, M7, H9]
statues: {D5: SE, K7: E, D9: SW}
hands: [[not in beach, next to river], [in largest lake]]
clue_pile: [in river, in lake]
treasure_deck: [6, 2, 3, 4, 5, 2]
moves:
  - 1 plays not in beach on brown
  - 2 plays in largest lake on brown
  - 1 plays next to river on brown
  - 1 raises brown finding 6, 2, 3, 4, 5
"""


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


def test_one_pass_serves_for_all_roses_and_no_hope_is_raised_in_vain():
    prompts = []
    with served(load_text(SHARING), ["you", "you"]) as (host, _):
        while host.send("sit")["view"]["phase"] == "sharing":
            prompts.append((host.screen["roses_to_ask"], host.screen["prompt"]))
            host.choose("pass", always=True)
    assert [roses for roses, _ in prompts] == [3, 1] * 5
    assert ["hope" in it for _, it in prompts[::2]] == [False, True, True, True, False]
    assert ("No card is worth more" in prompts[0][1], "last card" in prompts[-1][1]) == (True, True)


def test_a_card_after_spend_an_amulet_spends_one_and_an_arrow_key_drops_a_hint(browser):
    text = OPENING.replace("curses: 1", "curses: 1\n  start_amulets: [1]")
    session = open_session(load_text(text), ["you", "random"])
    with hosted(session) as (address, _), page_in(browser, address) as page:
        for selector in ("[data-do=amulet]", "#hand button", "#brown"):
            page.click(selector)
        page.wait_for_selector("#player1 :text('0 amulets')")
        assert (session.game.events[-1]["by"], session.game.phase) == ("amulet", "acting")
        page.click("#hint")
        page.wait_for_selector("[data-do=follow]")
        page.keyboard.press("ArrowRight")
        [previewed] = spaces(page, "#cursor polygon")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#log :text('Player 1 drives to {previewed}.')")


@pytest.mark.parametrize("kind", ["move", "clue"])
def test_a_click_on_what_a_hint_shows_spends_the_amulet_that_it_names(browser, monkeypatch, kind):
    text = OPENING.replace("curses: 1", "curses: 1\n  start_amulets: [1]")
    session = open_session(load_text(text), ["you", "random"])
    details = {it: session.game.details(it) for it in session.game.legal_actions()}
    action = next(it for it, parts in details.items() if parts["kind"] == kind and parts["amulet"])
    monkeypatch.setattr(session, "suggestion", lambda _: action)
    hinted = details[action]
    with hosted(session) as (address, _), page_in(browser, address) as page:
        page.click("#hint")
        revision = page.wait_for_selector("body:has([data-do=follow])").get_attribute(
            "data-revision"
        )
        page.click(space(hinted["space"]) if kind == "move" else f"#{hinted['map']}")
        page.wait_for_selector(f"body:not([data-revision='{revision}'])")
        assert (session.game.player, session.game.phase) == (0, "acting")
        assert session.game.events[-1]["by"] == "amulet"


def test_each_forbidden_space_for_a_landmark_has_its_reason(browser):
    session = open_session("cormorant", ["you", "you"], seed=1)
    with hosted(session) as (address, _), page_in(browser, address) as page:
        page.wait_for_selector(SETTLED)
        for _ in range(2):
            page.wait_for_selector(SETTLED)
            page.click(space("E4"))
        page.wait_for_selector("#prompt:has-text('a landmark stands on it')")
        page.click(space("F4"))
        page.wait_for_selector("#prompt:has-text('at least 4 spaces apart')")
    reasons = set()
    with served("cormorant", ["you", "you"], seed=1) as (host, _):
        while host.screen["view"]["phase"] == "landmarks":
            offered = {it.get("space") for it in host.screen["choices"]} - {None}
            forbidden = host.screen["forbidden"]
            assert offered ^ forbidden.keys() == set(
                map(str, session.game.table.board.island.spaces)
            )
            reasons |= {it.removeprefix("Not there: it ") for it in forbidden.values()}
            host.choose("landmark")
    assert reasons >= {"needs reef.", "must stand on the coast.", "may not stand on the coast."}


def test_a_new_game_on_sections_draws_another_island(monkeypatch):
    seeds = iter(range(2, 9))
    monkeypatch.setattr("tobago_tools.api.hosting.secret_seed", lambda: next(seeds))
    with served("frigate", ["you", "you"], seed=1) as (host, page):
        islands = {page.session.game.table.board.island}
        for _ in range(2):
            host.send("new")
            islands.add(page.session.game.table.board.island)
    assert len(islands) == 3


def test_saving_is_told_of_in_the_games_language_which_a_resume_keeps(tmp_path):
    record = tmp_path / "spel.yaml"
    session = open_session("pelican", ["you", "you"], lang="sv", record=str(record))
    record.write_text("mine", encoding="utf-8")
    session.move(session.game.legal_actions()[0])
    assert session.file.trouble == (
        f"{record} har ändrats av något annat eller går inte att skriva, "
        f"så partiet sparas nu i {session.file.path}."
    )
    played = CliRunner().invoke(command, "play --terminal --lang de", "places car on F5\n")
    assert "tobago play --lang de --resume " in played.stderr


def test_a_tab_whose_program_was_started_again_says_so(browser, cove):
    def game(port):
        return serving_game(local_page(open_session(load_text(OPENING), ["you", "you"])), port)

    def editor(port):
        return serving(Draft(str(cove)), port)

    for server, ready, alert in ((game, SETTLED, "#trouble"), (editor, "#hexes *", "#offline")):
        with browser.new_page() as page:
            with server(0) as address:
                page.goto(address)
                page.wait_for_selector(ready)
            with server(urlsplit(address).port):
                page.click(space("C3"))
                page.wait_for_selector(f"{alert}:has-text('started again')")
                assert "fault" not in page.inner_text("body")
