"""A designer's own rules, made in the editor without any YAML."""

from PIL import Image

from tests.browser import launched_browser, page_in
from tests.support import run
from tests.web.editor.designer import Designer
from tobago_tools.files.loading import load
from tobago_tools.model.hexes import space_names
from tobago_tools.model.texts import translations
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving


def test_slow_ground_a_ferry_a_region_a_treasure_and_a_title(tmp_path):
    path, picture = tmp_path / "mine.yaml", tmp_path / "crown.png"
    run("board", "new", path, "--from", "pelican")
    Image.new("RGB", (40, 30), "teal").save(picture)
    with (
        launched_browser() as browser,
        serving(Draft(str(path))) as address,
        page_in(browser, address) as page,
    ):
        designer = Designer(page)

        def confirm():
            page.click("dialog[open] button.main:text-is('OK')")
            page.wait_for_selector("dialog[open]", state="detached")

        page.click("[aria-label='Change mountain']")
        page.fill("dialog[open] [name=legs]", "2")
        page.check("dialog[open] [name=blocks_view]")
        confirm()
        page.click("[aria-label='Change hut']")
        page.check("dialog[open] [name=ferry]")
        confirm()
        page.click("#new-region")
        page.fill("dialog[open] [name=name]", "Gull Bay")
        confirm()
        designer.drag("A1", "C1")
        designer.sees("#regions button", "gull bay3")
        designer.drag("C1")
        designer.sees("#regions button", "gull bay2")
        page.click("#open-details")
        page.click("[data-tab=own-cards]")
        page.click("text=Add a treasure card")
        page.fill("[name=treasure]", "Crown")
        page.check("[name=safe]")
        page.set_input_files("[data-page=own-cards] [type=file]", picture)
        page.wait_for_selector("[data-page=own-cards] img")
        page.select_option("[aria-label='Give a clue card a title']", "next to hut")
        page.get_by_label("next to hut", exact=True).fill("Home")
        page.select_option("#writing-language", "sv")
        page.get_by_label("next to hut", exact=True).fill("Hemma")
        confirm()
        designer.save()
    table = load(path).value
    island, (crown,) = table.board.island, table.rules.treasures
    assert (island.terrains["M"].legs, island.terrains["M"].blocks_view) == (2, True)
    assert table.board.ferries == ("hut",)
    assert space_names(island.hexes_of("gull bay")) == ["A1", "B1"]
    assert (crown.name, crown.gold, crown.safe, crown.picture.width) == ("Crown", 7, True, 40)
    assert [translations(it) for it in table.deck.titles.values()] == [
        {"en": "Home", "sv": "Hemma"}
    ]
    assert len(table.deck.cards) == 52
