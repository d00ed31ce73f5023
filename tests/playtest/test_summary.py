from dataclasses import replace

import pytest

from tests.playtest.islands import WITH_ISLET
from tests.support import run_json, write
from tobago_tools.files.loading import load_table
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import ContentError
from tobago_tools.playtest.summary import playtest_table


def test_a_table_in_memory_gets_the_playtest_of_the_command():
    summary = playtest_table(load_table().value, seed=2, games=25, players=3)
    document = run_json("playtest", "--seed", 2, "--games", 25, "--players", 3, "--jobs", 1)
    assert [(each.verdict, each.sentence) for each in summary.answers] == [
        (each["verdict"], each["sentence"]) for each in document["summary"]
    ]
    shares = [100 * space["treasure"]["value"] for space in document["spaces"]]
    assert list(summary.heat.values()) == pytest.approx(shares, abs=0.006)


def test_a_finding_that_the_file_allows_does_not_stop_it(tmp_path):
    table = load_table(write(tmp_path, "islet.yaml", WITH_ISLET)).value
    summary = playtest_table(table, seed=1, games=2, allowed=["split-island"])
    assert "no car can drive to L8" in summary.answers[0].sentence


def test_a_table_that_cannot_be_played_is_refused():
    with pytest.raises(ContentError):
        playtest_table(replace(load_table().value, deck=Deck(())), seed=1)
