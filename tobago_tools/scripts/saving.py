"""Writes a played game's record and events."""

from dataclasses import replace

from tobago_tools.files.links import relinked_table
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.game.events import json_lines
from tobago_tools.scripts.playing import Played


def save_game(played: Played, record: str | None, events: str | None, force: bool) -> list[str]:
    """Returns the paths that were written."""
    texts = {events: json_lines(played.events)} if events else {}
    if record:
        table = relinked_table(played.table, record)
        texts[record] = as_named(Source(record, replace(played, table=table).record())).text
    write_outputs(texts, force, content=[record] if record else [])
    return list(texts)
