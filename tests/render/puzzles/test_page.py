from pathlib import Path

import pytest

from tests.browser import FORBID_STORAGE, launched_browser, page_in
from tests.support import run, run_json, write

EXAMPLES = Path(__file__).parents[3] / "examples" / "puzzles"
BOARD = """
author: Ann
story: <i>Rum!
map: |
  . B B J J .
   B S S J M .
  . S L R M M
   . J J R B .
huts: [B1, F3]
palms: [C4]
statues: []
"""
NAME = "</script><img src=x onerror=alert(1)> $title"
HONEST = f"""
name: "{NAME}"
board: isle.yaml
clues: [in jungle, next to river, in sight of hut]
"""
# Only the lake, C3, has a single false clue: the last.
LYING = "board: isle.yaml\nlies: 1\nclues: [in lake, next to palm, not in jungle, in beach]"


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("puzzles")
    for name, text in (("isle", BOARD), ("p1", HONEST), ("p2", LYING)):
        write(folder, f"{name}.yaml", text)
    rendered(folder / "both.html", folder)
    return folder


def rendered(output, *arguments):
    result = run("render", *map(str, arguments), "-o", str(output))
    assert result.exit_code == 0, result.output
    return output


def point(page, space):
    box = page.locator("#island .names text").get_by_text(space, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] - box["height"] / 2


def marked(page, mark="cross"):
    spaces = "(marks) => marks.map((mark) => mark.parentNode.dataset.space).sort().join(' ')"
    return page.locator(f"#pieces .{mark}").evaluate_all(spaces)


def assert_cross_lies_on(page, space):
    """The marks and landmarks are a second picture, which must follow the island's."""
    box = page.locator(f"#pieces [data-space={space}]").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert middle == pytest.approx(point(page, space), abs=box["width"] * 1.5)


def dig(page, space):
    page.select_option("#space", space)
    page.click("#dig")
    return page.inner_text("#status")


def test_a_puzzle_is_marked_hinted_answered_and_kept(browser, folder):
    with page_in(browser, (folder / "both.html").as_uri()) as page:
        assert NAME in page.inner_text("#about")
        assert (page.inner_text("#story"), page.inner_text("#credit")) == ("<i>Rum!", "By Ann")
        page.mouse.move(*point(page, "B3"))
        page.mouse.down()
        page.mouse.move(*point(page, "E3"))
        page.mouse.up()
        page.mouse.click(*point(page, "C3"))
        assert marked(page) == "B3 D3 E3"
        assert_cross_lies_on(page, "D3")
        for key in ("Control+z", "Control+z", "Space", "ArrowRight", "Shift+ArrowRight"):
            page.keyboard.press(key)
        assert marked(page) == "B1 C1 D1"
        assert page.text_content("#reading") == "D1, jungle, crossed out"
        page.click("#hint")
        assert page.locator("#hints li").count() == 1
        page.click("#step")
        assert page.inner_text("#left") == "4 spaces are left."
        assert "You have crossed out D1" in dig(page, "D1")
        assert "“next to a river” does not fit there" in dig(page, "E1")
        assert dig(page, "D2") == "You found the treasure at D2!"

        # Progress follows the puzzle to another page and language, and reaches no other puzzle.
        other = rendered(folder / "sv.html", folder / "p2.yaml", folder / "p1.yaml", "--lang", "sv")
        page.goto(other.as_uri())
        assert page.inner_text("#status") == "Du hittade skatten på D2!"  # the easier comes first
        assert page.inner_text("#left") == "4 rutor är kvar."
        numbers = [
            text.split(":")[0][-1] for text in page.locator("#choice option").all_inner_texts()
        ]
        assert numbers == ["2", "1"]  # as in the booklet of the same files
        page.click("#onward")
        page.reload()
        assert (marked(page), page.inner_text("#status")) == ("", "")


def test_a_puzzle_that_lies_takes_dots_and_asks_for_the_lie_even_without_storage(browser, folder):
    with page_in(browser, "about:blank") as page:
        page.add_init_script(FORBID_STORAGE)
        page.goto((folder / "both.html").as_uri())
        assert page.is_visible("#unsaved")
        page.click("#following")
        for space in ("B1", "C1", "C1"):
            page.mouse.click(*point(page, space))
        page.click("#previous")
        page.click("#following")
        assert (marked(page, "dot"), marked(page)) == ("B1", "C1")
        assert "2 clues are false there" in dig(page, "B1")
        assert page.is_hidden("#accused")
        assert "Now tick the clue" in dig(page, "C3")
        assert page.inner_text("#dig") == "That is the lie!"
        page.check("#accused [value='0']")
        assert "is true there" in dig(page, "C3")
        page.check("#accused [value='3']")
        assert "You found" in dig(page, "C3")
        assert page.is_hidden("#finale")
        page.click("#onward")
        page.click("#hint")
        dig(page, "D2")
        assert page.inner_text("#finale").split("\n")[0] == "You found both treasures!"
        assert page.inner_text("#hints-taken") == "You took just 1 hint."


def test_undo_outlives_a_reload_and_leaves_another_tab_s_marks(browser, folder):
    with page_in(browser, (folder / "both.html").as_uri()) as page:
        page.select_option("#space", "B1")
        page.mouse.click(*point(page, "B1"))
        assert page.input_value("#space") == ""
        other = page.context.new_page()
        other.goto(page.url)
        other.mouse.click(*point(other, "C1"))
        page.reload()
        page.click("#undo")
        assert (marked(page), page.is_disabled("#undo")) == ("C1", True)


def test_a_clue_done_for_me_adds_to_mine_and_a_dot_can_be_erased(browser, folder):
    with page_in(browser, (folder / "both.html").as_uri(), width=360, height=640) as page:
        page.click("#following")
        page.mouse.click(*point(page, "C3"))
        page.check("#clues [value='0']")
        page.locator("#step").scroll_into_view_if_needed()
        box = page.locator("#step").bounding_box()
        page.mouse.dblclick(box["x"] + 9, box["y"] + box["height"] - 4)
        assert "B1" in marked(page)
        assert "C3" in marked(page, "dot")
        page.click("[data-tool=rub]")
        page.mouse.click(*point(page, "C3"))
        assert "C3" not in marked(page, "dot") + marked(page)


def test_a_page_follows_its_language_and_any_keyboard(browser, folder, tmp_path):
    left = '{one: "{count}a", two: "{count}b", few: "{count}c", many: "{count}d", other: "{count}"}'
    text = f"format: tobago-words/1\nlanguage: ar\nsentences: {{solving: {{left: {left}}}}}"
    url = rendered(tmp_path / "a.html", folder, "--lang", write(tmp_path, "ar.yaml", text)).as_uri()
    with page_in(browser, url, width=360, height=400) as page:
        assert (page.get_attribute("html", "dir"), page.inner_text("#left")) == ("rtl", "18d")
        page.dispatch_event("#island", "keydown", {"key": "ч", "code": "KeyX"})
        assert marked(page) == "B1"
        assert_cross_lies_on(page, "B1")
        page.click("#larger")
        page.dispatch_event("#island", "keydown", {"key": "à", "code": "Digit0"})
        assert page.is_disabled("#smaller")


def test_on_a_phone_one_finger_marks_and_two_move_the_island(browser, tmp_path):
    url = rendered(tmp_path / "a.html", EXAMPLES / "pelican-medium.yaml").as_uri()
    with page_in(browser, url, width=360, height=640) as page:
        screen = page.context.new_cdp_session(page)

        def fingers(phase, *points):
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

        assert page.evaluate("document.documentElement.scrollWidth") == 360
        frame, land = (page.locator(it).bounding_box() for it in ("#island", "#hexes"))
        for start, length in (("x", "width"), ("y", "height")):
            assert frame[start] <= land[start] <= frame[start] + frame[length] - land[length]
        page.click("#larger")
        (x, y), (beside, _) = point(page, "F7"), point(page, "G7")
        fingers("touchStart", (x, y))
        fingers("touchEnd")
        fingers("touchStart", (beside, y))
        fingers("touchStart", (beside, y), (beside + 60, y))
        fingers("touchMove", (beside - 30, y), (beside + 30, y))
        fingers("touchEnd")
        assert marked(page) == "F7"
        assert point(page, "F7")[0] < x - 15
        assert_cross_lies_on(page, "F7")


def test_more_puzzles_add_little_and_no_hint_is_in_plain_sight(folder, tmp_path):
    moved = BOARD.replace("[C4]", "[B4]").replace("\n", "\n  ")
    write(tmp_path, "moved.yaml", HONEST.replace(" isle.yaml", moved))
    text = rendered(tmp_path / "a.html", folder, tmp_path / "moved.yaml").read_text("utf-8")
    assert 0 < len(text) - len((folder / "both.html").read_text("utf-8")) < 2000
    assert "in row 2" not in text


def test_an_unsound_puzzle_gets_no_page(tmp_path):
    write(tmp_path, "p.yaml", "board: {map: L B L}\nclues: [in lake]")
    result = run("render", str(tmp_path), "-o", str(tmp_path / "a.html"))
    assert (result.exit_code, "ambiguous" in result.stdout) == (1, True)
    assert not (tmp_path / "a.html").exists()


@pytest.mark.parametrize(
    ("more", "sites"), [(["--answer"], ["D2"]), (["--clue", "in lake"], ["C3"]), (["heron"], None)]
)
def test_an_answer_a_clue_or_another_file_still_gives_pictures(folder, tmp_path, more, sites):
    output = tmp_path / "a.html"
    result = run_json("render", str(folder / "p1.yaml"), *more, "-o", str(output))
    assert result["drawn"][0]["sites"] == sites
    assert "<script" not in output.read_text("utf-8")
