"""A program written against a released version keeps working.

released.json is what released_surface.py printed under the releases. Only ever add to it.
"""

import json
from pathlib import Path

from tests.project.released_surface import surface

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


def test_every_released_name_flag_exit_code_and_field_is_still_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    today = surface()
    lost = {key: set(names.split()) - set(today.get(key, ())) for key, names in RELEASED.items()}
    assert {key: names for key, names in lost.items() if names} == {}
