import pytest

from tobago_tools.files.loading import load_deck
from tobago_tools.model.clues import ClueError, Vocabulary, parse_clue
from tobago_tools.model.island import Terrain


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
        ("in site of palm", "did you mean 'in sight of palm'?"),
        ("in largest hut", "did you mean 'in hut'?"),
        ("within 0 of hut", "use 1 to 99"),
    ],
)
def test_a_slip_comes_with_its_mend(wording, mend):
    with pytest.raises(ClueError) as caught:
        parse_clue(wording)
    assert caught.value.mend == mend
