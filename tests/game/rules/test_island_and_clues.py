from collections import Counter
from itertools import combinations

import pytest

from tests.game.rules.table import MAP, events, play, refusal, refuses_last
from tobago_tools.files.loading import load_deck
from tobago_tools.model.hexes import parse_space

TIED = {"map": "J J B J J\n B B L B B\n"}
ROOMY = {"map": ("J J J J J J J J J J J L\n" + "J J J J J J J J J J J J\n" * 9)}
OPEN = {"huts": None, "palms": None, "statues": None}


def leaves(clue, sites, **keys):
    play(f"expect white sites {sites}", pile=[clue, "in lake"], **keys)


def test_cars_drive_on_all_six_terrains():
    played = play("1 moves to D3, E3, E2\n2 moves to A3, B3, C3\nexpect 1 on E2\nexpect 2 on C3")
    assert len(events(played, "move")) == 2


def test_treasure_can_lie_in_a_lake():
    assert events(play("1 raises white"), "raise")[0]["space"] == "C3"


def test_the_ocean_is_not_a_space():
    refuses_last("1 moves to D3, D5, E5", "E5")


def test_an_area_is_a_connected_group_of_one_terrain():
    refuses_last("1 moves to F4", "leg", cars=["D1", "A1"])


def test_the_largest_area_has_most_spaces():
    leaves("in largest jungle", "D1 E1 F1 D2 E2")


def test_a_tie_for_largest_is_a_fault_where_a_card_names_it():
    finding = refusal(pile=["in largest jungle", "in lake"], board=TIED, cars=["A1", "A1"])
    assert "largest jungle" in finding.message


def test_a_tie_that_no_card_names_is_no_fault():
    leaves("in jungle", "A1 B1 D1 E1", board=TIED, cars=["A1", "A1"])


def test_option_tied_areas_all_count():
    rules = {"tied_areas_all_count": True}
    leaves("in largest jungle", "A1 B1 D1 E1", board=TIED, cars=["A1", "A1"], rules=rules)


def test_ocean_does_not_block_distance():
    bay = {"map": "L . B\n B B B\n"}
    leaves("in sight of lake", "C1 A2 B2", board=bay, cars=["A1", "A1"])


def test_a_coast_space_has_ocean_next_to_it():
    leaves("not next to ocean", "B2 C2 D2 E2 B3 C3 D3 E3 B4 C4")


def placed(seed, **keys):
    setup = play(board={**ROOMY, **OPEN}, seed=seed, **keys).events[0]
    return {kind: [parse_space(at) for at in setup[kind]] for kind in OPEN}


def test_there_are_four_huts_three_palms_and_three_statues():
    assert [len(places) for places in placed(1).values()] == [4, 3, 3]


def test_setting_landmarks():
    rules = {"landmarks": {"hut": 1, "palm": 2, "statue": 0}}
    assert [len(places) for places in placed(1, rules=rules).values()] == [1, 2, 0]


def test_one_landmark_a_space():
    assert "C3" in refusal(board={"huts": ["C3"], "palms": ["C3"]}).message


def test_two_landmarks_of_a_kind_are_four_apart():
    play(board={"huts": ["A1", "E1"]})
    assert "D1" in refusal(board={"huts": ["A1", "D1"]}).message


def test_setting_landmark_spacing():
    assert play(board={"huts": ["A1", "C1"]}, rules={"landmark_spacing": 2}).events
    assert "B1" in refusal(board={"huts": ["A1", "B1"]}, rules={"landmark_spacing": 2}).message


def test_no_statue_on_the_coast():
    assert "coast" in refusal(board={"statues": {"D4": "E"}}).message


def test_a_statue_faces_one_of_six_directions():
    assert "six directions" in refusal(board={"statues": {"D3": "N"}}).message


@pytest.mark.parametrize("seed", range(5))
def test_open_landmarks_are_placed_legally_from_the_seed(seed):
    places = placed(seed)
    assert places == placed(seed) != placed(seed + 1)
    assert len({at for spaces in places.values() for at in spaces}) == 10
    assert all(a.distance(b) >= 4 for at in places.values() for a, b in combinations(at, 2))
    assert all(0 < at.row < 9 and 0 < at.column < 11 for at in places["statues"])


def test_a_script_can_pin_open_landmarks():
    setup = play(board={"huts": None, "statues": None}, huts=["B2"], statues={"D3": "NW"}).events[0]
    assert (setup["huts"], setup["statues"]) == (["B2"], {"D3": "NW"})


def test_landmarks_that_cannot_fit_are_an_error_of_the_board():
    assert "statue" in refusal(board={"map": MAP, "statues": None}).message


def test_in_means_distance_zero():
    leaves("in river", "D3 D4 D5")


def test_next_to_means_distance_one_and_never_inside():
    leaves("next to river", "C2 D2 C3 E3 C4 E4 C5")


def test_next_to_a_hut_is_not_on_the_hut():
    leaves("next to hut", "B1 A2", board={"huts": ["A1"]})


def test_in_sight_of_means_distance_one_or_two():
    leaves("in sight of hut", "B1 C1 A2 B2 A3 B3", board={"huts": ["A1"]})


def test_in_sight_of_is_never_inside():
    leaves("in sight of largest jungle", "B1 C1 B2 C2 F2 C3 D3 E3 F3 C4 D4 E4 F4")


def test_within_n_means_distance_one_to_n():
    leaves("within 3 of hut", "B1 C1 D1 A2 B2 C2 A3 B3 C3 A4 B4", board={"huts": ["A1"]})


def test_not_means_exactly_the_other_spaces():
    moves = "1 plays not next to hut on black\nexpect black sites D1 F1 D2 F4"
    keys = {"hands": [["not next to hut"]], "board": {"huts": ["F1"]}}
    play(moves, **keys)


def test_a_missing_target_is_infinitely_far():
    hands = [["not in sight of palm", "next to palm"]]
    refuses_last("1 plays not in sight of palm on brown", "site", hands=hands)
    refuses_last("1 plays next to palm on brown", "site", hands=hands)


def test_sites_are_where_all_clues_are_true():
    play(
        "1 plays next to mountain on black\nexpect black sites F1 D2 E2 F4",
        hands=[["next to mountain"]],
    )


def test_a_clue_must_remove_a_site():
    refuses_last("1 plays not in lake on black", "site")


def test_a_clue_must_leave_a_site():
    refuses_last("1 plays in beach on black", "site", hands=[["in beach"]])


def test_a_map_with_one_site_is_located():
    keys = {"hands": [["not in largest jungle"]], "cars": ["F4", "A1"]}
    refuses_last("1 raises black", "located", **keys)
    play("1 plays not in largest jungle on black\n1 raises black", **keys)


def test_the_standard_deck():
    four = ["beach", "jungle", "mountain", "scrubland"]
    table = [
        ([*four, *(f"largest {name}" for name in four)], ["in", "next to", "not in"]),
        (["lake", "river"], ["in", "next to", "not in", "not next to"]),
        (["largest lake"], ["in", "in sight of", "not in"]),
        (["largest river"], ["in sight of", "not in"]),
        (["ocean"], ["next to", "not next to", "in sight of"]),
        (["hut", "palm", "statue"], ["next to", "not next to", "in sight of", "not in sight of"]),
    ]
    cards = [f"{how} {what}" for whats, hows in table for what in whats for how in hows]
    assert len(cards) == 52
    assert Counter(map(str, load_deck("standard").value.cards)) == Counter(cards)
