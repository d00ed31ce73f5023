"""A game with friends, on loopback: what each device is sent, may do, and may ask."""

import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE, load_text
from tests.support import run
from tests.web.client import ask
from tests.web.play.devices import Device, guest_of, hosted, known_to, running, served, until
from tobago_tools.api.hosting import open_session
from tobago_tools.model.findings import UsageError
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving
from tobago_tools.web.local.friends import addresses, guests, limits
from tobago_tools.web.local.sockets import MOST_CONNECTIONS

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0]
SECOND_LOOPBACK = "127.0.0.2"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason=f"listens on {SECOND_LOOPBACK}")


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(guests, "_PENALTY_SECONDS", 0)
    monkeypatch.setattr("tobago_tools.web.play.live._FASTEST_AMONG_FRIENDS", 0)


@pytest.fixture
def table():
    """The host's screen, two friends who have their cards, and the page."""
    with served(load_text(OPENING), ["friend", "friend"]) as (host, page):
        yield host, guest_of(host).join(0, "Ada"), guest_of(host).join(1, "Bo"), page


def test_in_a_whole_game_each_device_gets_its_own_secrets_and_language_alone(tmp_path):
    seats, rules = ["friend", "scripted", "friend"], short_rules(tmp_path)
    with served("pelican", seats, seed=987_654_321, rules=rules) as (host, page):
        devices = {0: guest_of(host).join(0, "Ada"), 2: guest_of(host).join(2, "Bo")}
        late = guest_of(host)
        while not page.session.game.over:
            for seat, device in (*devices.items(), (None, late), (None, host)):
                screen, game = device.send("screen"), page.session.game
                named = {card for card in game.narrator.cards if f'"{card}"' in device.wire[-1]}
                assert named <= known_to(seat, game.events)
                for frame in (screen["view"], *screen["frames"]):
                    seen = frame["treasure"]["seen"] if frame["treasure"] else []
                    assert {n for n, cards in enumerate(seen) if cards is not None} <= {seat}
                if screen["choices"]:
                    assert seat == game.player
                    device.send("move", action=game.suggest("scripted"))
        story = late.send("screen", version=-1, languages=["fi", "sv-SE"])["lines"]
        assert any(line["text"].startswith("Ada kör") for line in story)
        assert any(line["text"].startswith("Coco ") for line in story)
        assert host.send("screen")["seed"] == "987654321"
        sent = "".join(text for it in (late, *devices.values()) for text in it.wire)
        keys = [it.headers["Cookie"].partition("=")[2] for it in devices.values()]
        links = [it.address.split("/")[3] for it in (host, late)]
        record = Path(page.session.file.path).read_text(encoding="utf-8")
        assert not [it for it in ("987654321", "tobago-game-", links[0], *keys) if it in sent]
        assert not [it for it in (*links, *keys) if it in record]


def test_a_seed_that_nobody_chose_is_too_long_to_be_found_from_ones_own_cards():
    with served("pelican", ["you", "you"]) as (host, page):
        first = page.session.game.seed
        host.send("new", seats=["friend", "friend"])
        assert min(first, page.session.game.seed) >= 10**14
        assert first != page.session.game.seed


def test_a_key_moves_its_own_seat_and_reaches_nothing_of_the_hosts(table):
    host, ada, bo, page = table
    stay = next(it for it in ada.send("screen")["choices"] if it["kind"] == "stay")["action"]
    before, onlooker = page.session.game, guest_of(host)
    stranger = Device(ada.address, Cookie="tobago-key=made-up")
    for device in (bo, onlooker, stranger, host):
        device.send("screen")
        assert [device.status(path, action=stay) for path in ("move", "hint")] == [409, 409]
    for path in ("sit", "pace", "hurry", "retry", "reseat", "new", "../new"):
        assert ada.status(path) == 404
    for path in ("record", "replay", "code/web/editor/page/main.js", "code/web/play/../pages.py"):
        assert ada.call(path)[0] == 404
    assert "sitters" not in ada.call("setting", {})[1]
    assert ask(ada.address, "move", {}, Origin="http://localhost:1", **ada.headers)[0] == 403
    assert page.session.game is before
    assert ada.status("move", action=stay) == 200


def test_a_seat_goes_to_one_device_under_a_name_that_is_plain_text():
    with served(load_text(OPENING), ["friend", "friend"]) as (host, _):
        ada, other = guest_of(host).join(0, " <b>{player}\\1  Å "), guest_of(host)
        assert ada.join(1, "Twice").screen["view"]["seat"] == 0
        taken = "<B>{player}\\1 å"
        for seat, name in [
            (0, "Bo"),
            (2, "Bo"),
            (1, " "),
            (1, "x" * 21),
            (1, "\u202e"),
            (1, taken),
        ]:
            assert other.status("join", seat=seat, name=name) == 409
        assert "cookie" in ask(ada.address, "join", {"seat": 1, "name": "Bo"})[1]
        ada.choose("stay")
        told = host.send("screen")["lines"][-1]["text"]
        assert told == "<b>{player}\\1 Å leaves the car where it is."


def test_a_freed_seat_is_lost_even_to_a_request_that_was_waiting_and_a_bot_can_have_it(table):
    host, ada, bo, page = table
    assert ada.send("screen")["hand"]
    with ThreadPoolExecutor() as pool:
        news = pool.submit(ada.send, "news")
        time.sleep(0.1)
        host.send("reseat", seat=0, sitter="friend")
    assert (news.result()["role"], news.result()["hand"]) == ("onlooker", [])
    host.send("reseat", seat=0, sitter="random")
    until(lambda: bo.send("screen")["waiting"] == "person")
    assert bo.screen["seats"][0]["title"] == "Robot Pip (easy)"
    assert "seats: [random, friend]" in Path(page.session.file.path).read_text(encoding="utf-8")


def test_taking_back_needs_the_others_leave(table):
    host, ada, bo, page = table
    start = page.session.game.events
    ada.choose("exchange")
    bo.choose("stay")
    after = page.session.game.events
    ada.send("screen")
    assert ada.send("take-back")["plea"]["undecided"] == [1]
    assert guest_of(host).status("leave", agrees=True) == 409
    ada.send("leave", agrees=True)
    host.send("screen")
    host.send("leave", agrees=True)
    assert bo.send("screen")["plea"]["is_asked"]
    bo.send("leave", agrees=False)
    assert ada.send("screen")["is_denied"]
    assert (ada.status("take-back"), page.session.game.events) == (409, after)
    ada.choose("stay")
    for _ in range(2):
        ada.send("screen")
        ada.send("take-back")
        bo.send("screen")
        bo.send("leave", agrees=True)
    assert page.session.game.events == start


def test_bots_move_while_no_page_is_open():
    with hosted(open_session(load_text(OPENING), ["scripted", "friend"])) as (_, page):
        until(lambda: page.session.game.player == 1)


def test_after_a_kill_the_same_links_work_and_no_move_is_lost(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with running("--seats", "friend,you", "--bind", "127.0.0.1") as line:
        lines = [line(), line()]
        ada = Device(lines[1].removeprefix("Friends join at ")).join(0, "Ada")
        ada.choose("landmark")
        before = ada.screen
    with running("--resume") as line:
        assert [line(), line()] == lines
        after = ada.send("news")
    assert (after["view"], after["seats"]) == (before["view"], before["seats"])
    assert (after["is_whole"], after["view"]["seat"]) == (True, 0)


def test_the_editor_s_games_take_a_public_url_and_a_dead_link_speaks_each_language(cove):
    with running(str(cove), "--public-url", "https://example.org/t", name="edit") as line:
        ask(address := line(), "begin", {})
        Device(address + "play/").send("new", seats=["you", "friend"])
        assert line().startswith("Friends join at https://example.org/t/")
        status, text = ask(address, "/t/nogame/")
    assert status == 404
    assert [it.split()[0] for it in text.split("\n\n")] == ["No", "Inget", "Unter"]


def listening(address):
    held = (it for it in psutil.Process().net_connections() if it.status == psutil.CONN_LISTEN)
    return {it.laddr.ip for it in held if it.laddr.port == urlsplit(address).port}


@on_linux
def test_only_a_game_with_a_friend_listens_elsewhere_and_the_editor_stays_out_of_reach(
    cove, monkeypatch, capsys
):
    monkeypatch.setattr(addresses, "own_addresses", lambda: [SECOND_LOOPBACK])
    with serving(Draft(str(cove))) as address:
        ask(address, "begin", {})
        host = Device(address + "play/")
        assert listening(address) == {"127.0.0.1"}
        host.send("new", seats=["you", "friend"])
        ada = guest_of(host).join(1, "Ada")
        assert listening(address) == {"127.0.0.1", SECOND_LOOPBACK}
        said = capsys.readouterr()
        assert said.out == f"Friends join at {ada.address}\n"
        assert "listens beyond this computer" in said.err
        editor = urlsplit(address)
        assert ask(ada.address, editor.path, Host=editor.netloc, Origin=None)[0] == 404
        assert [ada.status(path) for path in ("save", "../save")] == [404, 404]
        host.send("new", seats=["you", "friend", "random"])
        assert ada.send("screen")["view"]["seat"] == 1
        host.send("new", seats=["you", "random"])
        until(lambda: listening(address) == {"127.0.0.1"})


def test_a_guest_past_the_limits_is_refused_and_the_game_goes_on(table, monkeypatch):
    host, ada, bo, _ = table
    monkeypatch.setattr(limits, "WINDOW_SECONDS", 10**9)
    monkeypatch.setattr(limits, "REQUESTS_OF_A_DEVICE", 12)
    monkeypatch.setattr(limits, "REQUESTS_OF_ONLOOKERS_AT_AN_ADDRESS", 20)
    monkeypatch.setattr(limits, "WAITING_ONLOOKERS", 2)
    assert bo.status("join", name="x" * limits.LARGEST_REQUEST) == 413
    version, place = ada.send("screen")["version"], urlsplit(ada.address)
    with ThreadPoolExecutor(3) as pool, ExitStack() as idle:
        waiting = [pool.submit(ask, ada.address, "news", {"version": version}) for _ in range(3)]
        until(lambda: any(it.done() for it in waiting))
        connections = [
            idle.enter_context(socket.create_connection((place.hostname, place.port), 30))
            for _ in range(MOST_CONNECTIONS + 1)
        ]
        assert connections[0].recv(1) == b""
        assert [bo.status("screen") for _ in range(13)][-1] == 429
        assert [ask(ada.address, "screen", {})[0] for _ in range(21)][-1] == 429
        ada.choose("stay")
        assert sorted(it.result()[0] for it in waiting) == [200, 200, 429]
    assert json.loads(host.call("screen", {})[1])["view"]["player"] == 1


def test_the_address_is_the_home_networks(monkeypatch):
    def have(**interfaces):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in interfaces.items()
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    have(lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="10.0.0.7")
    assert addresses.Reach().addresses() == ["10.0.0.7"]
    assert addresses.Reach("0.0.0.0").addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
    proxied = addresses.Reach.checked(None, "HTTPS://Example.org:443/tobago")
    assert (proxied.addresses(), proxied.public_url) == (
        ["127.0.0.1"],
        "https://example.org/tobago/",
    )
    have(lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(UsageError, match="on no network"):
        addresses.Reach().addresses()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--bind", "my laptop"], "--bind takes an address"),
        (["--public-url", "example.org"], "such as https://"),
        (["--public-url", "https://example.org:x/"], "such as https://"),
        (["--terminal"], "--seats you,you"),
    ],
)
def test_a_flag_that_cannot_serve_friends_says_what_would(flags, advice):
    result = run("play", "--seats", "you,friend", "--no-browser", *flags)
    assert (result.exit_code, advice in result.stderr) == (2, True)
