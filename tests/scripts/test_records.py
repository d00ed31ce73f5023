from pathlib import Path

import pytest

from tests.game.rules.table import MAP
from tests.scripts.games import EXAMPLE, load_text
from tests.support import run, write
from tobago_tools.api.playing import play
from tobago_tools.files import limits
from tobago_tools.game.events import json_lines
from tobago_tools.model.findings import UsageError

FROZEN = Path(__file__).parent / "frozen"


def assert_replays(played):
    loaded = load_text(played.record())
    assert (loaded.value.seed, loaded.value.bots) == (None, ())
    replayed = play(loaded, seed=played.seed + 1)
    assert json_lines(replayed.events) == json_lines(played.events)
    assert (replayed.reason, replayed.bots) == (played.reason, ())


@pytest.mark.parametrize("rules", ["standard", "simple"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("bots", ["scripted", "random"])
def test_a_record_replays_to_identical_events_whatever_the_seed(bots, players, rules):
    assert_replays(play(seed=players, players=players, bots=bots, rules=rules))


def test_a_game_recorded_once_replays_for_ever():
    """Never write these two files again: if this fails, users' records have broken."""
    expected = (FROZEN / "events.jsonl").read_text(encoding="utf-8")
    assert json_lines(play(FROZEN / "game.yaml").events) == expected


def test_a_script_can_be_recorded():
    assert_replays(play(EXAMPLE))


@pytest.mark.parametrize("moves", ["", "1 stays", "1 stays, 1 ends turn", "bots play 20 turns"])
def test_a_script_that_stops_short_can_be_recorded(moves):
    assert_replays(play(load_text(f"board: pelican\nmoves: [{moves}]")))


def test_a_record_keeps_custom_terrains_landmarks_and_names():
    board = """
        name: "Île: #1"
        legend: {W: {name: salt marsh, colour: olive}}
        map: [W W J J, B W L J, B B J J]
        huts: []
        palms: []
        statues: []
        landmarks: {old well: {count: 1}}
        rules: {turn_limit: 40}
        deck:
          cards:
            - {clue: in salt marshes, copies: 7}
            - {clue: within 2 of old well, copies: 7}
            - {clue: next to lake, copies: 7}
    """
    assert_replays(play(load_text(board), seed=3, bots="random"))


def exchanging(hand_size, turns):
    """Nothing makes a longer record: every turn draws a whole hand from a reshuffled pile."""
    head = f"""
board: {{map: {MAP.splitlines()}, huts: [], palms: [], statues: []}}
deck: {{cards: [{{clue: not in sight of largest scrubland, copies: {2 * hand_size + 2}}}]}}
rules: {{hand_size_two_players: {hand_size}, turn_limit: {turns}}}
players: 2
moves:
"""
    return play(load_text(head + "- 1 exchanges\n- 2 exchanges\n" * (turns // 2)))


@pytest.mark.parametrize("hand_size", [6, 60])
def test_a_record_of_2000_turns_stays_within_the_file_limits(hand_size):
    played = exchanging(hand_size, 2000)
    assert (played.turns, played.reason) == (2000, "turn-limit")
    assert len(played.record().encode()) < limits.FILE_BYTES
    assert_replays(played)


def test_a_record_that_could_not_be_read_again_is_refused(monkeypatch):
    played = exchanging(6, 100)
    monkeypatch.setattr(limits, "FILE_BYTES", 2000)
    with pytest.raises(UsageError, match="too long to record"):
        played.record()


SPLIT = """\
map: B J . L M
rules: {landmarks: {hut: 0, palm: 0, statue: 0}}
deck: {cards: [{clue: in beach, copies: 30}, {clue: next to lake, copies: 30}]}
allow: [split-island, failed-expectation]
"""


def test_a_record_keeps_what_its_board_allows_but_checks_its_own_scores(tmp_path):
    played = play(write(tmp_path, "split.yaml", SPLIT), seed=1)
    assert_replays(played)
    record = load_text(played.record())
    assert list(record.allow) == ["split-island"]
    assert play(record).record() == played.record()


def test_a_copy_of_a_board_keeps_what_it_allows(tmp_path):
    run("board", "new", tmp_path / "copy.yaml", "--from", write(tmp_path, "split.yaml", SPLIT))
    assert (
        play(tmp_path / "copy.yaml", seed=1).events == play(tmp_path / "split.yaml", seed=1).events
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_a_record_keeps_blocked_terrain_own_landmarks_and_every_form_of_clue(seed):
    played = play("cormorant", seed=seed)
    assert_replays(played)
    assert load_text(played.record()).value.table.board == played.table.board
