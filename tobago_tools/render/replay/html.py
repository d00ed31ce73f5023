"""A game as one self-contained page to step through."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any

from tobago_tools.game.events import Event
from tobago_tools.game.positions import Position
from tobago_tools.model.content import Table
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.texts import told
from tobago_tools.model.words import printable
from tobago_tools.render.credit import credit_line, story_of
from tobago_tools.render.page import SHARED, file_text, inline_scripts, script_data
from tobago_tools.render.page.table import Frame, backdrop, frame_after, treasure_faces
from tobago_tools.render.replay.story import Narrator

_PAGE = Path(__file__).parent / "page"
_STYLES = (SHARED / "hexmap/hexmap.css", _PAGE / "page.css", SHARED / "parts/table.css")


def replay_html(
    table: Table,
    events: Sequence[Event],
    positions: Sequence[Position],
    title: str = "",
    words: Phrasebook | None = None,
) -> str:
    """The replay page. `table` is the one that was played on, with every landmark pinned."""
    words = words or english()
    name, credit = told(table.board.name, words), credit_line(table.board.credit, words)
    about = filter(None, (credit, words.say("replay.rules", rules=told(table.rules.name, words))))
    game = {
        "backdrop": backdrop(table.board, words, framed=True)
        | {"treasures": treasure_faces(table.rules, words)},
        "words": words.for_page("story", "table", "replay"),
        "changes": [
            _change(*pair) for pair in pairwise([None, *frames(table, events, positions, words)])
        ],
    }
    own_title = words.say("replay.title", island=name) if name else words.say("replay.untitled")
    return Template(file_text(_PAGE / "page.html")).substitute(
        title=escape(printable(title or own_title)),
        rules=escape(printable(" · ".join(about))),
        tale="".join(
            f"<p>{escape(printable(it))}</p>" for it in story_of(table.board.credit, words)
        ),
        noscript=escape(words.say("replay.needs_script")),
        game=script_data(game),
        style=file_text(*_STYLES),
        scripts=inline_scripts(_PAGE / "page.js"),
    )


def frames(
    table: Table, events: Sequence[Event], positions: Sequence[Position], words: Phrasebook
) -> Iterator[Frame]:
    """A frame for each line of the story, with nothing hidden."""
    narrator, everyone = Narrator(table, words), range(events[0]["players"])
    for line in narrator.whole(events, positions):
        frame = frame_after(line.event, events, positions, narrator, everyone)
        event, winners = events[line.event], []
        if event["event"] == "end":
            frame["mover"], winners = None, [player - 1 for player in event["winners"]]
        yield {**frame, "text": line.text, "winners": winners}


def _change(old: Any, new: Any) -> Any:
    """Only what differs, by key or by index, to keep a long game's page small."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    # Some keys come and go, as the names of special treasures do. One that goes becomes null.
    pairs = ((key, old.get(key), new.get(key)) for key in old | new)
    return {key: _change(was, now) for key, was, now in pairs if was != now}
