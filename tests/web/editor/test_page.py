"""The editor in a real browser, used with the mouse and the keys."""

import asyncio
from contextlib import ExitStack
from threading import Event

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import FORBID_STORAGE, launched_browser, page_in
from tests.support import run, run_json
from tests.web.editor.designer import Designer, SiteDesigner
from tobago_tools.files.loading import load
from tobago_tools.model.hexes import parse_space
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving
from tobago_tools.web.local.runner import ProcessRunner


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as chromium:
        yield chromium


@pytest.fixture
def editing(browser, host):
    with ExitStack() as stack:

        def start(path):
            if host:
                return SiteDesigner(stack.enter_context(page_in(browser, f"{host}edit/?new")), path)
            address = stack.enter_context(serving(Draft(str(path))))
            return Designer(stack.enter_context(page_in(browser, address)))

        yield start


def board_in(path):
    return load(path).value.board


STROKES = [
    ("wb", "D4 I4 K7 I10 D10 C7 D4"),
    ("s", "E6 H6 I7 H8 E8"),
    ("j", "D4 E4"),
    ("m", "I5 I6"),
    ("wj", "G9 I9"),
    ("l", "F7 G7 F8"),
    ("l", "J4"),
    ("r", "E8 E9 D9 C10"),
    ("r", "G3 G4"),
    ("m", "C7 D7"),
]


def test_from_a_blank_island_to_a_saved_file_that_validates(editing, tmp_path):
    path = tmp_path / "mine.yaml"
    designer = editing(path)
    designer.sees("#verdict", "No land yet")
    for keys, spaces in STROKES:
        designer.press(*keys)
        designer.drag(*spaces.split())
    designer.page.fill("#name", "<b>Skattön</b>")
    designer.press("Enter")
    designer.page.click("[data-job=best]")
    designer.sees("[data-kind=hut]", "4 of 4")
    designer.sees("[aria-busy=false] #verdict", "Ready to play")
    assert not path.exists()
    designer.save()
    river = [str(at) for at, letter in board_in(path).island.letters.items() if letter == "R"]
    assert {"G3", "G4", "E8", "D9", "C10"} <= set(river)
    assert board_in(path).name == "<b>Skattön</b>"
    assert run("validate", "--strict", path).exit_code == 0


def test_generate_fill_grow_undo_and_a_reload(editing, tmp_path):
    path = tmp_path / "mine.yaml"
    designer = editing(path)
    designer.press("l", "f")
    designer.drag("C3")
    designer.sees("[data-terrain=lake]", "182")
    designer.page.click("[data-grow=right]")
    designer.sees("#hexes [data-space=O1]")
    designer.press("o", "f")
    designer.drag("A1", "E1")
    designer.sees("[data-terrain=lake]", "177")
    designer.page.reload()
    designer.sees("[data-terrain=lake]", "177")
    designer.press("Control+z")
    designer.sees("[data-terrain=lake]", "182")
    designer.press("Control+Shift+z")
    designer.sees("[data-terrain=lake]", "177")
    designer.page.fill("#size", "2000")
    designer.page.click("[data-job=generate]")
    designer.page.click("#waiting [data-work=job] button")
    designer.sees("#status", "Cancelled")
    designer.page.fill("#size", "100")
    designer.press("Enter", "g")
    designer.sees("#status", "A new island")
    designer.save()
    assert len(board_in(path).island.spaces) == 100


def test_landmarks_findings_and_the_fix_button(editing, cove, host):
    before = cove.read_text()
    designer = editing(cove)
    designer.press("t")
    assert "F6" in designer.lit("legal")
    assert "D1" not in designer.lit("legal")
    designer.drag("F6")
    designer.sees("#status", "now has 1 statue, not 3")
    designer.drag("F6")
    designer.sees("#status", "faces E")
    designer.drag("F6", "A1")
    designer.sees("#status", "A1 is ocean")
    designer.drag("F6", "D1")
    designer.page.locator(".finding.error", has_text="coast").click()
    assert designer.lit("lit") == ["D1"]
    designer.save()
    # A site has saved the statue before it had a facing, and an edit keeps the form that it finds.
    assert cove.read_text() == before + ("statues: [D1 E]\n" if host else "statues: {D1: E}\n")
    designer.page.click("[data-job=fix]")
    designer.page.locator(".finding.error").first.wait_for(state="detached")
    designer.sees("#changes li", "Moved the statue from D1")
    assert (len(designer.lit("changed")), "D1" in designer.lit("changed")) == (2, True)
    designer.save()
    assert run("validate", cove).exit_code == 0


def test_own_terrains_the_keyboard_alone_and_dragging_from_the_palette(editing, tmp_path):
    path = tmp_path / "own.yaml"
    head = "legend: {W: <i>swamp</i>}\nmap: |\n"
    path.write_text(f"{head}  B B B\n   B B B\nlandmarks: {{well: {{count: 2}}}}\n")
    designer = editing(path)
    designer.sees("#terrains span", "<i>swamp</i>")
    designer.press("1", "ArrowDown", "ArrowDown", "ArrowRight", "Space", "h", "ArrowUp", "Space")
    designer.sees("#where", "B1: beach, hut")
    designer.press("Delete")
    designer.page.hover("[data-kind=well]")
    designer.page.mouse.down()
    designer.point_at("C2")
    designer.page.mouse.up()
    designer.save()
    assert path.read_text() == f"{head}  B B B\n   B W B\nhuts: []\nlandmarks: {{well: [C2]}}\n"


@pytest.mark.parametrize("host", [None])  # it holds up a request on the network
def test_painting_goes_on_while_the_findings_are_held_up(editing, cove):
    designer, held = editing(cove), []
    designer.sees("#verdict", "Ready to play")
    designer.page.route("**/findings", lambda route: held.append(route))
    designer.press("l")
    for space in ("A1", "M12"):
        designer.drag(space)
        designer.sees("#where", f"{space}: lake")
    assert len(held) == 1
    held[0].continue_()
    designer.sees("#verdict", "error")
    designer.page.unroute_all(behavior="ignoreErrors")


def test_the_bench_and_the_overlays_agree_with_analyze(editing, cove):
    run("board", "place", cove, "--random", "--seed", 3)
    analysis = run_json("analyze", cove)
    goal, chain = next((at, chain) for at, chain in analysis["shortest"].items() if chain)
    designer = editing(cove)
    page = designer.page
    designer.press("c")
    page.click('[data-clue="in jungle"]')
    designer.sees("#sites", f"{len(analysis['cards']['in jungle'])} sites left")
    page.hover('[data-clue="in lake"][aria-disabled=true]')
    designer.sees("#reason", "contradicts 'in jungle'")
    page.click("#chain button")
    designer.sees("#sites", "An empty map")
    for clue in chain:
        page.click(f'[data-clue="{clue}"]')
        designer.sees("#chain li", clue)
    designer.sees("#sites", f"The treasure lies on {goal}")
    page.click("[data-overlay=dead-ends]")
    designer.sees("#caption", "can be singled out")
    assert page.locator("#marks .alarm").count() == len(analysis["dead_ends"])
    page.click("[data-overlay=areas]")
    designer.sees("#caption", f"{len(board_in(cove).island.areas)} areas")
    page.click("[data-overlay=largest]")
    designer.sees("#caption", "The largest area")
    assert page.locator("#marks .ring").count() == 6
    page.click("[data-overlay=amulets]")
    designer.sees("#caption", "Amulets surface")
    page.click("[data-overlay=chains]")
    designer.sees("#picture .heat")


@pytest.mark.parametrize("host", [None])  # a site has no disk
def test_a_change_on_disk_is_followed_and_a_clash_is_asked_about(editing, cove):
    designer = editing(cove)
    designer.drag("A1")
    designer.sees_a_change()
    cove.write_text(cove.read_text() + "huts: [F6]\n")
    designer.sees("#status", "Followed a change made elsewhere")
    assert designer.lit("changed") == ["F6"]
    run("board", "paint", cove, "lake", "A1")
    theirs = cove.read_text()
    designer.save()
    designer.sees("#conflict:visible", "changed on disk: A1")
    assert (cove.read_text(), designer.lit("clashes")) == (theirs, ["A1"])
    with designer.page.expect_download() as download:
        designer.page.click("#conflict a")
    assert "map: |\n  J " in download.value.path().read_text()
    designer.page.click("#take-theirs")
    designer.sees_no_change()


@pytest.mark.parametrize("host", [None])
def test_the_map_stays_put_when_the_header_says_that_it_is_unsaved(editing, cove):
    designer = editing(cove)

    def tops():
        for width in range(360, 1300, 20):
            designer.page.set_viewport_size({"width": width, "height": 1024})
            yield designer.page.locator("main").bounding_box()["y"]

    before = list(tops())
    designer.page.fill("#name", "Another")
    designer.sees("#file-state", "not saved yet")
    assert list(tops()) == before


def test_fingers_and_keys_on_a_tablet(editing, cove):
    cove.write_text(cove.read_text() + "huts: [F6]\nstatues: {H7: E}\n")
    designer = editing(cove)
    page = designer.page
    page.set_viewport_size({"width": 768, "height": 1024})
    page.wait_for_timeout(100)
    width = designer.box_of("F6")["width"]
    designer.touch("E5", "F5", "F5 G8", "D4 I9")
    assert designer.box_of("F6")["width"] > 1.5 * width
    designer.press("l")
    designer.touch("F6")
    designer.sees_a_change()
    designer.press("0", "Control+z")
    designer.sees_no_change()  # so the pinch painted nothing
    designer.press("Control+y")
    designer.point_at("H7")
    designer.press("ArrowLeft", "ArrowRight", "Enter", "ArrowUp", "Enter", "e")
    designer.sees("#where", "H6: jungle, statue facing SE")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    designer.save()
    designer.sees("#status", "Saved")
    assert cove.read_text().endswith("huts: [F6]\nstatues: {H6: SE}\n")
    assert board_in(cove).island.terrain_at[parse_space("F6")] == "lake"
    for selector in ("#status", "#file-state"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    designer.press("ArrowUp", "Space")
    designer.sees("#status:empty")


def test_a_findings_placement_and_the_four_maps_on_a_small_laptop(editing, cove):
    designer = editing(cove)
    page = designer.page
    page.set_viewport_size({"width": 1280, "height": 620})
    page.click(".finding:has-text('dead end of 3')")
    page.click("[data-overlay=dead-ends]")
    designer.sees("#caption", "no card tells apart")  # z3's example may have several
    assert page.locator("#marks text").count() >= len(designer.lit("lit")) == 3
    designer.press("Escape", "c")
    for colour, clue in (("white", "in lake"), ("black", "in jungle"), ("black", "next to ocean")):
        page.click(f"[data-map={colour}]")
        designer.sees(f"[data-map={colour}][aria-pressed=true]")
        page.click(f'[data-clue="{clue}"]')
        designer.sees("#chain li", clue)
    page.click("[data-map=white]")
    designer.sees("#sites", "8 sites left")
    page.click("#amulet")
    designer.drag("C4")
    designer.sees("#chain li", "not C4")
    page.reload()
    designer.sees("#sites", "7 sites left")
    assert page.locator("#markers .white").count() == 7
    assert page.locator("#markers .black").count() > 1
    page.hover("#cards div:last-child")
    for selector in ("[data-job=fix]", "#sites", "#chain", "#reason"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.9)


def test_inventing_a_terrain_a_landmark_and_a_card_and_playing_them(editing, cove):
    picture = cove.with_name("drawing.png")
    Image.new("RGB", (900, 600), "orange").save(picture)
    designer = editing(cove)
    page = designer.page
    page.click("#new-terrain")
    page.fill("#terrain-form [name=name]", "huts")
    designer.press("Enter")
    designer.sees("#terrain-form .fault", "has 'hut' already")
    page.fill("#terrain-form [name=name]", "Volcano")
    page.check("[name=blocked]")
    page.set_input_files("#terrain-form [name=file]", picture)
    designer.sees("#terrain-form .own-picture img")
    page.click("#terrain-form .main")
    designer.sees("[data-terrain=volcano][aria-pressed=true]")
    designer.drag("E6", "F6")
    page.click("#new-kind")
    page.fill("#kind-form [name=name]", "wreck")
    page.check("#kind-terrains [value=beach]")
    page.select_option("[name=coast]", "only")
    page.click("#kind-form .main")
    designer.sees("[data-kind=wreck][aria-pressed=true]", "2 open")
    legal = designer.lit("legal")
    page.click("[aria-label='Change statue']")
    page.fill("[name=count]", "1")
    designer.press("Enter")
    designer.sees("[data-kind=statue].unusual", "1 of 3 open")
    page.click("[data-panel=deck]")
    page.select_option("#composer [name=X]", "volcano")
    designer.sees("#trial-reach", "True on 8 of 98 spaces")
    page.click("#add-card")
    designer.sees("#deck-size", "53 cards")
    designer.save()
    table = load(cove).value
    island, volcano = table.board.island, table.board.island.terrains["V"]
    assert (len(island.blocked), volcano.picture.width) == (2, 720)
    assert legal == [str(at) for at in sorted(island.coast) if island.terrain_at[at] == "beach"]
    assert table.board.counts == {"wreck": 2, "statue": 1}
    assert str(table.deck.cards[-1]) == "next to volcano"
    designer.press("l")
    designer.drag("A1")
    page.click("#play")
    designer.sees("#status", "cannot be played yet: the land is not connected")
    designer.press("Control+z")
    page.fill("#name", "Unsaved Cay")
    page.click("#play")
    page.wait_for_url("**/play/**")
    designer.sees("h1", "Unsaved Cay")
    page.click("#back")
    designer.sees_a_change()


def test_a_playtest_its_heat_map_and_balancing_as_one_step(editing, cove):
    run("board", "place", cove, "--random", "--seed", 3)
    cove.write_text(
        cove.read_text() + "rules: {start_gold: [30, 0], gold: {3: 8}, curses: 0, safe_cards: 0}\n"
    )
    designer = editing(cove)
    page = designer.page
    page.click("[data-panel=playtest]")
    page.select_option("#players", "2")
    page.fill("#games", "100")
    page.click("#run-playtest")
    designer.sees("#answers li:first-child", "The starting gold causes it")
    page.click("#show-treasure")
    designer.sees("#picture .heat")
    page.select_option("#players", "3")  # the button is for those who played
    page.evaluate("document.querySelector('#effort option').value = 100")
    page.dblclick("#answers [data-topic=seats] button")
    designer.sees("#changes li", "Seats 1 and 2 start with")
    designer.sees("#outdated:visible")
    assert page.is_disabled("#answers [data-topic=seats] button")
    designer.sees("#caption", "Run a playtest")
    designer.press("Control+z")
    designer.sees_no_change()
    designer.sees("#picture .heat")


@pytest.mark.parametrize("host", [None])
def test_the_keep_brush_marks_hexes_for_balance_and_outlasts_a_reload(editing, tmp_path):
    board = tmp_path / "tern.yaml"
    run("board", "new", board, "--from", "tern")
    designer = editing(board)
    page = designer.page
    page.click("[data-panel=playtest]")
    assert page.locator("#players option").all_inner_texts() == ["2", "3", "4", "5"]
    page.click("#keep-brush")
    designer.drag("A3", "E3")
    designer.drag("C3")
    page.reload()
    designer.sees("#kept-count", "3 spaces kept")
    assert designer.lit("kept") == ["B3", "D3", "E3"]
    with page.expect_request("**/job") as sent:
        page.click("#balance")
    assert sent.value.post_data_json["keep"] == ["B3", "D3", "E3"]
    page.click("[data-grow=top]")
    designer.sees("#status", "mark the hexes to keep again")
    assert designer.lit("kept") == []


def test_a_job_and_its_result_survive_a_reload_and_a_game(browser, cove, monkeypatch):
    may_finish, run_for_real = Event(), ProcessRunner.run

    async def held_up(runner, lane, *work):
        while lane == "job" and not may_finish.is_set():
            await asyncio.sleep(0.02)
        return await run_for_real(runner, lane, *work)

    monkeypatch.setattr(ProcessRunner, "run", held_up)
    cove.write_text(cove.read_text() + "huts: [F6, G6]\n")
    with serving(Draft(str(cove))) as address, page_in(browser, address) as page:
        designer = Designer(page)
        with page.expect_request("**/job"):
            page.click("[data-job=fix]")
        page.reload()
        designer.sees("#waiting", "Looking for a small fix")
        assert page.is_disabled("#play")
        may_finish.set()
        designer.sees("#changes:visible", "Fix errors")
        page.click("#play")
        page.click("#back")
        designer.sees("#changes:visible", "Fix errors")


@pytest.mark.parametrize("host", [None])  # a site would lose the draft, and has its own test
def test_without_site_data_and_on_a_russian_keyboard(editing, cove):
    cove.write_text(cove.read_text() + "statues: {H7: E}\n")
    designer = editing(cove)
    page = designer.page
    page.add_init_script(FORBID_STORAGE)
    page.reload()
    designer.sees("#hexes polygon")
    designer.point_at("H7")
    designer.press("ArrowLeft", "ArrowRight", "Enter")
    designer.sees("#status", "Carrying the statue")
    designer.touch("E5 G8", "D5 F8")
    expect(page.locator("#status")).not_to_contain_text("Carrying")
    designer.point_at("H7")
    page.dispatch_event("#map", "keydown", {"key": "\N{CYRILLIC SMALL LETTER U}", "code": "KeyE"})
    designer.sees("#where", "statue facing SE")
    page.click("#play")
    designer.sees("#island svg")
