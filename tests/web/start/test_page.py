"""From the start page to a printed release, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import open_page
from tobago_tools import load
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving_folder


@pytest.fixture
def page(tmp_path):
    with (
        serving_folder(str(tmp_path), [], Draft) as address,
        open_page(address, width=1024, height=768) as page,
    ):
        yield page


def test_a_copy_gets_credit_rules_a_new_name_and_puzzles_without_a_terminal(page, tmp_path):
    page.fill("#name", "<b>Fen")
    page.dblclick("#bundled button:has-text('Heron')")
    page.wait_for_selector("#hexes polygon")
    page.click("#open-details")
    page.get_by_label("Author").fill("Ann")
    page.select_option("#writing-language", "sv")
    page.fill("#details textarea", "Dimma.")
    page.click("[data-tab=rules]")
    page.fill("[name=gold]", "20 x 2, 3×5, 7")  # noqa: RUF001
    page.click("#details .main")

    page.click("#terrains div:has-text('swamp') .change")
    page.fill("#terrain-form [name=name]", "Mire")
    page.click("#terrain-form .main")
    expect(page.locator("#status")).to_contain_text("Renamed 'swamp' to 'mire'", timeout=60_000)
    table = load(tmp_path / "b-fen.yaml").value
    assert (table.board.credit.author, table.board.credit.story) == ("Ann", "Dimma.")
    assert table.rules.gold == {2: 20, 5: 3, 7: 1}
    assert "in mire" in map(str, table.deck.cards)

    page.click("#open-share")
    page.click("[data-tab=puzzles]")
    page.fill("#share [name=count]", "2")
    page.select_option("[name=levels]", "child")
    page.dblclick("[data-make=puzzles]")
    with page.expect_download() as download:
        page.click("text=Download the booklet")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    with page.expect_popup() as popup:
        page.click("text=Try the puzzles")
    expect(popup.value.locator("#left")).to_have_text("20 spaces are left.")
    page.click("#share [data-close]")

    # At a tablet's width, Cancel must lie neither under the side panel nor off the page.
    page.click("[data-panel=playtest]")
    page.click("#balance")
    page.click("[data-work=job] button", timeout=10_000)
    page.click("#back")
    expect(page.locator("#own b")).to_have_text(["<b>Fen"])
    assert [it.name for it in (tmp_path / "puzzles").iterdir()] == ["b-fen-1"]
