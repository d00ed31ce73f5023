"""Plays on the page by clicking, as a person would."""

SETTLED = "body:not([data-waiting=''])"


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
