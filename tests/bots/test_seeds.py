"""A seed is one game, everywhere."""

import hashlib
import os
import subprocess
import sys
from functools import partial

from tests.bots.seeded import BOTS, digest, events
from tests.game.tables import tables
from tests.support import ROOT
from tobago_tools.bots.registry import BUILT_IN, bot_maker
from tobago_tools.bots.search import SearchBot
from tobago_tools.game.events import json_lines
from tobago_tools.game.setup import PreparedTable


def test_events_are_the_same_in_another_process_under_any_hash_seed():
    code = "from tests.bots.seeded import digest; print(digest())"
    for hash_seed in ("1", "4242"):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment)
        assert printed.decode().strip() == digest()


def test_earlier_games_from_the_same_prepared_table_leave_no_trace():
    prepared = PreparedTable(tables()["swamp"])
    assert events(1, prepared=prepared) != events(2, prepared=prepared) == events(2)


def test_other_bots_get_the_same_landmarks_and_the_same_deal():
    first, second = events(5, ("random",) * 3)[0], events(5, ("scripted",) * 3)[0]
    assert first.pop("cars") != second.pop("cars")
    assert first == second


def test_one_bot_does_not_draw_from_the_chance_of_another():
    first, second = (events(5, (bot, "random", "random"))[0]["cars"] for bot in BOTS[:2])
    assert first[1:] == second[1:]


def test_a_seed_gives_the_game_it_gave_on_python_3_11_to_3_13(monkeypatch):
    """A change to a bot or to a shuffle changes what users' seeds mean, and so this digest."""
    monkeypatch.setitem(BUILT_IN, "brief", partial(SearchBot, playouts=8))
    played = json_lines(
        events(7, ("brief", "scripted", "random"), PreparedTable(tables()["atoll"]))
    )
    bot_maker.cache_clear()
    assert hashlib.sha256(played.encode()).hexdigest()[:16] == "be0d2c4b986c7585"
