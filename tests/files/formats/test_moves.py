import re

import pytest

from tests.support import ROOT
from tobago_tools.files.formats.moves import EXAMPLES, NotationError, parse_step, step_text
from tobago_tools.model.clues import STANDARD_VOCABULARY

MANUAL = (ROOT / "docs" / "scripts.md").read_text(encoding="utf-8")
DOCUMENTED = re.findall(r"`((?:1|bots|expect) [^`]+)`", MANUAL)


def reprinted(text):
    return step_text(parse_step(text, STANDARD_VOCABULARY))


@pytest.mark.parametrize("text", DOCUMENTED)
def test_a_documented_step_prints_as_it_is_written(text):
    assert reprinted(text) == text


def test_every_form_is_documented():
    assert set(EXAMPLES) <= set(DOCUMENTED)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Player 2 plays 'On the Beach' on the gray map.", "2 plays in beach on grey"),
        ("p1 drive c3 then d4 by amulet", "1 moves to C3, D4 with an amulet"),
        ("3 exchanges their hand", "3 exchanges"),
        ("1 removes c3 from white with an amulet", "1 removes C3 from white"),
        ("2 pass", "2 passes"),
        ("expect white at D4 and C3", "expect white sites C3, D4"),
        ("expect 1 has no amulets", "expect 1 has 0 amulets"),
        ("expect winners none", "expect winners none"),
    ],
)
def test_looser_wording_is_understood(written, printed):
    assert reprinted(written) == printed


@pytest.mark.parametrize(
    ("written", "cause", "mend"),
    [
        ("1 plays in lake", "not a move", "1 plays next to hut on white"),
        ("1 rases white", "not a move", "1 raises white"),
        ("1 raises whit", "no map 'whit'", "white"),
        ("1 plays nxt to hut on white", "not a clue", "next to hut"),
        ("1 moves to 3C", "not the name of a space", "C4"),
        ("1 raises white finding gold", "not a treasure card", "curse"),
        ("0 stays", "no player 0", "from 1"),
        ("expect end stall", "cannot end", "stalled"),
        ("expect scores lots", "not a number", "numbers"),
        ("hello", "not a move", "player's number"),
    ],
)
def test_a_slip_gets_its_cause_and_mend(written, cause, mend):
    with pytest.raises(NotationError, match=cause) as caught:
        reprinted(written)
    assert mend in caught.value.mend
