"""Real boards with known answers. They are not part of the project, so these may be skipped."""

import json
from dataclasses import replace

import pytest

from tests.support import PUBLISHED, needs_published, published_boards, run_json
from tobago_tools import validate
from tobago_tools.checks.reach import LEAST_SHARE_POSSIBLE, WORRYING_DEAD_END
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import load_table
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.findings import Severity
from tobago_tools.proofs import solver

pytestmark = needs_published


@pytest.mark.parametrize("name", ["small", "mixed", "large"])
def test_analyze_matches_brute_force(name):
    expected = json.loads((PUBLISHED / "setups" / f"{name}.expected.json").read_text())
    found = run_json("analyze", PUBLISHED / "setups" / f"{name}.yaml")
    found["shortest_length"] = {at: chain and len(chain) for at, chain in found["shortest"].items()}
    found["dead_ends"].sort()
    assert {key: found[key] for key in expected} == expected


def test_all_32_islands_pass_strict_with_open_landmarks_on_a_tenth_of_the_budget(monkeypatch):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", solver.RESOURCE_LIMIT // 10)
    result = validate(PUBLISHED / "sections.yaml", strict=True)
    assert result.ok
    assert "all 32 islands" in result.files[0].checked[0]


@pytest.mark.parametrize("number", range(32))
def test_200_seeded_placements_stay_clear_of_every_warning(number):
    """The masks screen all 200, and the full check runs on the one that comes off worst."""
    table, board = load_table().value, published_boards()[number]
    placements = []
    for seed in range(200):
        placed = place_landmarks(board, table.rules, seed)
        masks = Masks(placed)
        cards = [masks.of_clue(clue) for clue in table.deck.clues]
        possible, dead_ends = single_out(cards, masks.all)
        assert all(1 < card.bit_count() < masks.all.bit_count() for card in cards)
        assert all(end.bit_count() < WORRYING_DEAD_END for end in dead_ends)
        assert possible.bit_count() >= LEAST_SHARE_POSSIBLE * masks.all.bit_count()
        placements.append((possible.bit_count(), seed, placed))
    report = check_table(replace(table, board=min(placements)[2]))
    assert {finding.severity for finding in report.findings} == {Severity.NOTE}
