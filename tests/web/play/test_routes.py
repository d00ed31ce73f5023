"""The play page's server, on its own loopback port: what is on the wire, and what it refuses."""

from threading import Event

import pytest

from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE, load_text
from tests.support import use_state_folder
from tests.web.client import ask
from tests.web.play.devices import Device, known_to, running, served
from tobago_tools.interactive.session import Session

SECRETS = """
board: pelican
players: 2
seed: {seed}
huts: [B3, K3, H5, D7]
palms: [I3, M7, H9]
statues: {{D5: SE, K7: E, D9: SW}}
cars: [D4, H7]
hands:
  - [in largest lake, next to river, in beach, next to beach, in jungle, next to jungle]
  - [{other_hand}]
clue_pile: [in river, in lake, not in lake, next to palm, next to hut, {pile}]
treasure_deck: [{others_gold}, 3, 3, 4, 2]
moves:
  - 1 plays in largest lake on black
  - 2 stays
  - 1 plays next to river on black
  - 2 stays
  - 2 ends turn
"""


def wire_of(folder, **secrets):
    """All that player 1's page can get, up to a treasure of which both players have seen cards."""
    game = load_text(SECRETS.format(**secrets))
    with served(game, ["you", "you"], record=str(folder / "game.yaml"), force=True) as (client, _):
        client.send("sit")
        for path, body in (("setting", {}), ("screen", {}), ("replay", None), ("record", None)):
            client.call(path, body)
        client.send(
            "move",
            action=next(c for c in client.screen["choices"] if c["kind"] == "raise")["action"],
        )
        client.call("screen", {})
        assert client.screen["view"]["treasure"]["seen"] == [[3, 3, 4], None]
        return client.wire


def test_games_that_differ_only_in_secrets_put_the_same_bytes_on_the_wire(monkeypatch, tmp_path):
    # The first card that is turned up is the same in both; the order of the rest is secret.
    monkeypatch.setattr(
        "tobago_tools.scripts.pins.PinnedLuck.mix",
        lambda luck, _, cards: sorted(sorted(cards, reverse=luck.seed == 1), key=lambda c: c != 4),
    )
    monkeypatch.setattr("tobago_tools.web.play.live._first_version", lambda: 1)
    one = wire_of(tmp_path, seed=1, other_hand="in mountain", pile="not in beach", others_gold="5")
    other = wire_of(
        tmp_path, seed=2, other_hand="in scrubland", pile="not in jungle", others_gold="6"
    )
    assert one == other


@pytest.mark.parametrize("seats", [["scripted", "you"], ["you", "you", "scripted"]])
def test_no_answer_in_a_whole_game_holds_another_seats_cards(tmp_path, seats):
    hand_overs = 0
    with served("pelican", seats, seed=987_654_321, rules=short_rules(tmp_path)) as (client, page):
        while (waiting := client.screen["waiting"]) != "nobody":
            game, text = page.session.game, client.wire[-1]
            seat = client.screen["view"]["seat"]
            dealt_in = game.events and waiting == "person"
            assert seat == game.player if dealt_in else seat in (None, *page.session.people)
            assert seat is None or waiting != "hand-over"
            named = {card for card in game.narrator.cards if f'"{card}"' in text}
            assert named <= known_to(seat, game.events)
            for frame in (client.screen["view"], *client.screen["frames"]):
                seen = frame["treasure"]["seen"] if frame["treasure"] else []
                assert {n for n, cards in enumerate(seen) if cards is not None} <= {seat}
            assert "987654321" not in text
            hand_overs += waiting == "hand-over"
            if waiting == "person":
                client.send("move", action=game.suggest("scripted"))
            else:
                client.send("news" if waiting == "bot" else "sit")
        assert ask(client.address, "record") == (200, page.session.game.record())
    assert bool(hand_overs) == (seats.count("you") > 1)


def test_a_stale_or_doubled_request_is_refused_without_harm():
    with served("pelican", ["you", "you"], seed=1, place_landmarks=False) as (client, page):
        first = {
            "revision": client.screen["revision"],
            "action": client.screen["choices"][0]["action"],
        }
        assert [ask(client.address, "move", first)[0] for _ in range(2)] == [200, 409]
        client.screen, after_one = client.send("screen"), page.session.game.record()
        now = {"revision": client.screen["revision"]}
        for path, body, status in [
            ("move", {**now, "action": 9}, 409),
            ("move", {**now, "action": "8"}, 400),
            ("move", [], 400),
            ("reseat", {"seat": 1, "sitter": "this:Bot"}, 409),
            ("sit", now, 409),
            ("card", {"card": 52}, 409),
            ("new", {**now, "seats": ["you", "this:Bot"]}, 409),
            ("new", {**now, "seats": ["you"]}, 409),
            ("take-back", {"revision": first["revision"]}, 409),
        ]:
            assert ask(client.address, path, body)[0] == status
        assert ask(client.address, "move", {**first, **now}, Origin="null")[0] == 403
        assert page.session.game.record() == after_one
        client.choose("car")
        now = {"revision": client.screen["revision"]}
        assert [ask(client.address, "take-back", now)[0] for _ in range(2)] == [200, 409]
        assert page.session.game.record() == after_one


def test_the_page_is_answered_while_a_bot_thinks_and_its_late_move_is_dropped(monkeypatch):
    thinking, may_finish = Event(), Event()

    def slowly(_, game):
        thinking.set()
        assert may_finish.wait(60)
        return game.legal_actions()[0]

    monkeypatch.setattr(Session, "suggestion", slowly)
    with served("pelican", ["you", "random"], seed=1, place_landmarks=False) as (client, page):
        client.choose("car")
        assert thinking.wait(60)
        client.send("take-back")
        thinking.clear()
        may_finish.set()
        client.choose("car")
        assert thinking.wait(60)  # the second thought begins only once the first is over
        while client.send("screen")["waiting"] == "bot":
            client.send("news")
        assert [event["event"] for event in page.session.game.events].count("setup") == 1
        assert (client.screen["waiting"], page.session.game.state.turns) == ("person", 1)


def test_a_killed_server_loses_no_move_even_without_a_record(tmp_path, monkeypatch):
    use_state_folder(monkeypatch, tmp_path)
    with running("--seats", "you,you") as line:
        client = Device(line())
        client.choose("landmark")
        client.choose("landmark")
    with running("--resume") as line:
        resumed = Device(line()).screen
    assert len(resumed["view"]["landmarks"]["hut"]) == 2
    assert (resumed["view"], resumed["choices"]) == (
        client.screen["view"],
        client.screen["choices"],
    )


def test_a_finished_game_opens_as_a_replay():
    with running("--resume", EXAMPLE) as line:
        assert "A game on Lantern Cay" in ask(line(), "")[1]


def test_the_page_knows_how_to_resume_and_tells_when_a_new_game_leaves_the_record(tmp_path):
    record = str(tmp_path / "game.yaml")
    with served("pelican", ["you", "you"], record=record) as (client, _):
        assert client.screen["resume"] == f"tobago play --resume {record}"
        client.send("new")
        assert client.screen["resume"] == ""
        assert f"The first game stays in {record}" in client.screen["trouble"]
