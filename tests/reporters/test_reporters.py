import json
import os
import sys
from pathlib import Path

import click
import jsonschema
import pytest
from click.testing import CliRunner

from tests.support import outside_tool, run, run_json, write
from tobago_tools.cli.main import tobago

SPLIT = "map: |\n  B B . . J\n   B B . . J\nhuts: []\npalms: []\nstatues: []\n"
HOSTILE = '"\\e[2J[bold]x[/] %0A \\n::error::[a](b) {0} \\u202e": 1\nmap: B B J\n'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "a, b.yaml", SPLIT)
    write(tmp_path, "odd.yaml", HOSTILE)


def test_text_underlines_the_very_hex():
    assert (
        "a, b.yaml:2:11: error[split-island] the land is not connected: no car can drive from the "
        "main island to E1 or E2\n"
        " 2 |   B B . . J\n"
        "   |           ^\n"
        "   = help: join the pieces"
    ) in run("validate", "a, b.yaml").output


def test_the_underline_allows_for_wide_letters(tmp_path):
    write(tmp_path, "wide.yaml", "cards: [in 宝島, nxt]\n")
    assert f"   | {' ' * 17}^^^\n" in run("validate", "wide.yaml").output


def test_json_has_the_promised_fields():
    (found,) = (
        d
        for d in run_json("validate", "a, b.yaml")["diagnostics"]
        if d["line"] == 2 and d["column"] == 11 and d["severity"] == "error"
    )
    promised = {"path": "a, b.yaml", "code": "split-island", "spaces": ["E1", "E2"], "clues": []}
    assert found.items() >= promised.items()
    assert found["message"]


def test_github_annotations_escape_their_properties():
    expected = (
        "::error file=a%2C b.yaml,line=2,col=11,endColumn=12,title=tobago split-island::the land"
    )
    assert expected in run("validate", "a, b.yaml", "--format", "github").output


def test_sarif_fits_its_schema():
    path = outside_tool(os.environ.get("TOBAGO_SARIF_SCHEMA"), "the SARIF 2.1.0 schema")
    schema = json.loads(Path(path).read_text(encoding="utf-8-sig"))
    log = json.loads(run("validate", ".", "--format", "sarif").stdout)
    jsonschema.validate(log, schema)
    log["runs"][0]["results"][0]["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log, schema)


def test_sarif_points_at_rules_and_files():
    (log,) = json.loads(run("validate", ".", "--format", "sarif").stdout)["runs"]
    results = {result["ruleId"]: result for result in log["results"]}
    assert (
        log["tool"]["driver"]["rules"][results["split-island"]["ruleIndex"]]["id"] == "split-island"
    )
    assert (
        results["split-island"]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        == "a%2C%20b.yaml"
    )
    assert r"\[a\](b) {{0}}" in results["unknown-key"]["message"]["text"]


@pytest.mark.parametrize("output_format", ["text", "json", "github", "sarif"])
def test_users_text_stays_text(output_format):
    output = run("validate", "odd.yaml", "--format", output_format).output
    assert "bold" in output
    assert "\x1b" not in output
    assert "\u202e" not in output
    assert "\n::error::" not in output
    assert output_format != "github" or "%250A" in output


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_obeys_no_color_and_pipes(terminal, no_color, coloured):
    result = CliRunner().invoke(
        tobago, ["validate", "odd.yaml"], color=terminal, env={"NO_COLOR": no_color}
    )
    assert (click.unstyle(result.output) != result.output) == coloured


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is not UTF-8")
@pytest.mark.parametrize("output_format", ["text", "json", "github", "sarif"])
def test_an_undecodable_file_name_is_reported(tmp_path, output_format):
    write(tmp_path, os.fsdecode(b"caf\xe9/\x1b[1m.yaml"), SPLIT)
    output = run("validate", ".", "--format", output_format).output
    assert "caf" in output
    assert "\x1b" not in output


def test_annotations_name_files_as_git_does_and_in_utf8(tmp_path):
    write(tmp_path, "öar/ö.yaml", SPLIT)
    for typed in ("./öar/../öar/ö.yaml", str(tmp_path / "öar")):
        result = CliRunner("cp1252").invoke(tobago, ["validate", typed, "--format", "github"])
        assert "::error file=öar/ö.yaml,".encode() in result.stdout_bytes


def test_the_job_summary_lists_every_finding_as_plain_text(tmp_path, monkeypatch):
    summary = write(tmp_path, "summary.md", "Earlier.\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    annotations = run("validate", ".", "--format", "github").stdout.splitlines()[:-1]
    earlier, _, count, *findings = filter(str.strip, summary.read_text().splitlines())
    assert (earlier, count[:16]) == ("Earlier.", "Checked 2 files:")
    assert all(line.startswith("    ") for line in findings)
    assert sum(".yaml:" in line for line in findings) == len(annotations)


def test_sarif_has_what_code_scanning_asks_for(tmp_path):
    def scanned(text):
        write(tmp_path, "scan.yaml", text)
        return json.loads(run("validate", "scan.yaml", "--format", "sarif").stdout)["runs"][0]

    log, shifted = scanned(SPLIT), scanned(f"# A new first line\n{SPLIT}")
    assert all(
        len(rule["fullDescription"]["text"]) <= 1024 for rule in log["tool"]["driver"]["rules"]
    )
    assert all(
        each["locations"][0]["physicalLocation"]["region"]["endLine"] for each in log["results"]
    )
    before, after = (
        [each["partialFingerprints"]["tobagoLineHash/v1"] for each in one["results"]]
        for one in (log, shifted)
    )
    assert before == after
    assert "primaryLocationLineHash" not in str(log)
    assert len(set(before)) == len(before)
    assert "such as [C4, F7]" in str(scanned("map: B\nhuts: {a: b}")["results"])
