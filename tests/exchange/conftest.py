import pytest

from tests.support import write


@pytest.fixture(scope="session")
def islet(tmp_path_factory):
    """A game small enough to draw quickly, with a name that a spreadsheet would run."""
    text = """
        name: "[b]Islet"
        author: "[i]Ann"
        version: 2
        legend: {W: "=sum"}
        map: |
          B B J J W
           B L J M W
          B L S M M
           R R S S M
        huts: [A1]
        statues: {C2: SW}
        landmarks: {well: {count: 1, terrain: [mountain]}}
        deck:
          cards: [{clue: in jungle, copies: 5}, {clue: next to hut, copies: 4}, 'in "=sum"']
        rules: {landmarks: {palm: 0}, gold: {2: 3, 7: 2}, curses: 1, safe_cards: 4, roses: 9,
                hand_size: 2, hand_size_two_players: 2}
    """
    return write(tmp_path_factory.mktemp("pack"), "islet.yaml", text)
