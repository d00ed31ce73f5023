import json
import sys
from types import SimpleNamespace

import pytest

from tests.playtest.islands import WITH_ISLET
from tests.support import ROOT, run, run_json, write
from tobago_tools import load, validate
from tobago_tools.design.balance import search
from tobago_tools.design.balance.tweaks import Tweaks

QUICK = ("--seed", 1, "--games", 50, "--jobs", 1)
SHORT = "rules: {gold: {3: 12}, safe_cards: 0, curses: 0%s}  # a short game\n"


def island(folder, keys):
    text = (ROOT / "boards" / "pelican.yaml").read_text()
    return write(folder, "mine.yaml", f"# my notes\n{text}{keys}")


def faults(path):
    return {finding.code for finding in validate(path).findings if finding.severity != "note"}


def test_a_head_start_is_evened_out_in_a_copy_and_any_jobs_agree(tmp_path):
    board, new = island(tmp_path, SHORT % ", start_gold: [20]"), tmp_path / "new.yaml"
    before, flags = board.read_bytes(), ("balance", board, "--for", "seats", "--players", 2, *QUICK)
    document = run_json(*flags, "-o", new)
    assert (document["changed"], document["saved"]) == (["seats"], True)
    assert load(new).value.rules.start_gold == tuple(document["start_gold"])
    assert max(document["start_gold"]) < 6
    assert document["figures"]["seat1.win_rate"]["difference"]["interval"][1] < -0.1
    assert board.read_bytes() == before
    assert "# my notes" in new.read_text()
    assert "# a short game" in new.read_text()
    assert run_json(*flags, "--jobs", 2) == {**document, "path": None, "saved": False}


def test_a_card_that_clogs_hands_is_swapped(tmp_path):
    board = island(tmp_path, "deck: {extends: standard, cards: [{clue: in ocean, copies: 2}]}\n")
    result = run("balance", board, "--for", "cards", *QUICK, "-o", tmp_path / "new.yaml")
    cards = [*map(str, load(tmp_path / "new.yaml").value.deck.cards)]
    assert "Swapped 2 cards: (1) 2 copies of 'in ocean' for '" in result.stdout
    fewer = run_json("balance", board, "--for", "cards", *QUICK, "--changes", 1)
    assert not fewer["swapped"]
    assert fewer["notes"][1].endswith("the limit on changes: 2 copies of 'in ocean'.")
    assert (len(cards), "in ocean" in cards) == (54, False)
    assert (faults(board), faults(tmp_path / "new.yaml")) == ({"unplayable-card"}, set())


def test_few_hexes_are_repainted_and_the_outline_and_the_landmarks_stay(tmp_path):
    board, new, picture = (tmp_path / name for name in ("a.yaml", "b.yaml", "b.svg"))
    run("board", "generate", "--seed", 3, "-o", board)
    run("board", "place", board, "--seed", 1)
    flags = ("--for", "spread", "--changes", 2, *QUICK, "--games", 200, "--picture", picture)
    document = run_json("balance", board, *flags, "-o", new)
    old, now = (load(path).value.board for path in (board, new))
    assert (now.island.spaces, now.pinned) == (old.island.spaces, old.pinned)
    changed = {str(at) for at, _ in now.island.letters.items() - old.island.letters.items()}
    assert changed == {each["space"] for each in document["repainted"]}
    assert 1 <= len(changed) <= 2
    assert document["figures"]["spread"]["difference"]["interval"][0] > 0
    assert faults(new) <= faults(board)
    assert picture.read_text().count('stroke="#ff4fa0"') == 2 * len(changed)


def test_kept_hexes_are_not_repainted():
    flags = ("balance", "pelican", "--for", "spread", "--changes", 1, *QUICK, "--games", 400)
    [free] = run_json(*flags)["repainted"]
    kept = run_json(*flags, "--keep", f"A1:B2,{free['space']}")["repainted"]
    assert free["space"] not in [each["space"] for each in kept]


def test_an_island_with_its_own_rules_keeps_them_and_is_balanced_for_five(tmp_path):
    text = (ROOT / "boards" / "tern.yaml").read_text(encoding="utf-8")
    text = text.replace("regions:\n", "regions:\n  Old Wood: [E1:G3]\n")
    text = text.replace(
        "    - in marsh\n", "    - in marsh\n    - {clue: in ocean, title: Adrift}\n"
    )
    board, new = write(tmp_path, "a.yaml", f"{text}  start_gold: [20]\n"), tmp_path / "b.yaml"
    flags = ("--players", 5, "--changes", 2, "--keep", "old wood,L2", *QUICK, "--games", 200)
    document = run_json("balance", board, *flags, "-o", new)
    old, now = (load(path).value for path in (board, new))
    assert (document["changed"], len(now.rules.start_gold)) == (["spread", "cards", "seats"], 5)
    assert (now.board.island.regions, now.board.pinned) == (
        old.board.island.regions,
        old.board.pinned,
    )
    assert now.rules.treasures == old.rules.treasures
    kept = {*map(str, old.board.island.region_hexes["old wood"])}
    for each in document["repainted"]:
        assert each["space"] not in kept
        assert not {each["from"], each["to"]} & {"marsh", "mountain"}


def test_a_finding_that_the_board_allows_does_not_stop_it(tmp_path):
    flags = ("--for", "cards", *QUICK)
    assert "not connected" in run("balance", write(tmp_path, "a.yaml", WITH_ISLET), *flags).output
    allowing = write(tmp_path, "b.yaml", f"{WITH_ISLET}allow: [split-island]\n")
    assert run("balance", allowing, *flags).exit_code == 0


def test_if_nothing_helps_nothing_is_written(tmp_path):
    result = run("balance", "pelican", "--for", "cards", *QUICK, "-o", tmp_path / "new.yaml")
    assert (result.exit_code, [*tmp_path.iterdir()]) == (0, [])
    assert "Nothing that was tried helps" in result.stdout


@pytest.mark.parametrize(("answer", "saved"), [(None, True), (True, True), (False, False)])
def test_ctrl_c_offers_the_best_so_far(tmp_path, monkeypatch, answer, saved):
    def stopped(*_):
        yield Tweaks(start_gold=(0, 1, 2, 3))
        raise KeyboardInterrupt

    monkeypatch.setattr(search, "_improvements", stopped)
    keyboard = SimpleNamespace(isatty=lambda: answer is not None)
    monkeypatch.setattr(
        "tobago_tools.cli.balance.sys", SimpleNamespace(stdin=keyboard, exit=sys.exit)
    )
    monkeypatch.setattr("click.confirm", lambda *_, **__: answer)
    result = run("balance", "pelican", *QUICK, "-o", tmp_path / "new.yaml", "--format", "json")
    document = json.loads(result.stdout)
    assert (result.exit_code, document["interrupted"], document["figures"]) == (130, True, {})
    assert document["saved"] == (tmp_path / "new.yaml").exists() == saved


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("frigate",), "board assemble"),
        (("mine.yaml", "-o", "mine.yaml", "--force"), "that this command reads"),
        (("pelican", "-o", "mine.yaml"), "already exists"),
        (("pelican", "-o", "new.png"), "not a picture"),
        (("pelican", "--picture", "new.pdf"), ".svg or .png"),
        (("pelican", "--players", 5), "2, 3 or 4 players"),
        (("pelican", "--keep", "C3,Z99"), "Z99, which is off the map"),
        (("pelican", "--keep", "causeway"), "'causeway' is not a space"),
        (("mine.yaml",), "none of 20 games"),
    ],
)
def test_wrong_usage_is_refused_before_the_search(tmp_path, monkeypatch, flags, said):
    monkeypatch.chdir(tmp_path)
    island(tmp_path, "rules: {turn_limit: 2}\n")
    result = run("balance", *flags, "--games", 100_000, "--jobs", 1)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
