"""Seeded games, to compare within one process and between processes."""

import hashlib

from tests.game.tables import tables
from tobago_tools.bots.match import play_game
from tobago_tools.game.events import Log, json_lines
from tobago_tools.game.setup import PreparedTable

BOTS = ("scripted", "random", "scripted")


def events(seed, bots=BOTS, prepared=None):
    log = Log()
    play_game(prepared or PreparedTable(tables()["swamp"]), seed, bots, log)
    return log.events


def digest():
    return hashlib.sha256(json_lines(events(7) + events(-8)).encode()).hexdigest()
