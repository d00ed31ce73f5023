"""An islet that a ferry could reach gets the ferry, and no causeway."""

import pytest

from tests.scripts.games import load_text
from tests.support import ROOT
from tobago_tools.design.fix.search import fix_board
from tobago_tools.game.roads import roads_of

TERN = (ROOT / "boards" / "tern.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("jetties", ["count: 2", "at: [I4]"])
def test_the_ferry_is_made_to_reach_the_islet(jetties):
    table = load_text(TERN.replace("at: [I4, L3]", jetties)).value
    fix = fix_board(table)
    assert (fix.remaining, fix.board.island) == ((), table.board.island)
    assert (len(fix.board.pinned["jetty"]), len(roads_of(fix.board).pieces())) == (2, 1)
