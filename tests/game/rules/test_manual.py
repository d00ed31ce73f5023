import re
from dataclasses import fields
from pathlib import Path

import pytest
import yaml

from tests.scripts.games import load_text
from tests.support import ROOT
from tobago_tools.model.rules import SIMPLE, STANDARD, Rules

MANUAL = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
SETTINGS = [field.name for field in fields(Rules) if field.name != "name"]
TESTS = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_manual_gives_each_settings_values(setting):
    row = re.search(rf"^\| `{setting}` \|(.*?)\|(.*?)\|", MANUAL, re.M)
    for rules, cell in ((STANDARD, row[1]), (SIMPLE, row[2].strip() or row[1])):
        value = yaml.safe_load(cell)
        assert getattr(rules, setting) == (tuple(value) if isinstance(value, list) else value)


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_a_test_named_after_it(setting):
    assert re.search(rf"def test_(setting|option)_{setting}\(", TESTS)


def test_the_manuals_rules_file_loads():
    rules = load_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1]).value
    assert (rules.legs, rules.exchange_is_action, len(rules.gold_cards)) == (2, False, 20)
