import copy
import json
import pickle
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import tobago_tools as tobago
from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE, load_text
from tests.support import write
from tobago_tools.model.chance import Stream

# The libraries that read files import `threading` and `socket` whatever we do, so those two are
# made useless. The rest must not even be loaded.
WHOLE_GAME = """
import socket, sys, threading
threading.Thread.start = socket.socket.__init__ = None
import tobago_tools
game = tobago_tools.new_game("cormorant", seed=1, players=2, place_landmarks=True)
while not game.over:
    game.view(0), game.describe(game.legal_actions()[0])
    game.apply(game.suggest("scripted"))
game.record()
print(*sys.modules)
"""


def positions(game, stream=None):
    """The game at each decision: as `scripted` plays it, with now and then any legal action."""
    while not game.over:
        yield game
        strays = stream and not stream.below(4)
        game.apply(stream.choice(game.legal_actions()) if strays else game.suggest("scripted"))
    yield game


def test_a_whole_game_needs_no_thread_socket_or_z3():
    loaded = subprocess.check_output([sys.executable, "-c", WHOLE_GAME], text=True).split()
    unwanted = {"z3", "ssl", "asyncio", "multiprocessing", "concurrent", "pebble", "uvicorn"}
    assert unwanted & set(loaded) == set()
    ours = [name for name in loaded if name.startswith("tobago_tools.")]
    assert "tobago_tools.game.state" in ours
    for name in ours:
        source = Path(find_spec(name).origin).read_text(encoding="utf-8")
        assert not re.search(r"(import|from) (threading|socket)\b", source), name


def test_a_seed_deals_what_it_deals_to_the_bots():
    played, game = tobago.play("pelican", seed=7, players=3), tobago.new_game(seed=7, players=3)
    for car in played.events[0]["cars"]:
        game.apply(next(it for it in game.legal_actions() if game.details(it)["space"] == car))
    assert game.events == played.events[: len(game.events)]
    assert game.events[-1] == {"event": "turn", "player": 1}


@pytest.mark.parametrize(("board", "lang"), [("pelican", "en"), ("cormorant", "de")])
def test_each_legal_action_has_its_own_sentence_and_all_values_are_plain(tmp_path, board, lang):
    rules = short_rules(tmp_path)
    start = tobago.new_game(board, seed=2, players=3, rules=rules, lang=lang, place_landmarks=True)
    for game in positions(start, Stream(2)):
        legal = game.legal_actions()
        assert len(set(map(game.describe, legal))) == len(legal)
        values = [game.view(game.player), [game.details(it) for it in legal[:5]]]
        assert json.loads(json.dumps(values)) == values
    assert start.scores == tuple(start.events[-1]["scores"])


def test_a_record_goes_on_from_the_very_point_in_every_phase():
    seen = set()
    for seed in (1, 2):
        for game in positions(tobago.new_game(seed=seed, players=2, place_landmarks=True)):
            point = (game.phase, game.player, seed, bool(game.placing and game.placing.placed))
            if point in seen:
                continue
            seen.add(point)
            resumed = tobago.new_game(load_text(game.record()), place_landmarks=True)
            assert resumed.record() == game.record()
            assert resumed.events == game.events
            assert resumed.view(game.player) == game.view(game.player)
            assert resumed.legal_actions() == game.legal_actions()
            assert tobago.play(load_text(game.record())).turns == max(game.view(0)["turn"], 1)
        assert tobago.play(load_text(game.record())).events == game.events
    phases = {"landmarks", "cars", "acting", "acted", "driving", "sharing", "restarting", "over"}
    assert {phase for phase, *_ in seen} == phases


def test_a_copy_goes_its_own_way_with_the_same_cards_to_come():
    game = tobago.new_game(seed=3, players=4)
    for _ in range(30):
        game.apply(game.suggest("scripted"))
    before, twin = game.record(), game.copy()
    *_, finished = positions(twin)
    assert game.record() == before
    assert list(positions(game))[-1].record() == finished.record()


@pytest.mark.parametrize("place_landmarks", [False, True])
@pytest.mark.parametrize("action", [9, -1, 10**9, "stay", None, 8.0, True])
def test_an_illegal_action_is_refused_and_changes_nothing(action, place_landmarks):
    game = tobago.new_game(seed=1, place_landmarks=place_landmarks)
    before = game.record()
    for use in (game.apply, game.describe):
        with pytest.raises(tobago.IllegalActionError):
            use(action)
    assert game.record() == before


@pytest.mark.parametrize("moves", [1, 60])
@pytest.mark.parametrize("twin_of", [copy.copy, lambda it: pickle.loads(pickle.dumps(it))])
def test_pythons_own_copies_are_games_of_their_own(twin_of, moves):
    game = tobago.new_game("cormorant", seed=3, players=2, place_landmarks=True)
    for _ in range(moves):
        game.view(0), game.describe(action := game.suggest("scripted"))
        game.apply(action)
    before, twin = game.record(), twin_of(game)
    for event in twin.events:
        event.clear()
    twin.apply(action := twin.suggest("scripted"))
    assert game.record() == before
    game.apply(action)
    assert game.record() == twin.record()


@pytest.mark.parametrize("given", ["2", 2.0, True])
def test_only_a_whole_number_is_a_seed_a_count_or_a_seat(given):
    for name in ("seed", "players"):
        with pytest.raises(tobago.UsageError, match=f"{name} must be a whole number"):
            tobago.new_game(**{name: given})
    with pytest.raises(tobago.UsageError, match="the seats are"):
        tobago.new_game().view(given)


def test_a_record_cut_short_can_take_another_course():
    text = tobago.play(seed=1, players=2, bots="random").record()
    assert "reshuffles:" in text
    game = tobago.new_game(load_text(text[: text.index("  # turn 3")]))
    assert list(positions(game))[-1].events[-1]["reason"] == "deck"


def test_a_finished_file_is_over_and_bad_requests_are_named(tmp_path):
    game = tobago.new_game(EXAMPLE)
    assert (game.over, game.legal_actions(), game.scores) == (True, (), tobago.play(EXAMPLE).scores)
    with pytest.raises(tobago.UsageError, match="the seats are 0 to 1"):
        game.view(2)
    with pytest.raises(tobago.UsageError, match="not 5"):
        tobago.new_game(players=5)
    with pytest.raises(tobago.ContentError, match="the deck has 1 card"):
        tobago.new_game(deck=write(tmp_path, "deck.yaml", "cards: [in lake]"))


@pytest.mark.parametrize(
    ("board", "code"),
    [
        ("map: J J . B\nhuts: []", "split-island"),
        ("map: J B J\nhuts: []", "tie-for-largest"),
        ("map: J J B\nhuts: [A1, B1]", "landmarks-too-close"),
        ("map: J J B\nhuts: [D1]", "landmark-in-ocean"),
        ("map: J J B\nlandmarks: {hut: {at: [A1], terrain: [beach]}}", "wrong-ground"),
    ],
)
def test_a_board_that_bots_may_not_play_is_refused_in_the_same_words(tmp_path, board, code):
    rest = "\npalms: []\nstatues: []\ndeck: {cards: [{clue: in largest jungle, copies: 30}]}\n"
    path, refusals = write(tmp_path, "board.yaml", board + rest), []
    for begin in (tobago.new_game, tobago.play):
        with pytest.raises(tobago.ContentError) as refusal:
            begin(path, players=2)
        refusals.append(refusal.value.findings)
    assert [it.code for it in refusals[0]] == [code]
    assert refusals[0] == refusals[1]
    assert refusals[0][0] in tobago.validate(path).findings
