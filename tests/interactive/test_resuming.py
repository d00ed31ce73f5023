"""What resumes is what was there."""

from pathlib import Path

import tobago_tools as tobago
from tests.scripts.games import load_text
from tests.support import write


def known(game):
    return [game.view(seat) for seat in (None, *range(game.players))], game.legal_actions()


def resume_at_every_step(game):
    while not game.over:
        game.apply(game.suggest("scripted"))
        assert known(tobago.new_game(load_text(game.record()))) == known(game)
    return game.events[-1]["reason"]


def test_each_seat_has_seen_the_same_cards_of_a_treasure_made_up_from_discards():
    game = tobago.new_game(Path(__file__).with_name("final-sharing.yaml"))
    assert resume_at_every_step(game) == "deck"


def test_the_last_allowed_turn_is_not_cut_short(tmp_path):
    rules = write(tmp_path, "rules.yaml", "turn_limit: 4\nstart_amulets: [1, 1, 1, 1]\n")
    game = tobago.new_game("sandpiper", seed=1, players=2, rules=rules)
    assert resume_at_every_step(game) == "turn-limit"
