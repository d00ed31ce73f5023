import random
import re

import pytest

from tests.random_content import KINDS, TERRAINS, random_clues
from tobago_tools.model.clues import ClueError, Form, Vocabulary, parse_clue
from tobago_tools.model.island import Terrain
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.render.clues.reading import HeadingReader
from tobago_tools.render.clues.wording import Wording

OWN_TERRAINS, OWN_KINDS = (*TERRAINS, "lava", "salt or sand"), (*KINDS, "moon gate")
VOCABULARY = Vocabulary.of((Terrain("", name) for name in (*OWN_TERRAINS, "volcano")), OWN_KINDS)


def wording(language, **names):
    words = bundled_phrasebook(language).extended(Phrasebook(language, names=names))
    return Wording(words, OWN_TERRAINS, OWN_KINDS)


@pytest.mark.parametrize(
    ("clue", "english", "swedish", "german"),
    [
        ("in jungle", "in the jungle", "i djungeln", "im Dschungel"),
        ("not in beach", "NOT on the beach", "INTE på stranden", "NICHT auf dem Strand"),
        ("next to hut", "next to a hut", "intill en hydda", "neben einer Hütte"),
        ("next to ocean", "next to the ocean", "intill havet", "neben dem Meer"),
        (
            "closer to largest lake than volcano",
            "closer to the largest lake than to a volcano",
            "närmare den största sjön än en vulkan",
            "näher am größten See als an einem Vulkan",
        ),
        (
            "in smallest river or not north of moon gate",
            "in the smallest river OR NOT north of every moon gate",
            "i den minsta floden ELLER INTE norr om alla ”moon gate”",
            "im kleinsten Fluss ODER NICHT nördlich von jedem Feld mit „moon gate“",
        ),
    ],
)
def test_headings(clue, english, swedish, german):
    card = parse_clue(clue, VOCABULARY)
    assert [wording(code).heading(card) for code in LANGUAGES] == [english, swedish, german]


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ("next to beach", "right beside a beach, but not on the beach"),
        ("next to volcano", "right beside a volcano"),
        ("not next to hut", "at least 2 steps from every hut, or else on the same space as one"),
        ("not in sight of ocean", "at least 3 steps from the ocean"),
        ("within 4 of ocean", "1 to 4 steps from the ocean"),
        ("exactly 0 from jungle", "somewhere in the jungle"),
        ("not at least 1 from hut", "on the same space as a hut"),
        ("at least 3 from hut", "3 or more steps from every hut"),
        ("not at least 3 from lake", "in a lake or at most 2 steps from a lake"),
        ("0 to 2 from lake", "in a lake or at most 2 steps from a lake"),
        ("not 0 to 2 from lake", "3 or more steps from every lake"),
        ("next to at least 1 ocean", "right beside the ocean"),
    ],
)
def test_a_meaning_counts_the_right_steps(clue, expected):
    assert wording("en").meaning(parse_clue(clue, VOCABULARY)) == f"The treasure is {expected}."


def some_clues():
    clues = random_clues(random.Random(2), 500, VOCABULARY.targets)
    assert {clue.form for clue in clues} == set(Form)
    return clues


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_whole_sentences_and_reads_back(language):
    words = wording(language)
    reader = HeadingReader(words, VOCABULARY)
    for clue in some_clues():
        assert re.fullmatch(r"[A-ZÅ][^{}|]*\.", words.meaning(clue))
        assert reader.read(words.heading(clue).upper()) == clue


def test_the_grammar_reads_every_english_heading():
    for clue in some_clues():
        assert parse_clue(wording("en").heading(clue), VOCABULARY) == clue


@pytest.mark.parametrize(
    ("text", "fault", "mend"),
    [
        ("neben ein Hütte", "is not the heading", "did you mean 'neben einer Hütte'?"),
        ("in der Wüste", "is not the heading", ""),
        ("genau 500 Schritte vom Meer", "no usable distance", "0 to 99"),
        ("nicht auf dem Strand oder im Dschungel", "two ways", "not in beach and not in jungle"),
        ("neben einer Palme", "'next to moon gate' and of 'next to palm'", "in English"),
    ],
)
def test_a_heading_is_never_guessed_at(text, fault, mend):
    twin = {"moon gate": bundled_phrasebook("de").names["palm"]}
    with pytest.raises(ClueError, match=fault) as raised:
        HeadingReader(wording("de", **twin), VOCABULARY).read(text)
    assert mend in raised.value.mend
