"""In every phase, size and language, each control can be pressed and each text can be read."""

from pathlib import Path

import pytest

from tests.browser import launched_browser, page_in
from tests.interactive.short_games import SHORT
from tests.support import write
from tests.web.play.clicking import SETTLED, UNPAINTED, space
from tests.web.play.devices import Device, guest_of, hosted
from tobago_tools.api.hosting import open_session
from tobago_tools.model.phrasebook import LANGUAGES

FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
SIZES = [(640, 360), (768, 1024), (1280, 720), (390, 844), (360, 640)]


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


class Inspector:
    def __init__(self):
        self.faults, self.seen = [], set()

    def look(self, page, scene):
        self.seen.add(scene)
        page.evaluate(UNPAINTED)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            self.faults += [f"{scene}, {width}x{height}: {it}" for it in page.evaluate(FAULTS)]

    def look_after(self, page, *selectors):
        for selector in selectors:
            page.dispatch_event(selector, "click")
        self.look(page, selectors[-1])
        page.keyboard.press("Escape")


def scene_of(game, waiting):
    """As the host's screen has it."""
    if waiting != "person":
        return waiting if game.state.turns > 1 else None
    kinds = {game.details(action)["kind"] for action in game.legal_actions()}
    if game.placing:
        return "statue" if game.placing.to_place[0] == "statue" else None
    if game.phase == "sharing":
        roses = game.state.roses[game.state.treasure.treasure_map]
        return "sharing" if roses[: game.state.asked + 1].count(game.player) > 1 else None
    return "raising" if "raise" in kinds else game.phase


@pytest.mark.parametrize(("lang", "players"), [*zip(LANGUAGES, (6, 4, 2), strict=True)])
def test_nothing_is_covered_or_clipped(browser, tmp_path, lang, players):
    rules = (
        SHORT.replace("[2, 1, 1, 1]", "[14, 1]") + "    most_players: 6\n    landmarks: {hut: 3}\n"
    )
    seats = ["you", "friend", "you", "scripted", "you", "you"][:players]
    session = open_session(
        "cormorant", seats, seed=3, rules=write(tmp_path, "rules.yaml", rules), lang=lang
    )
    inspector = Inspector()
    with hosted(session) as (address, _), page_in(browser, address) as page:
        host = Device(address)
        page.select_option("#pace", "0", force=True)
        page.wait_for_selector("#company[open]")
        inspector.look(page, "inviting")
        with page_in(browser, f"{host.screen['invitation']['link']}?lang={lang}") as other:
            other.wait_for_selector("#joining[open]")
            inspector.look(other, "joining")
        friend = guest_of(host).join(1, "Grandma Wilhelmina W")
        page.wait_for_selector("#company", state="hidden")
        while (waiting := host.send("screen")["waiting"]) != "nobody":
            if waiting == "bot":
                host.send("news")
                continue
            game = session.game
            if (scene := scene_of(game, waiting)) not in (None, *inspector.seen):
                page.wait_for_selector(f"{SETTLED}[data-revision='{host.screen['revision']}']")
                inspector.look(page, scene)
                look_closer(inspector, page, scene, game, friend)
            if waiting == "hand-over":
                host.send("sit")
            else:
                mover = friend if waiting == "friend" else host
                mover.send("move", revision=host.screen["revision"], action=choice_in(game))
        page.wait_for_selector("#ending[open]")
        inspector.look(page, "result")
    assert not inspector.faults
    assert inspector.seen >= {"statue", "cars", "acting", "acted", "raising", "sharing", "friend"}


def choice_in(game):
    """Player 1 keeps the amulets, which fill the bar with buttons."""
    action = game.suggest("scripted")
    if game.player == 0 and game.details(action).get("amulet"):
        return next(it for it in game.legal_actions()[::-1] if not game.details(it)["amulet"])
    return action


def look_closer(inspector, page, scene, game, friend):
    if scene == "statue":
        page.click(space(game.details(game.legal_actions()[1])["space"]))
        inspector.look(page, "facing")
    elif scene == "acting":
        inspector.look_after(page, "[data-do=amulet]")
        inspector.look_after(page, "#show-new")
        inspector.look_after(page, "#show-rules")
    elif scene == "acted":
        inspector.look_after(page, "#hand button")
        friend.send("screen")
        friend.send("take-back")
        page.wait_for_selector("#allow")
        inspector.look(page, "asked for leave")
