"""The bundled islands look like islands, and are sound."""

import pytest

from tests.design.generate.natural import assert_natural
from tests.naive import is_legal
from tests.support import ROOT, run
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import load, load_table
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.clues import Form
from tobago_tools.model.findings import Severity

BOARDS = ("pelican", "sandpiper", "heron", "cormorant")


@pytest.mark.parametrize("name", BOARDS)
def test_a_bundled_island_looks_natural_and_passes_strict_with_open_landmarks(name):
    board = load_table(name).value.board
    assert_natural(board.island)
    assert not board.pinned
    assert run("validate", "--strict", ROOT / "boards" / f"{name}.yaml").exit_code == 0


def test_there_is_a_small_island_a_default_and_one_with_its_own_terrain():
    small, default, own = (load_table(name).value for name in ("sandpiper", None, "heron"))
    assert len(small.board.island.spaces) < 70
    assert len(default.board.island.spaces) == 100
    assert "swamp" in own.board.island.terrain_at.values()
    assert "in swamp" in map(str, own.deck.cards)


def test_two_islands_show_off_what_the_box_lacks():
    table, tern = (load_table(name).value for name in ("cormorant", "tern"))
    assert {it.form for it in table.deck.cards + tern.deck.cards} | {Form.WITHIN} == set(Form)
    assert (len(tern.board.island.land_masses), tern.rules.most_players) == (2, 5)
    assert set(table.board.island.blocked.values()) == {"volcano"}
    for seed in range(20):
        placed = place_landmarks(table.board, table.rules, seed)
        assert is_legal(placed, table.rules)
        assert {placed.island.terrain_at[at] for at in placed.pinned["wreck"]} == {"reef"}
        assert placed.island.coast.issuperset(placed.pinned["lighthouse"])


def test_the_bundled_sections_make_32_different_natural_islands():
    islands = {each.island for each in load("frigate").value.assemblies.values()}
    assert len(islands) == 32
    for island in islands:
        assert_natural(island)


def test_a_sample_of_the_bundled_sections_islands_passes_strict():
    """`.ci/run` validates all 32."""
    sections = load("frigate").value
    for name in ("abc-1", "ABC-2", "aCB-2", "Acb-1"):
        findings = check_table(sections.table(name)).findings
        assert {finding.severity for finding in findings} <= {Severity.NOTE}
