"""The hook, the action, the schemas and the starter pack, each with the real tool."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
import yaml

from tests.support import ROOT, outside_tool, run, write
from tobago_tools import load, validate
from tobago_tools.design.starter import origin
from tobago_tools.files.kinds import FORMATS
from tobago_tools.files.schemas import json_schema

TOOLS = Path(sys.executable).parent
AUTHOR = {
    f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")
}


def call(folder, program, *arguments, **variables):
    environment = {
        **os.environ,
        **AUTHOR,
        "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
        **variables,
    }
    # Left to itself, Windows would look on our own PATH, and in its system folder first.
    found = outside_tool(shutil.which(program, path=environment["PATH"]), program)
    return subprocess.run(
        [found, *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )


def commit_all(folder):
    for command in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        assert call(folder, "git", *command).returncode == 0


@pytest.fixture
def pack(tmp_path):
    assert run("init", tmp_path / "pack").exit_code == 0
    return tmp_path / "pack"


def break_only_the_deck(pack):
    deck = pack / "clues" / "deck.yaml"
    deck.write_text(deck.read_text() + "  - in volcano\n")
    assert validate(deck, strict=True).ok
    call(pack, "git", "add", ".")


def test_a_new_pack_passes_strict(pack):
    result = validate(pack, strict=True)
    assert (result.ok, len(result.files)) == (True, 4)


def test_init_writes_nothing_if_a_file_is_in_the_way(tmp_path):
    write(tmp_path, "clues/deck.yaml", "mine")
    assert run("init", tmp_path).exit_code == 2
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_a_login_in_the_install_address_stays_out_of_the_pack(monkeypatch):
    class Installed:
        def read_text(self, _):
            return '{"url": "https://me:secret@example.org/tools.git", "vcs_info": {}}'

    monkeypatch.setattr(origin.metadata, "distribution", lambda _: Installed())
    assert origin.installed_from().url == "https://example.org/tools.git"


def test_the_workflow_fetches_the_commit_that_a_clone_was_installed_from(tmp_path, monkeypatch):
    tools, clone, address = tmp_path / "tools", tmp_path / "clone", "https://example.org/tools.git"
    write(tools, "version", "old")
    commit_all(tools)
    call(tmp_path, "git", "clone", tools, clone)
    call(clone, "git", "remote", "set-url", "origin", address)
    write(tools, "version", "new")
    commit_all(tools)
    record = json.dumps({"url": clone.as_uri(), "dir_info": {}})
    installed = SimpleNamespace(read_text=lambda _: record)
    monkeypatch.setattr(origin.metadata, "distribution", lambda _: installed)

    assert run("init", tmp_path / "pack").stderr == ""
    workflow = yaml.safe_load((tmp_path / "pack/.github/workflows/tobago.yml").read_text())
    fetch = workflow["jobs"]["validate"]["steps"][1]
    assert fetch["env"]["URL"] == address
    call(tmp_path / "pack", "bash", "-ec", fetch["run"], **{**fetch["env"], "URL": tools.as_uri()})
    assert (tmp_path / "pack/tools/version").read_text() == "old"
    short = {"URL": tools.as_uri(), "REV": fetch["env"]["REV"][:7]}
    call(tmp_path / "pack/boards", "bash", "-ec", fetch["run"], **short)
    assert (tmp_path / "pack/boards/tools/version").read_text() == "old"


def test_init_says_when_it_knows_no_address_and_keeps_a_gitignore(pack, tmp_path, monkeypatch):
    monkeypatch.setattr(origin, "installed_from", origin.Origin)
    own = write(tmp_path, "own/.gitignore", "mine")
    assert "fill in URL and REV" in run("init", own.parent).stderr
    assert own.read_text() == "mine"
    assert ".venv/" in (pack / ".gitignore").read_text()


def test_the_packs_own_hook_checks_boards_when_only_the_deck_changes(pack, tmp_path):
    commit_all(pack)
    home = str(tmp_path / "cache")
    assert call(pack, "pre-commit", "run", "--all-files", PRE_COMMIT_HOME=home).returncode == 0
    break_only_the_deck(pack)
    result = call(pack, "pre-commit", "run", PRE_COMMIT_HOME=home)
    assert result.returncode == 1
    assert "with boards/island.yaml" in result.stdout
    call(pack, "git", "rm", "--force", "clues/deck.yaml")
    assert call(pack, "pre-commit", "run", PRE_COMMIT_HOME=home).returncode == 1


def test_the_published_hook_runs_when_a_file_is_only_deleted():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"]


def test_pre_commit_installs_the_hook_and_it_checks_boards_when_only_the_deck_changes(
    pack, tmp_path
):
    """This also builds a wheel from a git address, and uses it outside the checkout."""
    tools = tmp_path / "tools"
    for folder in ("tobago_tools", "boards", "clues"):
        shutil.copytree(ROOT / folder, tools / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, tools)
    commit_all(tools)
    commit_all(pack)
    break_only_the_deck(pack)
    result = call(
        pack, "pre-commit", "try-repo", str(tools), PRE_COMMIT_HOME=str(tmp_path / "cache")
    )
    assert result.returncode == 1
    assert "with boards/island.yaml: 'volcano'" in result.stdout, result.stdout + result.stderr


@pytest.mark.parametrize(("deck_is_broken", "status"), [(False, 0), (True, 1)])
def test_the_actions_script_annotates(pack, deck_is_broken, status):
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    if deck_is_broken:
        break_only_the_deck(pack)
    inputs = {
        "PATHS": "boards\nclues puzzles",
        "STRICT": "true",
        "IGNORE": "",
        "RUNNER_TEMP": str(pack),
    }
    result = call(
        pack, "bash", "-eo", "pipefail", "-c", action["runs"]["steps"][-1]["run"], **inputs
    )
    assert result.returncode == status
    assert ("::error file=clues/deck.yaml" in result.stdout) == deck_is_broken
    assert "Checked 4 files" in result.stdout


def test_the_action_fits_githubs_schema():
    result = call(
        ROOT, "check-jsonschema", "--builtin-schema", "vendor.github-actions", "action.yml"
    )
    assert result.returncode == 0, result.stdout


def test_the_workflows_are_actionlint_clean(pack):
    actionlint = outside_tool(shutil.which("actionlint"), "actionlint")
    example = (ROOT / "examples" / "ci" / "tobago.yml").read_text()
    # Only for an action at a local path does actionlint hold the inputs against action.yml.
    local = example.replace("OWNER/tobago-tools@COMMIT", "./tools")
    write(pack, "tools/action.yml", (ROOT / "action.yml").read_text())
    write(pack, ".github/workflows/example.yml", example)
    write(pack, ".github/workflows/local.yml", local)
    commit_all(pack)
    result = call(pack, actionlint)
    assert result.returncode == 0, result.stdout
    write(pack, ".github/workflows/local.yml", local.replace("strict:", "stricter:"))
    assert "stricter" in call(pack, actionlint).stdout


def test_the_schemas_accept_all_our_content(pack):
    kinds = set()
    for folder in (ROOT / "boards", ROOT / "clues", ROOT / "examples", pack):
        for path in folder.rglob("*.yaml"):
            content = yaml.safe_load(path.read_text(encoding="utf-8"))
            if "format" in content:
                kind = content["format"].removeprefix("tobago-").split("/")[0]
                jsonschema.validate(content, json_schema(kind))
                kinds.add(kind)
    assert kinds == set(FORMATS)


@pytest.mark.parametrize(
    "board", [{"map": "B", "hutts": []}, {"name": "No map"}, {"map": "B", "legend": {"W": {}}}]
)
def test_the_schema_refuses_what_the_loader_does(board):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(board, json_schema("board"))


@pytest.mark.parametrize("kind", FORMATS)
def test_the_schema_lets_each_optional_key_be_empty(kind):
    schema = json_schema(kind)
    for shape in (schema, *schema.get("$defs", {}).values()):
        empty = dict.fromkeys(shape["properties"].keys() - set(shape.get("required", ())))
        jsonschema.validate(empty, {**shape, "required": [], "$defs": schema.get("$defs", {})})


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("deck", "extends: standard\ncards:\n"),
        ("rules", "name: 1984\nhouse_rules: [42]\nraiser_adds_rose: 'no'\n"),
        ("board", "map: [[B, 1], [J, 1]]\nlegend: {1: reef}\nstatues: {A1: }\n"),
    ],
)
def test_the_schema_accepts_what_loads(tmp_path, kind, text):
    load(write(tmp_path, "file.yaml", text))
    jsonschema.validate(yaml.safe_load(text), json_schema(kind))
