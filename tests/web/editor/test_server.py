"""The editor's server, on its own loopback port: its guards, and what it answers."""

import json
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.support import run
from tests.web.client import ask
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.local.editing import serving

PAINT = {"edit": "paint", "terrain": "lake", "spaces": ["A1"]}


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """A server on which every request should come to nothing."""
    draft = Draft(str(tmp_path_factory.mktemp("guarded") / "new.yaml"))
    with serving(draft) as address:
        yield address
    assert not draft.is_changed


def test_it_listens_on_loopback_with_a_new_token_each_run(untouched, cove):
    with serving(Draft(str(cove))) as other:
        assert urlsplit(other).hostname == "127.0.0.1"
        assert urlsplit(other).path != urlsplit(untouched).path
        assert ask(other, "state")[0] == 200
        assert ask(other, urlsplit(untouched).path + "state")[0] == 403


@pytest.mark.parametrize("path", ["/", "/state", "/wrong/state", "/%C3%A9/state", "/main.js"])
def test_nothing_is_served_without_the_token(untouched, path):
    assert ask(untouched, path)[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Origin": None},
    ],
)
def test_an_edit_from_another_host_or_origin_is_refused(untouched, headers):
    assert ask(untouched, "edit", PAINT, **headers)[0] == 403


def test_reading_is_refused_for_another_host_or_origin_too(untouched):
    assert ask(untouched, "state", Origin=None)[0] == 200
    assert ask(untouched, "state", Origin=None, Host="other.example")[0] == 403
    assert ask(untouched, "state", Origin="http://other.example")[0] == 403


def test_only_the_pages_own_files_are_served(untouched):
    assert ask(untouched, "code/web/editor/page/main.js")[0] == 200
    assert ask(untouched, "code/web/handling.py")[0] == 404


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({**PAINT, "spaces": ["nowhere"]}, 400),
        ({**PAINT, "spaces": []}, 400),
        ({**PAINT, "path": "other.yaml"}, 400),
        ([], 400),
        ({**PAINT, "terrain": "lava"}, 409),
        ({"edit": "grow", "sides": {"top": -1}}, 409),
    ],
)
def test_a_bad_request_gets_its_reason(untouched, body, status):
    answer = ask(untouched, "edit", body)
    assert answer[0] == status
    assert json.loads(answer[1])["refused"]


def test_saving_writes_only_the_file_that_was_opened(cove):
    with serving(Draft(str(cove))) as address:
        ask(address, "edit", PAINT)
        assert ask(address, "save", {"path": str(cove.with_name("other.yaml"))})[0] == 200
    assert list(cove.parent.iterdir()) == [cove]
    assert "map: |\n  L " in cove.read_text()


def test_a_game_on_the_draft_goes_on_until_the_draft_changes(cove):
    def game():
        assert ask(address, "begin", {})[0] == 200
        return json.loads(ask(address, "play/screen", {})[1])["begun"]

    with serving(Draft(str(cove))) as address:
        first = game()
        assert game() == first
        ask(address, "edit", {"edit": "add-card", "clue": "north of hut"})
        assert game() != first


def test_a_port_that_is_taken_is_a_plain_error(untouched, cove):
    handler = signal.getsignal(signal.SIGTERM)
    result = run("edit", cove, "--no-browser", "--port", urlsplit(untouched).port)
    assert signal.getsignal(signal.SIGTERM) == handler
    assert result.exit_code == 2
    assert "choose another" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_warns_of_unsaved_work_and_then_prints_it(cove):
    before = cove.read_bytes()
    command = [sys.executable, "-m", "tobago_tools", "edit", cove, "--no-browser"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as editor:
        try:
            ask(editor.stdout.readline().strip(), "edit", PAINT)
            editor.send_signal(signal.SIGINT)
            assert any("Not saved yet" in line for line in editor.stderr)
            editor.send_signal(signal.SIGINT)
            printed, errors = editor.communicate(timeout=60)
        finally:
            editor.kill()
    assert "map: |\n  L " in printed
    assert "Traceback" not in errors
    assert cove.read_bytes() == before


def test_the_work_of_a_killed_editor_is_offered_at_the_next_start(cove):
    command = [sys.executable, "-m", "tobago_tools", "edit", cove, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as editor:
        try:
            ask(editor.stdout.readline().strip(), "edit", PAINT)
        finally:
            editor.kill()
    draft = Draft(str(cove))
    draft.recover()
    assert "map: |\n  L " in draft.copy().text


def test_balance_repaints_no_hex_that_is_kept(cove):
    with serving(Draft(str(cove))) as address:
        spaces = [each["name"] for each in json.loads(ask(address, "state")[1])["hexes"]]
        job = {"job": "balance", "goals": ["spread"], "games": 50, "keep": spaces}
        assert "No hex was found" in ask(address, "job", job)[1]


def test_a_playtest_offers_no_button_that_would_be_refused(cove, tmp_path):
    (tmp_path / "rich.yaml").write_text("start_gold: [40]\n")
    with serving(Draft(str(cove), rules=str(tmp_path / "rich.yaml"))) as address:
        seats, *_ = json.loads(ask(address, "playtest", {"games": 30})[1])["playtest"]["answers"]
    assert (seats["topic"], seats["step"]["action"]) == ("seats", "")
    assert "--rules stands in" in seats["step"]["advice"]


def test_a_playtest_passes_over_what_the_file_allows(cove):
    cove.write_text(cove.read_text() + "huts: [F6, G6]\nallow: [landmarks-too-close]\n")
    with serving(Draft(str(cove))) as address:
        assert ask(address, "playtest", {"games": 30, "players": 2})[0] == 200
