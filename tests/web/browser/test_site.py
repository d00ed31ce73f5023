"""What only a static site does, in Chromium: links, drafts, storage, and being offline."""

import shutil

import pypdfium2
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser import launched_browser, page_in
from tests.files.parcels.links import VERSION_1
from tests.support import run
from tests.web.editor.designer import Designer
from tests.web.play.clicking import SETTLED, space, spaces
from tests.web.sites import DEEP, NAME, STARTED, downloaded, downloaded_pack, store, upload
from tobago_tools.files.parcels.zipped import zipped
from tobago_tools.web.site.preview import serving_folder

BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("denied", "SecurityError"); } })"""
FILL_STORAGE = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("full", "QuotaExceededError"); }"""
pytestmark = pytest.mark.site


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as chromium:
        yield chromium


def lakes(designer, count):
    designer.sees("[data-terrain=lake] small", str(count))


def test_a_link_opens_an_edited_island_to_play_and_to_remix(browser, site):
    with page_in(browser, site) as page:
        page.click("article a:text('Remix')")
        designer = Designer(page)
        designer.press("l")
        designer.drag("F10")
        lakes(designer, 10)
        page.click("#open-share")
        expect(page.locator("#link")).not_to_have_value("")
        link = page.input_value("#link")
    with page_in(browser, link, width=390, height=844) as page:
        page.wait_for_selector(SETTLED)
        assert page.text_content("#name") == NAME
        assert "The new game replaces this one." in page.text_content("#new")
        page.goto(page.get_attribute("#remix", "href"))
        lakes(Designer(page), 10)


def test_a_draft_stored_in_format_1_outlives_a_cut_link_and_bad_files(browser, site):
    record = {"format": 1, "files": {"a.yaml": "name: Mine\nmap: B L L"}, "board": "a.yaml"}
    with page_in(browser, site) as page:
        store(page, "draft abc", record)
        page.goto(f"{site}play/?lang=de#{VERSION_1[:-30]}")
        expect(page.locator("#curtain-failure")).to_contain_text("unvollständig", timeout=60_000)
        page.goto(f"{site}edit/")
        designer = Designer(page)
        for name, data, said in [
            ("a.zip", zipped({"a.yaml": b"map: B"})[:-9], "cut short"),
            ("a.zip", zipped({"a.txt": b""}), "holds no island"),
            ("a.yaml", b"map: B\nlegend: {W: {name: bog, picture: a.yaml}}", "not a PNG or JPEG"),
            ("a.yaml", b"map: [", "bad-yaml"),
        ]:
            upload(page, name, data)
            designer.sees("#open-fault", said)
            designer.press("Escape")
        designer.press("l")
        designer.drag("A1")
        lakes(designer, 3)
        assert downloaded_pack(page) == {"a.yaml": b"name: Mine\nmap: L L L"}
        # Nothing has imported `reportlab` in this worker yet, and drawing the kit will.
        trap = b"raise SystemExit('ran')"
        upload(page, "b.zip", zipped({"b.yaml": b"name: Theirs\nmap: B", "reportlab.py": trap}))
        expect(page.locator("#name")).to_have_value("Theirs")
        page.click("#open-share")
        page.click("[data-tab=kit]")
        page.click("[data-make=kit]")
        designer.sees("#share .fault", "no room")


def test_two_tabs_on_one_draft_keep_both_their_strokes(browser, site):
    with page_in(browser, f"{site}edit/?island=cay") as page:
        one = Designer(page)
        one.press("l")
        one.drag("A1")
        page.wait_for_url("**?draft=*")
        other = Designer(page.context.new_page(), page.url)
        other.press("r")
        other.drag("B1")
        other.sees("#where", "B1: river")
        one.drag("C1")
        one.sees("#where", "C1: lake")
        assert b"map: |\n  L R L " in downloaded_pack(other.page)["boards/cay.yaml"]


def test_a_playtest_and_its_result_survive_a_reload(browser, site):
    with page_in(browser, site) as page:
        held_up = []
        page.route("**/*-z3.bin", lambda route: held_up.append(route), times=1)
        page.goto(f"{site}edit/?island=cay")
        designer = Designer(page)
        page.click("[data-panel=playtest]")
        page.fill("#games", "50")
        page.select_option("#players", "3")
        page.click("#run-playtest")
        page.wait_for_url("**/?draft=*")
        assert held_up
        page.reload()
        designer.sees("#waiting", "The bots are playing")
        designer.sees("#answers li")
        answers = page.text_content("#answers")
        page.reload()
        designer.sees("#answers li")
        assert (page.text_content("#answers"), page.input_value("#players")) == (answers, "3")


def last_page(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[len(document) - 1].render().to_pil().convert("RGB")


def test_the_browser_prints_the_command_lines_kit_with_the_designers_picture(browser, built, site):
    with page_in(browser, f"{site}edit/") as page:
        page.wait_for_selector(STARTED)
        page.click("#open-share")
        page.click("[data-tab=kit]")
        page.click("[data-make=kit]")
        ours = last_page(downloaded(page, "#made a"))
        difference = ImageChops.difference(ours, last_page(built / "www" / DEEP / "kit.pdf"))
        assert max(most for _, most in difference.getextrema()) < 16
        page.click("[data-tab=puzzles]")
        page.fill("#share [name=count]", "3")
        page.click("[data-make=puzzles]")
        page.click("#made a:text('Try')")
        page.frame_locator("#over iframe").locator("#clues li").first.wait_for()


@pytest.mark.parametrize("refusal", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_without_storage_all_works_and_says_so(browser, site, refusal):
    with page_in(browser, site) as page:
        page.add_init_script(refusal)
        page.goto(f"{site}edit/?island=cay")
        designer = Designer(page)
        page.fill("#name", "Unkept")
        designer.press("Enter")
        designer.sees("#notice:visible", "cannot keep things")
        page.click("#play")
        game = page.frame_locator("#over iframe")
        expect(game.locator("#name")).to_have_text("Unkept", timeout=60_000)
        page.click("#over > button")
        assert b"name: Unkept" in downloaded_pack(page)["boards/cay.yaml"]


def test_a_page_that_cannot_start_says_so_and_offers_the_rest(browser, site):
    with page_in(browser, site) as page:
        page.route("**/*-wasm.bin", lambda route: route.fulfill(status=404))
        page.goto(f"{site}play/")
        expect(page.locator("#curtain-failure")).to_be_visible()
        page.click("#curtain a:text('Puzzles')")
        page.wait_for_selector("#clues li")


def test_a_second_visit_needs_no_network_and_the_next_gets_a_new_build(browser, built, tmp_path):
    board = shutil.copy(built / "pack/boards/cay.yaml", tmp_path)
    build = ("site", board, "-o", tmp_path / "www" / DEEP)
    run(*build)
    has_z3 = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
      (await (await caches.open(name)).keys()).map((it) => it.url)))).join().includes("-z3.bin")
      && Boolean(navigator.serviceWorker.controller)"""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        with serving_folder(str(tmp_path / "www")) as address:
            page.goto(play := f"{address}{DEEP}/play/?seats=you,you")
            page.click("[data-do=seed]")
            page.wait_for_selector("#prompt:has-text('car')")
            page.click(space("E4"))
            page.wait_for_selector(".car[data-space=E4]")
            assert any(page.wait_for_timeout(200) or page.evaluate(has_z3) for _ in range(450))
        page.goto(f"{address}{DEEP}/edit/")
        page.wait_for_selector("#facts :text('Proved')")
        (tmp_path / "cay.yaml").write_text("author: Ann\n" + (tmp_path / "cay.yaml").read_text())
        run(*build)
        with serving_folder(str(tmp_path / "www"), int(address.split(":")[2].strip("/"))):
            page.goto(f"{address}{DEEP}/")
            assert "By Ann" in page.inner_text("#islands")
            page.goto(play)
            page.wait_for_selector(SETTLED)
            assert "E4" in spaces(page, ".car")
