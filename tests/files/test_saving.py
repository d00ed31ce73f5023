"""The one rule for outputs, through every command that writes, and the lock on edits."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support import ROOT, run, use_state_folder, write
from tobago_tools import load
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.saving.state import locked
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.model.findings import CannotOpenError

PLAYTEST = "playtest own.yaml --games 1 --seed 1 --jobs 1 --no-baseline"
REMADE = [
    f"{PLAYTEST} --csv",
    f"{PLAYTEST} --report",
    "simulate own.yaml --seed 1 --events",
    "render own.yaml --seed 1 -o",
]
CONTENT = [
    "simulate own.yaml --seed 1 --record",
    "deck fit own.yaml --seed 1 -o",
    "board new --from own.yaml",
]


@pytest.fixture(autouse=True)
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = (ROOT / "boards" / "pelican.yaml").read_text()
    write(tmp_path, "own.yaml", f"{board}deck: deck.yaml\nrules: rules.yaml\n")
    write(tmp_path, "deck.yaml", "extends: base.yaml\ncards: []\n")
    write(tmp_path, "base.yaml", "format: tobago-deck/1\nextends: standard\n")
    write(tmp_path, "rules.yaml", "format: tobago-rules/1\nextends: standard\n")


def files():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def name_for(command):
    return "out.svg" if command.startswith("render") else "out"


@pytest.mark.parametrize("command", REMADE + CONTENT)
@pytest.mark.parametrize("source", ["own.yaml", "base.yaml", "rules.yaml"])
def test_no_output_replaces_an_input_under_any_name(command, source):
    os.link(source, name_for(command))
    before = files()
    result = run(*command.split(), f"./{name_for(command)}", "--force")
    assert (result.exit_code, files()) == (2, before)
    assert f"a file that this command reads ({source})" in result.stderr


def test_a_bots_own_source_is_an_input(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    text = "from tobago_tools.bots.scripted import ScriptedBot as Bot\n"
    bot = write(tmp_path, "bot_to_keep.py", text)
    result = run("simulate", "--bots", "bot_to_keep:Bot", "--events", bot, "--force")
    assert (result.exit_code, bot.read_text()) == (2, text)
    assert "a file that this command reads" in result.stderr


@pytest.mark.parametrize("command", REMADE)
def test_our_own_output_is_replaced_until_somebody_changes_it(command):
    out = Path(name_for(command))
    again = [*command.replace("--seed 1", "--seed 2").split(), out]
    run(*command.split(), out)
    first = out.read_bytes()
    assert run(*again).exit_code == 0
    assert out.read_bytes() != first
    out.write_bytes(mine := out.read_bytes() + b",my column")
    assert (run(*again).exit_code, out.read_bytes()) == (2, mine)
    assert run(*again, "--force").exit_code == 0
    assert out.read_bytes() != mine


@pytest.mark.parametrize("command", [CONTENT[0], CONTENT[2]])
def test_content_is_the_users_from_the_start(command):
    assert run(*command.split(), "out").exit_code == 0
    before = files()
    result = run(*command.replace("--seed 1", "--seed 2").split(), "out")
    assert (result.exit_code, files()) == (2, before)


def test_two_outputs_cannot_share_a_file():
    result = run(*PLAYTEST.split(), "--csv", "out", "--report", "./out")
    assert (result.exit_code, "out" in files()) == (2, False)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_set_that_fails_half_way_leaves_all_as_it_was(monkeypatch, step):
    before, real, calls = files(), getattr(os, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == {"fsync": 3, "replace": 3}[step]:
            raise OSError(28, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(os, step, failing)
    with pytest.raises(CannotOpenError, match=r"cannot write deck\.yaml: no space left"):
        write_outputs({"own.yaml": "1", "new/folder/file": "2", "deck.yaml": "3"}, force=True)
    assert files() == before


KILLED_WHILE_SAVING = """
import os, signal, sys
from tobago_tools.files.saving.outputs import write_outputs
real, calls = os.replace, []
def replace(*paths):
    calls.append(real(*paths))
    if len(calls) == 2:
        signal.raise_signal(signal.SIGTERM) if sys.argv[1] == "asked" else os._exit(9)
os.replace = replace
write_outputs({f"set/{name}": "second" for name in "abcd"}, force=False)
"""


@pytest.mark.parametrize("how", ["asked", "outright"])
def test_a_kill_lets_a_set_be_finished_or_the_next_run_mends_it(how):
    def contents():
        return [path.read_text() for path in Path("set").iterdir()]

    write_outputs({f"set/{name}": "first" for name in "abcd"}, force=False)
    command = [sys.executable, "-c", KILLED_WHILE_SAVING, how]
    assert subprocess.run(command, env={**os.environ, "PYTHONPATH": str(ROOT)}).returncode
    assert (contents() == ["second"] * 4) == (how == "asked")
    write_outputs({f"set/{name}": "third" for name in "abcd"}, force=False)
    assert contents() == ["third"] * 4


def test_a_playtest_stopped_before_any_game_keeps_the_earlier_table(monkeypatch):
    run(*PLAYTEST.split(), "--csv", "out")
    before = files()

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tobago_tools.playtest.run.dispatch.play_batch", interrupted)
    result = run(*PLAYTEST.split(), "--csv", "out")
    assert (result.exit_code, files()) == (130, before)
    assert "nothing was saved" in result.stderr


def test_edits_at_once_take_turns_and_leave_no_litter():
    before = set(files())
    cards = [f"within {steps} of lake" for steps in (3, 4, 5)]
    with locked("deck.yaml"):
        command = [sys.executable, "-m", "tobago_tools", "deck", "add", "./deck.yaml"]
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        edits = [subprocess.Popen([*command, card], env=environment) for card in cards]
        with pytest.raises(subprocess.TimeoutExpired):
            edits[0].wait(1.5)
    assert [edit.wait(60) for edit in edits] == [0, 0, 0]
    assert set(cards) <= set(map(str, load("deck.yaml").value.cards))
    assert set(files()) == before


@pytest.mark.parametrize("command", REMADE[:3])
def test_a_script_runs_again_where_no_fingerprint_was_kept(command, tmp_path, monkeypatch):
    def run_with_new_state(seed):
        use_state_folder(monkeypatch, tmp_path / f"state{seed}")
        return run(*command.replace("--seed 1", f"--seed {seed}").split(), "out").exit_code

    assert [run_with_new_state(1), run_with_new_state(2)] == [0, 0]
    ours = Path("out").read_text(encoding="utf-8")
    inside = ours.replace("</h1>", "</h1><p>my note</p>")
    for mine in {ours.replace("\n", ",mine\n"), f"{ours}my note\n", inside} - {ours}:
        Path("out").write_text(mine, encoding="utf-8")
        assert (run_with_new_state(3), Path("out").read_text(encoding="utf-8")) == (2, mine)


@pytest.mark.parametrize("command", [CONTENT[0], CONTENT[2], "deck new", "deck new --empty"])
def test_a_new_file_named_json_is_json(command):
    for name in ("out.json", "out.yaml"):
        assert run(*command.split(), name).exit_code == 0
    assert json.loads(Path("out.json").read_text())["format"].startswith("tobago-")
    as_json, as_yaml = (load(name).value for name in ("out.json", "out.yaml"))
    if command.startswith("simulate"):
        as_json, as_yaml = (run("simulate", name).stdout for name in ("out.json", "out.yaml"))
    assert as_json == as_yaml


@pytest.mark.parametrize("trouble", ["bad home", "no home", "no lock"])
def test_saving_needs_no_state_folder(trouble, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if trouble == "no home":
        monkeypatch.setattr("platformdirs.user_state_path", Mock(side_effect=RuntimeError))
    elif trouble == "bad home":
        use_state_folder(monkeypatch, tmp_path / "own.yaml")
    else:
        monkeypatch.setattr("filelock.FileLock.acquire", Mock(side_effect=OSError(28, "full")))
    for seed in (1, 2):
        assert run("simulate", "--seed", seed, "--events", "out").exit_code == 0
    assert run("deck", "add", "deck.yaml", "in reef").exit_code == 0


@pytest.mark.parametrize(
    ("kind", "work"), [("tiled", "tiled_files"), ("cards", "card_files"), ("tts", "TabletopLayout")]
)
def test_an_interrupted_export_says_that_it_saved_nothing(kind, work, monkeypatch):
    monkeypatch.setattr(f"tobago_tools.api.exporting.{work}", Mock(side_effect=KeyboardInterrupt))
    result = run("export", kind, "own.yaml", "-o", "out.tmx")
    assert (result.exit_code, "Nothing was saved." in result.stderr) == (130, True)


def test_json_keeps_a_statue_without_a_facing_and_a_name_like_a_number():
    text = "name: '007'\nmap: B J L\nstatues:\n  A1:\n  C1: W\ndeck:\n  cards:\n"
    Path("a.yaml").write_text(text)
    Path("a.json").write_text(as_named(Source("a.json", text)).text)
    assert load("a.json").value == load("a.yaml").value
