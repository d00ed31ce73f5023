import json

import pytest

from tests.game.tables import ATOLL, tables
from tests.support import PUBLISHED, needs_published
from tobago_tools.files.loading import load_table
from tobago_tools.game.geometry import bits, geometry_of, nth_bit
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.hexes import Direction, Hex, space_names
from tobago_tools.model.island import Island


@needs_published
@pytest.mark.parametrize("name", ["small", "mixed", "large"])
def test_sites_and_dead_ends_equal_the_published_answers(name):
    table = load_table(PUBLISHED / "setups" / f"{name}.yaml").value
    expected = json.loads((PUBLISHED / "setups" / f"{name}.expected.json").read_text())
    masks = Masks(table.board)
    cards = {str(clue): masks.of_clue(clue) for clue in table.deck.clues}
    assert {clue: space_names(masks.spaces(m)) for clue, m in cards.items()} == expected["cards"]
    possible, dead_ends = single_out(cards.values(), masks.all)
    singled_out = {space for space, length in expected["shortest_length"].items() if length}
    assert set(space_names(masks.spaces(possible))) == singled_out
    assert sorted(space_names(masks.spaces(end)) for end in dead_ends) == expected["dead_ends"]


@pytest.mark.parametrize("reach", [0, 1, 2, 3, 7, 99])
def test_a_disc_is_the_land_within_plain_hex_distance(reach):
    geometry = geometry_of(tables()["standard"].board.island)
    for centre, disc in zip(geometry.hexes, geometry.discs(reach), strict=True):
        assert disc == geometry.mask(at for at in geometry.hexes if centre.distance(at) <= reach)


def test_a_clue_about_something_absent_is_true_nowhere():
    masks = Masks(Board(ATOLL))
    for words in ("next to hut", "in largest swamp", "within 99 of well", "in ocean"):
        assert masks.of_clue(parse_clue(words)) == 0
        assert masks.of_clue(parse_clue(f"not {words}")) == masks.all


def test_nth_bit_counts_like_the_list_of_bits():
    chance = Stream(1)
    for _ in range(50):
        mask = sum({1 << chance.below(200) for _ in range(chance.below(60))})
        assert [nth_bit(mask, n) for n in range(mask.bit_count())] == bits(mask)
        with pytest.raises(IndexError):
            nth_bit(mask, mask.bit_count())


def test_an_amulet_flies_over_a_bay_unless_it_stops_at_the_ocean():
    geometry = geometry_of(Island.from_rows(["BBB.BB."]))
    assert geometry.hexes[geometry.landing(0, Direction.E)] == Hex(0, 5)
    assert geometry.hexes[geometry.landing(0, Direction.E, stop_at_ocean=True)] == Hex(0, 2)
    assert geometry.landing(0, Direction.SE) is None
