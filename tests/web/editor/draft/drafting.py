"""Short ways to edit a draft and to look at it."""

from tobago_tools.web.editor.requests import EditRequest

SMALL = "map: |\n  . . .\n   . B .\n"


def edit(draft, what, spaces="A1", **details):
    request = EditRequest(edit=what, spaces=spaces.split(), **details)
    return draft.apply(request.made_on, request.stroke)


def paint(draft, spaces, stroke=None):
    edit(draft, "paint", spaces, terrain="jungle", stroke=stroke)


def rows(draft):
    return draft.snapshot().table.board.island.rows


def change(file, old, new):
    """An edit in a text editor."""
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
