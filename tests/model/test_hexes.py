import pytest

from tobago_tools.model.hexes import Direction, Hex, parse_direction, parse_space, space_names


def test_b2_touches_the_six_spaces_of_the_manual():
    assert space_names(parse_space("B2").neighbours()) == ["B1", "C1", "A2", "C2", "B3", "C3"]


def test_directions_run_clockwise_from_east():
    steps = [str(parse_space("B2").step(direction)) for direction in Direction]
    assert steps == ["C2", "C3", "B3", "A2", "B1", "C1"]
    assert Direction.NE.turned() is Direction.E


@pytest.mark.parametrize(("name", "column"), [("A3", 0), ("Z3", 25), ("AA3", 26), ("AAA3", 702)])
def test_spaces_are_named_like_spreadsheet_cells(name, column):
    assert parse_space(name.lower()) == Hex(2, column)
    assert str(Hex(2, column)) == name


@pytest.mark.parametrize("text", ["", "4C", "C", "C0", "C-1", "C4x"])
def test_other_words_are_not_spaces(text):
    with pytest.raises(ValueError, match="not the name of a space"):
        parse_space(text)


@pytest.mark.parametrize("text", ["NE", "ne", "north-east", "North East", "northeast"])
def test_a_direction_can_be_spelt_out(text):
    assert parse_direction(text) is Direction.NE


@pytest.mark.parametrize("start", [Hex(0, 0), Hex(3, 2), Hex(-1, -4)])
def test_distance_counts_steps(start):
    seen, edge = {start}, {start}
    for steps in range(1, 6):
        edge = {place.step(direction) for place in edge for direction in Direction} - seen
        seen |= edge
        assert {start.distance(place) for place in edge} == {steps}
        assert set(start.within(steps)) == seen - {start}
