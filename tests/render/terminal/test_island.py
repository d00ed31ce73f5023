"""Islands in the terminal."""

import io
import sys

import pytest

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.phrasebook import bundled_phrasebook
from tobago_tools.render.terminal.island import island_text, print_island

BOARD = Board(
    Island.from_rows([". B J", "S L M"]),
    pinned={"hut": (Hex(0, 1),), "statue": (Hex(1, 1),), "[red]\x1b": (Hex(1, 2),)},
    facings={Hex(1, 1): Direction.NE},
)


class Screen(io.TextIOWrapper):
    def isatty(self):
        return True


def printed(monkeypatch, stream, board=BOARD):
    monkeypatch.setattr(sys, "stdout", stream)
    print_island(board)
    stream.seek(0)
    return stream.read()


@pytest.fixture(autouse=True)
def _colour_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "40")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


def test_the_legend_is_in_the_players_language():
    text = island_text(BOARD, [Hex(0, 2)], words=bundled_phrasebook("de")).plain
    for entry in ("B Strand", "h Hütte: B1", "Statue: B2 mit Blick nach NO", "1 möglicher Fundort"):
        assert entry in text


def test_sites_landmarks_and_facings_read_without_colour():
    assert island_text(BOARD, [Hex(0, 1), Hex(1, 0)]).plain.splitlines() == [
        "    A   B   C",
        "1  .  [Bh] J     1",
        "2   [S ] L↗  Mr  2",
        "B beach   J jungle   L lake   M mountain   S scrubland",
        "h hut: B1   ↗ statue: B2 facing NE   r [red]\\x1b: C2",
        "[ ] 2 sites",
    ]


def test_heat_keeps_the_columns_in_line():
    heat = {Hex(0, 1): 12345, Hex(0, 2): 7, Hex(1, 0): None}
    _, first, second = island_text(BOARD, heat=heat, legend=False).plain.splitlines()
    assert first.split() == ["1", ".", "12345h", "7", "1"]
    assert second.split() == ["2", "-", "L↗", "Mr", "2"]
    assert len(first) == len(second)


def test_colour_is_for_terminals_that_want_it(monkeypatch):
    assert "\x1b[" in printed(monkeypatch, Screen(io.BytesIO(), "utf-8"))
    assert "\x1b" not in printed(monkeypatch, io.StringIO())
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in printed(monkeypatch, Screen(io.BytesIO(), "utf-8"))


def test_a_wide_map_is_not_wrapped(monkeypatch):
    lines = printed(monkeypatch, io.StringIO(), Board(Island(("J" * 60,)))).splitlines()
    assert lines[1].count("J") == 60


def test_a_terminal_without_arrows_gets_letters(monkeypatch):
    text = printed(monkeypatch, io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert " Ls " in text
    assert "B2 facing NE" in text


@pytest.mark.parametrize("heat", [None, {Hex(0, 0): 7}])
def test_a_blocked_hex_is_fenced_in(heat):
    island = Island.from_rows(["BV."], [Terrain("V", "volcano", blocked=True)])
    _, row, key = island_text(Board(island), heat=heat).plain.splitlines()
    assert row.split() == ["1", "7" if heat else "B", "/V/", ".", "1"]
    assert key.endswith("/V/ volcano (blocked)")
