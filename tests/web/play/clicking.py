"""Plays on the page by clicking, as a person would."""

from selenium.webdriver.support.wait import WebDriverWait

SETTLED = "body:not([data-waiting=''])"
# The island's picture takes no part in the layout or in clicks, and is slow to paint.
UNPAINTED = "document.getElementById('picture').hidden = true"


def space(name):
    return f"#hexes [data-space={name}]"


def spaces(page, selector):
    script = "all => all.map(each => each.dataset.space)"
    return page.eval_on_selector_all(f"#island {selector}", script)


def clicks_for(game, action):
    """What a person clicks to take this action."""
    choice = game.details(action)
    kind, by_amulet = choice["kind"], choice.get("amulet")
    if by_amulet:
        yield from ["[data-do=amulet]"] * (game.phase == "acting")
        yield f"[data-do=amulet-{kind}]"
    if kind == "clue":
        hand = game.view(game.player)["players"][game.player]["hand"]
        yield f"#hand button:nth-child({hand.index(choice['clue']) + 1})"
        yield f"#{choice['map']}"
    elif "space" in choice:
        yield space(choice["space"])
        same = ("kind", "amulet", "space")
        rivals = [
            it
            for it in map(game.details, game.legal_actions())
            if all(it.get(key) == choice.get(key) for key in same)
        ]
        yield from [f'#buttons [title="{game.describe(action)}"]'] * (len(rivals) > 1)
    elif not by_amulet:
        yield f"[data-do={kind}]"


def slide(page):
    """Uncover the hand with the mouse."""
    track = page.wait_for_selector("#slide").bounding_box()
    page.hover("[data-do=sit]")
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] - 5, track["y"] + 20, steps=3)
    page.mouse.up()
    page.wait_for_selector("[data-waiting=person]")


def persons_choice(game):
    tired_of_placing = game.placing and len(game.placing.placed) > 1
    return game.legal_actions()[0] if tired_of_placing else game.suggest("scripted")


def play_to_the_end(session, click, waiting_for):
    """Clicks what `scripted` would do, and sees that it was done. Returns the kinds of action."""
    kinds = set()
    while (waiting := waiting_for()) != "nobody":
        assert waiting == "person"
        action = persons_choice(game := session.game)
        kinds.add(game.details(action)["kind"])
        for selector in clicks_for(game, action):
            click(selector)
        waiting_for()
        expected = game.copy()
        expected.apply(action)
        now = session.game
        assert now.record() != game.record()
        assert now.events[: len(expected.events)] == expected.events
    return kinds


def driven(driver):
    """`click` and `waiting_for` in a browser that Selenium drives, with the bots at full speed."""

    def find(selector):
        wait = WebDriverWait(driver, 120, poll_frequency=0.02)
        return wait.until(lambda _: driver.find_element("css selector", selector))

    find(SETTLED)
    find("#pace [value='0']").click()
    return lambda it: find(it).click(), lambda: find(SETTLED).get_attribute("data-waiting")


def join(page, seat, name):
    page.fill("#own-name", name)
    page.click(f"[data-seat='{seat}']")
    page.wait_for_selector("[data-role=seat]")


def play_together(session, phones, before_move=lambda number, phone: None):
    """Each phone clicks what `scripted` would do, to the end. Returns the number of their moves."""
    number = 0
    while not (game := session.game).over:
        phone = phones.get(game.player) or next(iter(phones.values()))
        if game.player not in phones:
            phone.wait_for_timeout(10)
            continue
        phone.wait_for_selector("[data-waiting=person]")
        before_move(number := number + 1, phone)
        revision = phone.wait_for_selector("[data-waiting=person]").get_attribute("data-revision")
        action = game.legal_actions()[0] if game.placing else game.suggest("scripted")
        for selector in clicks_for(game, action):
            phone.click(selector)
        phone.wait_for_selector(f"body:not([data-revision='{revision}'])")
        expected = game.copy()
        expected.apply(action)
        assert session.game.events[: len(expected.events)] == expected.events
    return number
