"""Uses the editor with the mouse, fingers and keys, on either host."""

import time

from tests.web.sites import downloaded_pack, open_folder


class Designer:
    """Somebody at the editor."""

    def __init__(self, page, address=None):
        self.page = page
        page.set_default_timeout(60_000)
        if address:
            page.goto(address)
        page.wait_for_selector("#hexes polygon")

    def box_of(self, space):
        return self.page.locator(f"#hexes [data-space={space}]").bounding_box()

    def middle_of(self, space):
        box = self.box_of(space)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def point_at(self, space):
        self.page.mouse.move(**self.middle_of(space))

    def touch(self, *moments):
        """Fingers that come down, move and lift. Each moment names the spaces under them."""
        places = [[self.middle_of(space) for space in moment.split()] for moment in moments]
        screen, fingers = self.page.context.new_cdp_session(self.page), 0
        start = (
            time.time()
        )  # the page tells a pinch by its timing, which a busy machine would spoil
        for number, points in enumerate([*places, []]):
            kind = "Move" if len(points) == fingers else "Start" if points else "End"
            event = {
                "type": f"touch{kind}",
                "touchPoints": points,
                "timestamp": start + number / 50,
            }
            screen.send("Input.dispatchTouchEvent", event)
            fingers = len(points)

    def drag(self, first, *others):
        self.point_at(first)
        self.page.mouse.down()
        for space in others:
            self.point_at(space)
        self.page.mouse.up()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, selector, text=""):
        self.page.locator(selector).filter(has_text=text).first.wait_for(state="attached")

    def lit(self, layer):
        shapes = self.page.locator(f"#{layer} polygon")
        return shapes.evaluate_all("shapes => shapes.map(shape => shape.dataset.space)")

    def save(self):
        with self.page.expect_response("**/save"):
            self.press("Control+s")

    def sees_a_change(self):
        self.sees("#file", "not saved yet")

    def sees_no_change(self):
        self.sees("#file-state:text-is('saved')")


class SiteDesigner(Designer):
    """Opens the board's folder on a site that is at `edit/?new`, and saves by downloading it."""

    def __init__(self, page, path):
        super().__init__(page)
        self._path = path
        if path.exists():
            open_folder(page, path.parent)
            self.sees("#file-name", path.name)

    def save(self):
        self.press("Control+s")
        for name, data in downloaded_pack(self.page).items():
            file = self._path if name == "my-island.yaml" else self._path.parent / name
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(data)
        self.page.focus("#map")

    def sees_a_change(self):
        self.sees("#undo:enabled")

    def sees_no_change(self):
        self.sees("#undo:disabled")
