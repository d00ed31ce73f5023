import pytest

from tobago_tools.files.loading import load_deck
from tobago_tools.model.clues import ClueError, Form, Target, Vocabulary, parse_clue
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.island import STANDARD_TERRAINS, Terrain

BOTH_READINGS = "write 'not in jungle and not in beach' or 'in beach or not in jungle'"


@pytest.mark.parametrize(
    ("wording", "printed"),
    [
        ("Not next to a Hut", "not next to hut"),
        ("on the beach", "in beach"),
        ("within sight of the palm trees", "in sight of palm"),
        ("in the mountains", "in mountain"),
        ("next to the sea", "next to ocean"),
        ("The treasure is not in the biggest lake.", "not in largest lake"),
        ("within three spaces of a statue", "within 3 of statue"),
        ("in the largest mountain range", "in largest mountain"),
        ("next to the largest jungle area", "next to largest jungle"),
        ("on  the\u00a0beaches", "in beach"),
        ("in jungle or beach", "in jungle or in beach"),
        ("in the jungle, a beach or the lake", "in jungle or in beach or in lake"),
        ("neither in jungle nor next to a hut", "not in jungle and not next to hut"),
        ("in neither jungle nor beach", "not in jungle and not in beach"),
        ("in jungle but not next to a hut", "in jungle and not next to hut"),
        ("not in jungle or not in beach", "not in jungle or not in beach"),
        ("on the coast", "next to ocean"),
        ("inland", "not next to ocean"),
        ("not inland", "next to ocean"),
        ("in jungle and on the coast", "in jungle and next to ocean"),
        ("North of all the huts", "north of hut"),
        ("between 2 and 3 steps from a hut", "2 to 3 from hut"),
        ("2-3 from hut", "2 to 3 from hut"),
        ("3 or more from the ocean", "at least 3 from ocean"),
        ("3+ from hut", "at least 3 from hut"),
        ("3 spaces or more from every hut", "at least 3 from hut"),
        ("further than 2 from hut", "at least 3 from hut"),
        ("in a straight line from a hut", "in line with hut"),
        ("at most 2 from hut", "0 to 2 from hut"),
        ("exactly two spaces away from any palm tree", "exactly 2 from palm"),
        ("closer to the ocean than to a hut", "closer to ocean than hut"),
        ("further from a hut than from a palm", "closer to palm than hut"),
        ("next to at least two jungles", "next to at least 2 jungle"),
        ("in line with the smallest lake", "in line with smallest lake"),
        ('in "sea of fire" or swamp', "in sea of fire or in swamp"),
    ],
)
def test_any_ordinary_wording_prints_in_one_form(wording, printed):
    assert str(parse_clue(wording)) == printed


def test_the_standard_deck_has_52_different_cards_that_read_back_as_printed():
    cards = load_deck().value.cards
    assert len(cards) == len(set(cards)) == 52
    assert [parse_clue(str(card)) for card in cards] == list(cards)


def test_a_board_teaches_its_own_plurals():
    words = Vocabulary.of([Terrain("C", "cactus", plural="cacti"), Terrain("W", "marsh")], ["well"])
    read = [
        parse_clue(f"next to the {many}", words).names[0] for many in ("cacti", "marshes", "wells")
    ]
    assert read == ["cactus", "marsh", "well"]


@pytest.mark.parametrize(
    ("wording", "mend"),
    [
        ("nxt to hut", "did you mean 'next to hut'?"),
        ("2 spaces from a hut", "did you mean 'exactly 2 from hut'?"),
        ("surrounded by land", "did you mean 'not next to ocean'?"),
        ("surrounded by jungle", "did you mean 'next to at least 6 jungle'?"),
        *(
            (far_or_invalid, "choose one of the forms that `tobago explain bad-clue` lists")
            for far_or_invalid in ("opposite the lighthouse", "above the sea", "withn 0 of hut")
        ),
        ("outside the jungle", "did you mean 'not in jungle'?"),
        ("above the volcano", "did you mean 'north of volcano'?"),
        (
            "at least 3 from hut or palm",
            "write 'at least 3 from hut and at least 3 from palm' "
            "or 'at least 3 from hut or at least 3 from palm'",
        ),
        (
            "in largest lake or jungle",
            "write its last part in full: 'in jungle' or 'in largest jungle'",
        ),
        ("in site of palm", "did you mean 'in sight of palm'?"),
        ("in largest hut", "did you mean 'in hut'?"),
        ("within 0 of hut", "use 1 to 99"),
        ("next to at least 7 jungle", "use 1 to 6"),
        ("3 to 2 from hut", "did you mean '2 to 3 from hut'?"),
        ("in smallest hut", "did you mean 'in hut'?"),
        ("not in jungle or beach", BOTH_READINGS),
        ("not in jungle or in beach", BOTH_READINGS),
        ("north of a hut", "only the second is a clue: write 'north of hut'"),
        ("in jungle or beach and lake", "use only one of them on a card"),
        ("in jungle, beach, lake or river", "a card holds at most 3"),
        ("closer to hut than hut", "name two different things"),
    ],
)
def test_a_slip_comes_with_its_mend(wording, mend):
    with pytest.raises(ClueError) as caught:
        parse_clue(wording)
    assert caught.value.mend == mend


@pytest.mark.parametrize("wording", ["north of the sea", "not in line with ocean"])
def test_the_ocean_has_no_north_and_no_line(wording):
    with pytest.raises(ClueError, match="every side"):
        parse_clue(wording)


@pytest.mark.parametrize(
    "wording",
    [
        "within 3 of hut - in sight of mountain",
        "next to hut - in swamp",
        "closer to hut than palm - closer to lake than river",
        "in jungle next to hut",
    ],
)
def test_a_name_that_holds_another_clue_is_refused(wording):
    with pytest.raises(ClueError, match="holds a second clue"):
        parse_clue(wording)


def test_the_distance_to_every_hut_is_not_that_to_the_nearest():
    assert parse_clue("exactly 2 from every hut").doubtful


@pytest.mark.parametrize(
    "name", ["sea of fire", "2 huts", "north", "jungle or", "coast", "wreck space", "each hut"]
)
def test_a_name_that_looks_like_grammar_is_doubtful_without_quotes(name):
    clue = parse_clue(f"next to {name}")
    assert clue.doubtful
    assert parse_clue(with_quotes(clue)) == clue
    assert not parse_clue(with_quotes(clue)).doubtful


@pytest.mark.parametrize("name", ["smallest lake", "jungle or beach", "coast", "line with hut"])
def test_a_name_that_the_board_defines_wins_over_the_grammar(name):
    words = Vocabulary.of([*STANDARD_TERRAINS, Terrain("X", name)], ["hut"])
    clue = parse_clue(f"not in {name}", words)
    assert (clue.form, clue.targets, clue.negated) == (Form.IN, (Target(name),), True)
    assert parse_clue(f"in {name} or in lake", words).names == (name, "lake")
    assert parse_clue(with_quotes(clue)) == clue
