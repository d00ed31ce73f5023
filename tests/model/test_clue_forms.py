"""Every form of clue has all its parts, and means the same to the engine, z3 and the rules."""

import random

import pytest

from tests.naive import NaiveBoard
from tests.random_content import random_clues, random_pinned
from tobago_tools.checks.difficulty import EFFORTS
from tobago_tools.game.clue_masks import MASKS
from tobago_tools.game.masks import Masks
from tobago_tools.model.clues import Form, parse_clue
from tobago_tools.model.clues.wordings import WORDINGS
from tobago_tools.model.phrasebook import english
from tobago_tools.proofs.clue_formulas import FORMULAS
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.render.clues.pictograms import PICTOGRAMS
from tobago_tools.render.paper.lessons import EXAMPLES

PARTS = {
    "grammar": WORDINGS,
    "mask": MASKS,
    "formula": FORMULAS,
    "words": [form for form in Form if f"heading.{form.name.lower()}" in english().sentences],
    "pictogram": PICTOGRAMS,
    "lesson": [form for form in Form if form.name.lower() in EXAMPLES],
    "effort": EFFORTS,
}


@pytest.mark.parametrize("part", PARTS)
def test_no_form_lacks_a_part(part):
    assert set(PARTS[part]) == set(Form)


def test_every_form_reads_back_as_printed():
    clues = random_clues(random.Random(1), 400)
    assert {clue.form for clue in clues} == set(Form)
    assert [parse_clue(str(clue)) for clue in clues] == clues


@pytest.mark.parametrize("seed", range(30))
def test_the_engine_and_z3_agree_with_a_naive_reading(seed):
    chance = random.Random(seed)
    board, clues = random_pinned(chance), random_clues(chance, 60)
    naive, masks, proved = NaiveBoard(board), Masks(board), IslandModel(board).sites(clues)
    for clue in clues:
        expected = naive.sites(str(clue))
        assert list(masks.spaces(masks.of_clue(clue))) == expected, clue
        assert sorted(proved[clue]) == expected, clue
