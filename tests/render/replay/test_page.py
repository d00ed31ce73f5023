from dataclasses import replace

import pytest

from tests.browser import launched_browser, open_page, page_in
from tests.scripts.games import EXAMPLE
from tests.support import run
from tobago_tools.api.playing import play
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.render.replay.html import frames, replay_html


@pytest.mark.parametrize("rules", ["standard", "simple"])
@pytest.mark.parametrize("bots", ["scripted", "random,random"])
def test_frames_agree_with_the_engine(bots, rules):
    played = play(seed=2, bots=bots, rules=rules)
    shown = list(frames(played.table, played.events, played.positions, english()))
    seats = shown[-1]["players"]
    assert tuple(sum(seat["gold"]) for seat in seats) == played.scores
    assert (shown[-1]["turn"], shown[-1]["treasure_cards_left"] == 0) == (
        played.turns,
        played.reason == "deck",
    )
    clues = [event for event in played.events if event["event"] == "clue"]
    clue_frames = [frame for frame in shown if '"' in frame["text"]]
    for event, frame in zip(clues, clue_frames, strict=True):
        assert len(frame["maps"][event["map"]]["sites"]) == event["left"]


MARKS_OF_THE_WHOLE_GAME_AND_OF_THE_KEY = """() => {
  const marks = (selector) => [...document.querySelectorAll(selector)]
    .flatMap((shape) => [...shape.classList]).filter((name) => !name.startsWith("player"));
  const drawn = [...document.querySelectorAll("#story li")]
    .flatMap((line) => (
      line.click(), marks(":is(#lights, #landmarks, #pieces, #cars) > *")));
  return [drawn, marks("#key svg > *")];
}"""


def spaces(page, selector):
    return page.eval_on_selector_all(
        f"#island {selector}", "all => all.map(each => each.dataset.space)"
    )


def test_stepping_through_the_example_in_a_browser(tmp_path):
    path = tmp_path / "replay.html"
    assert run("render", EXAMPLE, "-o", path).exit_code == 0
    with open_page(path.as_uri()) as page:
        assert spaces(page, ".car") == ["A1", "F4"]
        page.click("#turn-next")
        assert page.inner_text("#now").startswith('Turn 1: Player 1 plays "next to river"')
        assert spaces(page, ".marker.black") == ["C2", "C4"]
        page.keyboard.press("ArrowLeft")
        assert len(spaces(page, ".marker.black")) == 5
        page.click("#white")
        assert len(spaces(page, ".light")) == 6

        page.click("#story li:has-text('An amulet appears on A3')")
        assert spaces(page, ".amulet") == ["A3"]
        assert page.get_attribute("#landmarks [href^='#landmark-2']", "href") == "#landmark-2NW"
        page.keyboard.press("End")
        assert "17 gold 1 amulet" in page.inner_text("#player1")
        assert (spaces(page, ".car"), spaces(page, ".amulet")) == (["D3", "E2"], [])
        page.keyboard.press("PageUp")
        assert page.inner_text("#now") == "Turn 9: Player 1 drives to C1, then C2, then D3."

        page.click("#first")
        page.keyboard.press("Space")  # though the Start button has the focus
        page.wait_for_selector("#sentence:has-text('Player 1 opens')")
        page.click("#play")
        assert page.inner_text("#play") == "Play"

        drawn, explained = page.evaluate(MARKS_OF_THE_WHOLE_GAME_AND_OF_THE_KEY)
        assert {"car", "amulet", "dug", "light", "located"} <= set(drawn) <= set(explained)


def test_a_special_treasure_is_named_at_the_steps_that_show_it_and_at_no_other(tmp_path):
    games = (play("tern", seed=seed) for seed in range(9))
    played = next(it for it in games if any(card.name for card in sum(it.positions[-1].gold, ())))
    game = (played.table, played.events, played.positions)
    shown = [
        (frame["treasure"] or {}).get("turned_names", []) for frame in frames(*game, english())
    ]
    path = tmp_path / "replay.html"
    path.write_text(replay_html(*game), encoding="utf-8")
    with open_page(path.as_uri()) as page:
        named = page.eval_on_selector_all(
            "#story li",
            """lines => lines.map((line) => (
              line.click(), !!document.querySelector("#treasure:not([hidden]) .named")))""",
        )
    assert any(named)
    assert named == [any(names) for names in shown]


def test_the_end_marks_the_winner_and_not_the_last_mover():
    games = (play(seed=seed) for seed in range(9))
    played = next(it for it in games if it.positions[-1].mover + 1 not in it.winners)
    *_, before, end = frames(played.table, played.events, played.positions, english())
    assert (before["mover"] is None, before["winners"]) == (False, [])
    assert (end["mover"], [seat + 1 for seat in end["winners"]]) == (None, [*played.winners])


def test_all_of_it_works_by_keyboard_and_on_a_phone(tmp_path):
    path = tmp_path / "replay.html"
    run("render", EXAMPLE, "-o", path)

    def treasure_is_clear_of_the_key(page):
        page.locator("#story li:has-text('raises')").first.click()
        treasure, *keys = (
            page.locator(it).bounding_box() for it in ("#treasure", "#key", "#island")
        )
        return all(
            any(
                one[start] + one[size] <= other[start]
                for one, other in ((treasure, key), (key, treasure))
                for start, size in (("x", "width"), ("y", "height"))
            )
            for key in keys  # the island's picture has the key to its terrains
        )

    def tab_to(page, part):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(f"{part}:focus").count():
                return
        pytest.fail(f"Tab never came to {part}")

    with launched_browser() as browser:
        with page_in(browser, path.as_uri()) as page:
            tab_to(page, "#turn-next")
            page.keyboard.press("Space")
            assert (page.inner_text("#turn"), page.inner_text("#play")) == ("Turn 1:", "Play")
            tab_to(page, "#black")
            page.keyboard.press("Enter")
            assert spaces(page, ".light") == ["C2", "C4"]
            page.keyboard.press("End")
            assert page.locator("#black:focus").count() == 1
            assert page.locator(".player[aria-current]").count() == 0
            assert "winner" in page.inner_text(".has-won h2")
            tab_to(page, "#story")
            page.keyboard.press("ArrowUp")
            assert page.locator(".has-won").count() == 0
            assert treasure_is_clear_of_the_key(page)
        with page_in(browser, path.as_uri(), 360, 640, touch=True) as page:
            assert treasure_is_clear_of_the_key(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            step = page.locator("#next").bounding_box()
            assert step["y"] + step["height"] <= 640
            page.tap("#last")
            assert page.locator(".has-won").count() == 1


def test_users_text_stays_text_in_the_page(tmp_path):
    text = "</script><img src=x> $title"
    played, path = play(EXAMPLE), tmp_path / "replay.html"
    table = replace(played.table, rules=replace(played.table.rules, name=text))
    words = english().extended(Phrasebook("en", {"table.player": {"other": text}}))
    page_text = replay_html(table, played.events, played.positions, text, words)
    path.write_text(page_text, encoding="utf-8")
    with open_page(path.as_uri()) as page:
        assert (
            page.title()
            == page.inner_text("h1")
            == page.inner_text("#player1 h2").strip("1\n")
            == text
        )
        assert text in page.inner_text("header p")
        assert page.locator("img").count() == 0
