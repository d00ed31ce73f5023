"""The tests mirror the package, and share code only through support modules."""

import re

from tests.support import ROOT

TESTS = ROOT / "tests"
# Also matches inside a string, which is how a test gives code to another process.
IMPORTS_A_TEST = re.compile(r"\b(from|import) +[\w.]*\btest_\w|\bfrom +[\w.]+ import .*\btest_\w")


def test_no_test_imports_from_a_test_module():
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in TESTS.rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if IMPORTS_A_TEST.search(line)
    ]
    assert found == []


def test_every_folder_of_tests_is_a_folder_of_the_package():
    folders = {path.parent.relative_to(TESTS).as_posix() for path in TESTS.rglob("test_*.py")}
    unmatched = {folder for folder in folders if not (ROOT / "tobago_tools" / folder).is_dir()}
    assert unmatched == {"project"}  # the project as a whole


def test_safari_is_told_too_what_cannot_be_selected():
    for style in (ROOT / "tobago_tools").rglob("*.css"):
        text = style.read_text(encoding="utf-8")
        assert text.count("user-select") == 2 * text.count("-webkit-user-select"), style
