"""At one screen, nothing but the slide or its keys uncovers a hand."""

import io
import time
from random import Random

import pytest

from tests.browser import open_page
from tests.scripts.games import EXAMPLE, load_text
from tests.web.play.clicking import SETTLED, UNPAINTED, slide
from tests.web.play.devices import hosted, served
from tobago_tools.api.hosting import open_session
from tobago_tools.interactive.terminal import Terminal

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0]
KEYS = [*["Enter"] * 6, *"12tpaeurhs ", "Tab", "ArrowRight", "ArrowDown", "Escape"]
CONTROLS = "#buttons button, #hand button, .map, #hexes polygon, #take-back, #start"
WATCH = """() => {
  window.seated = null;
  window.leaks = [];
  let wasShown = false;
  new MutationObserver(() => {
    const isShown = Boolean(document.querySelector("#hand button, .seen"));
    const asked = document.querySelector("[data-waiting=person] #prompt .car")?.textContent;
    if (isShown && (!seated || (asked ?? seated) !== seated)) leaks.push([seated, asked]);
    if (wasShown && !isShown) seated = null;
    wasShown = isShown;
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
MIDDLES = f"""() => [...document.querySelectorAll("{CONTROLS}")]
  .filter((it) => it.checkVisibility())
  .map((it) => [it.tagName, it.getBoundingClientRect()])
  .map(([tag, box]) => [tag, box.x + box.width / 2, box.y + box.height / 2])"""


def stray_input(page, random):
    middles = page.evaluate(MIDDLES)
    weights = [1 if tag == "polygon" else 8 for tag, *_ in middles]
    [(_, x, y)] = random.choices(middles, weights)
    match random.choice(["key", "key", "click", "click", "again", "double", "wobble"]):
        case "key":
            key = random.choice(KEYS)
            for _ in range(random.randint(1, 3)):
                page.keyboard.down(key)
            page.keyboard.up(key)
        case "click":
            page.mouse.click(x, y)
        case "double":
            page.mouse.dblclick(x, y)
        case gesture:
            page.mouse.down()
            if gesture == "wobble":
                page.mouse.move(x, y + random.choice([-100, 100]))
            page.mouse.up()


def test_no_stray_or_repeated_input_uncovers_a_hand():
    random, hand_overs = Random(1), 0
    session = open_session(load_text(OPENING), ["you", "you"], seed=1)
    with hosted(session) as (address, _), open_page(address, width=900, height=700) as page:
        page.evaluate(UNPAINTED)
        page.evaluate(WATCH)
        page.select_option("#pace", "0")
        while hand_overs < 8:
            if page.wait_for_selector(SETTLED).get_attribute("data-waiting") != "hand-over":
                stray_input(page, random)
                continue
            for _ in range(10):
                stray_input(page, random)
            if page.wait_for_selector(SETTLED).get_attribute("data-waiting") == "hand-over":
                page.keyboard.press("Escape")
                page.evaluate("seated = document.querySelector('#prompt .car').textContent")
                slide(page)
                hand_overs += 1
        assert page.locator("#hand button").count()
        page.click("#show-new")
        page.click("#start")
        page.wait_for_selector("#prompt:has-text('Put your car')")
        assert (page.evaluate("leaks"), page.locator("#hand button").count()) == ([], 0)


def flick_across(page, selector):
    box = page.wait_for_selector(selector).bounding_box()
    finger, start = page.context.new_cdp_session(page), time.time()
    for step, kind in enumerate(["Start", *["Move"] * 10, "End"]):
        points = [] if kind == "End" else [{"x": 30 + step * 31, "y": box["y"] + box["height"] / 2}]
        touch = {"touchPoints": points, "timestamp": start + step / 100}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **touch})


def test_a_finger_uncovers_a_hand_with_a_flick_and_no_flick_swallows_the_next_tap():
    session = open_session(load_text(OPENING), ["you", "you"])
    with (
        hosted(session) as (address, _),
        open_page(address, width=360, height=640, touch=True) as page,
    ):
        page.evaluate(UNPAINTED)
        for card, flicked in enumerate(["#slide", "#island"], 1):
            flick_across(page, flicked)
            page.tap(chosen := f"#hand button:nth-child({card})")
            page.wait_for_selector(f"{chosen}[aria-pressed=true]")


@pytest.mark.parametrize("path", ["take-back", "new"])
def test_no_request_at_a_hand_over_shows_the_last_players_hand(path):
    with served(load_text(OPENING), ["you", "you"]) as (host, _):
        host.send("sit")
        host.choose("stay")
        assert (host.send(path)["hand"], host.screen["view"]["seat"]) == ([], None)


def test_a_second_enter_in_the_terminal_shows_no_cards(capsys):
    keyboard = io.StringIO("1\nstays\n\n\nstays\n")
    keyboard.isatty = lambda: True
    Terminal(open_session(load_text(OPENING), ["you", "you"]), keyboard).run()
    assert capsys.readouterr().out.count("Your cards, and") == 1
