"""No rule lacks a part. docs/architecture.md says what each part is."""

from dataclasses import fields

import pytest
import yaml

from tests.scripts.games import load_text
from tests.support import ROOT
from tobago_tools import new_game, play
from tobago_tools.files.schemas import schema_text
from tobago_tools.interactive.advice import rules_in_brief
from tobago_tools.model.island import Terrain
from tobago_tools.model.landmarks import Habits
from tobago_tools.model.phrasebook import LANGUAGES, bundled_phrasebook
from tobago_tools.model.treasures import NamedTreasure
from tobago_tools.render.own_rules import clue_rules
from tobago_tools.render.paper.kit.changed_rules import changed_rules
from tobago_tools.web.editor.inventions import KindRequest, TerrainRequest
from tobago_tools.web.editor.own_cards import TreasureRequest

NO_RULES = {"letter", "name", "plural", "colour", "symbol", "picture", "title", "gold"}
TOLD_AT_SETUP = {"blocked", "terrains", "coast", "spacing"}
HOLDERS = {
    "legend": ([it.name for it in fields(Terrain)], "board", TerrainRequest),
    "landmarks": ([it.name for it in fields(Habits)], "board", KindRequest),
    "treasures": (list(NamedTreasure(1, "crown").parts), "rules", TreasureRequest),
}
RULES = [
    (holder, key)
    for holder, (keys, _, _) in HOLDERS.items()
    for key in keys
    if key not in NO_RULES | TOLD_AT_SETUP
]
VALUES = {"legs": 3, "blocks_view": True, "ferry": True, "amulets": 2, "safe": True}
"""For each rule, a value that makes a difference."""
every_rule = pytest.mark.parametrize(("holder", "key"), RULES)


def board(holder=None, key=None):
    """The default island, with that rule or without."""
    text = yaml.safe_load((ROOT / "boards" / "pelican.yaml").read_text())
    things = {"legend": {"name": "jungle"}, "landmarks": {"count": 4}, "treasures": {"gold": 9}}
    if holder:
        things[holder][key] = VALUES[key]
    text["legend"], text["landmarks"] = {"J": things["legend"]}, {"well": things["landmarks"]}
    text["rules"] = {"treasures": {"crown": {**things["treasures"], "copies": 20}}, "curses": 9}
    text["deck"] = {
        "extends": "standard",
        "cards": [{"clue": "in clear line with hut", "copies": 9}],
    }
    return load_text(yaml.safe_dump(text))


@every_rule
def test_a_rule_changes_the_game_and_its_record_replays(holder, key):
    games = [play(board(holder, key), seed=seed) for seed in range(3)]
    assert [it.scores for it in games] != [play(board(), seed=seed).scores for seed in range(3)]
    assert play(load_text(games[0].record())).events == games[0].events


@every_rule
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_is_told_in_the_kit_and_in_play(holder, key, language):
    def told(loaded):
        table, words = loaded.value, bundled_phrasebook(language)
        kit = [*changed_rules(table, words), *clue_rules(table.board, words)]
        return kit, rules_in_brief(new_game(loaded, seed=1, lang=words))

    assert all(new != old for new, old in zip(told(board(holder, key)), told(board()), strict=True))


@every_rule
def test_a_rule_is_in_the_schema_the_editor_and_the_manual(holder, key):
    _, kind, request = HOLDERS[holder]
    assert f'"{key}"' in schema_text(kind)
    assert key in request.model_fields
    assert f"`{key}" in (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
