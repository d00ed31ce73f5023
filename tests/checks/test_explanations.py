import ast
import re

import pytest

from tests.support import ROOT, run, write
from tobago_tools import validate
from tobago_tools.checks.codes import explanation, known_codes

EXAMPLES = {
    code: example[1]
    for code in known_codes()
    if (example := re.search(r"```yaml\n(.*?)```", explanation(code), re.DOTALL))
}


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_example_earns_its_finding_at_the_stated_severity(tmp_path, code):
    findings = validate(write(tmp_path, "example.yaml", EXAMPLES[code])).findings
    severities = {finding.severity for finding in findings if finding.code == code}
    assert severities == {re.search(r"An? (error|warning|note)", explanation(code))[1]}


@pytest.mark.parametrize("code", known_codes())
def test_explain_shows_an_example_and_a_mend(code):
    output = run("explain", code.upper()).output
    assert output.startswith(f"{code}: ")
    assert "Example:\n\n    " in output
    assert "To mend it" in output


def test_every_code_in_the_source_is_explained():
    makers = {"Finding", "finding", "report", "_report", "_refuse", "ScriptFaultError"}
    used = {
        node.args[0].value
        for path in (ROOT / "tobago_tools").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in makers
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and re.fullmatch("[a-z-]+", str(node.args[0].value))
    }
    assert len(used) > 40
    assert used <= set(known_codes())


def test_the_manual_lists_every_code():
    manual = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")
    assert [code for code in known_codes() if f"`{code}`" not in manual] == []


def test_a_misspelt_code_gets_a_suggestion():
    result = run("explain", "dead-ends")
    assert result.exit_code == 2
    assert "did you mean 'dead-end'?" in result.stderr
