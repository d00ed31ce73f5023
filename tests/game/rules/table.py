"""A small island and a way to play short scripts on it.

Every expected value in these tests was worked out from the rules and this map:

    A B C D E F
 1  B B B J J J
 2   B S S J J M
 3  B S L R M M
 4   B S S R M J
 5  B B B R . .

Inland are B2 C2 D2 E2 B3 C3 D3 E3 B4 C4; the other 18 spaces are coast.
"""

import pytest
import yaml

from tests.scripts.games import load_text
from tobago_tools.checks.script import play_checked
from tobago_tools.model.findings import ContentError

MAP = "B B B J J J\n B S S J J M\nB S L R M M\n B S S R M J\nB B B R . .\n"
FILLER = "not in lake"


def game_text(moves="", *, hands=(), pile=("in lake", "in jungle"), spare=12, **keys):
    """Unless told otherwise: two players, the first on C3, where white is located at once.

    Hands are filled up with FILLER, `spare` more lie under the pile, and that is the whole deck.
    `board` and `rules` hold what differs from the bare island and from `standard`.
    """
    players, rules = keys.pop("players", 2), keys.pop("rules", {})
    if "curse" in keys.get("treasure_deck", ()):
        rules = {"safe_cards": 0, **rules}
    size = rules.get("hand_size", 4)
    if players == 2:
        size = rules.get("hand_size_two_players", 4 if rules.get("extends") == "simple" else 6)
    seats = [] if hands is None else [*hands, *[()] * players][:players]
    hands = [[*hand, *[FILLER] * size][:size] for hand in seats]
    board = {"map": MAP, "huts": [], "palms": [], "statues": {}, **keys.pop("board", {})}
    pile = [*pile, *[FILLER] * spare]
    cards = [card for hand in hands for card in hand] + pile
    script = {
        "format": "tobago-game/1",
        "board": {key: value for key, value in board.items() if value is not None},
        "deck": {"cards": [{"clue": c, "copies": cards.count(c)} for c in dict.fromkeys(cards)]},
        "rules": {"extends": "standard", **rules},
        "players": players,
        "cars": ["C3", *["A1"] * (players - 1)],
        "hands": hands,
        "clue_pile": pile,
        **keys,
        "moves": [line.strip() for line in moves.splitlines() if line.strip()],
    }
    script = {key: value for key, value in script.items() if value not in (None, [])}
    return yaml.safe_dump(script, sort_keys=False, width=1000)


def play(moves="", **keys):
    """Fails the test if a move is illegal or an `expect` is wrong."""
    return play_checked(load_text(game_text(moves, **keys)))


def refusal(moves="", **keys):
    with pytest.raises(ContentError) as caught:
        play(moves, **keys)
    return caught.value.findings[0]


def refuses_last(moves, rule, **keys):
    """Everything is legal but the last move, and the reason given mentions `rule`."""
    finding = refusal(moves, **keys)
    assert finding.code == "illegal-move"
    assert finding.location.line == len(game_text(moves, **keys).splitlines())
    assert rule in finding.message


def events(played, *kinds):
    return [event for event in played.events if event["event"] in kinds]
