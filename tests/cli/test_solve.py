import json
from pathlib import Path

import pytest

from tests.support import PUBLISHED, ROOT, needs_published, run, run_json, write
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.solver import UndecidedError

EXAMPLES = ROOT / "examples" / "puzzles"
HUNT = EXAMPLES / "first-hunt.yaml"
STRIP = "map: B J J J M L S J\nhuts: [A1]\npalms: []\nstatues: []\n"


@pytest.fixture(autouse=True)
def _beside_a_strip_of_land(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("strip.yaml").write_text(STRIP)


def puzzle(clues, more=""):
    Path("puzzle.yaml").write_text(f"board: strip.yaml\nclues: [{clues}]\n{more}\n")
    return "puzzle.yaml"


def pictures(output):
    return sum(line.split()[:3] == ["A", "B", "C"] for line in output.splitlines())


def test_each_step_has_its_clue_verdict_and_sites():
    report = run_json("solve", "strip.yaml", "In the jungle", "within sight of a Hut")
    assert report["steps"] == [
        {"clue": "in jungle", "verdict": "narrows", "sites": ["B1", "C1", "D1", "H1"]},
        {"clue": "in sight of hut", "verdict": "narrows", "sites": ["B1", "C1"]},
    ]
    assert (report["ok"], report["conflict"], report["seed"]) == (True, [], None)


def test_the_sites_are_drawn_and_several_left_is_no_fault_of_a_chain():
    result = run("solve", "strip.yaml", "in jungle", "in sight of hut")
    assert (result.exit_code, result.stdout.count("[J ]"), pictures(result.stdout)) == (0, 2, 1)


def test_a_chain_ends_at_a_redundant_clue():
    chain = ("solve", "strip.yaml", "in jungle", "not in lake", "next to hut")
    report = run_json(*chain)
    assert [step["verdict"] for step in report["steps"]] == ["narrows", "redundant"]
    assert (report["ok"], report["conflict"], run(*chain).exit_code) == (False, [], 1)


def test_a_contradiction_names_only_the_clues_that_clash():
    chain = ("solve", "strip.yaml", "not in lake", "in jungle", "not next to hut", "in beach")
    assert run_json(*chain)["conflict"] == ["in jungle", "in beach"]
    result = run(*chain)
    assert result.exit_code == 1
    assert "'in beach' contradicts 'in jungle'" in result.stdout
    assert result.stdout.count("[J ]") == 3


def test_a_first_clue_that_is_true_nowhere_is_a_conflict_by_itself():
    assert run_json("solve", "strip.yaml", "in river")["conflict"] == ["in river"]
    assert run("solve", "strip.yaml", "in river").exit_code == 1


def test_an_undecided_step_is_never_a_pass(monkeypatch):
    def undecided(*_):
        raise UndecidedError

    monkeypatch.setattr(IslandModel, "can_lie_outside", undecided)
    assert run_json("solve", "strip.yaml", "in jungle")["steps"][0]["verdict"] == "unknown"
    assert run("solve", "strip.yaml", "in jungle").exit_code == 1


def test_open_landmarks_are_placed_from_the_seed_and_shown():
    chain = ("solve", "pelican", "next to hut", "--seed")
    report, output = run_json(*chain, 7), run(*chain, 7).stdout
    assert report["seed"] == 7
    assert report["landmarks"] != run_json(*chain, 8)["landmarks"]
    assert f"huts: {', '.join(report['landmarks']['hut'])}" in output
    assert "Seed 7 placed" in output


def test_the_rules_decide_how_many_landmarks_are_placed():
    Path("few.yaml").write_text("landmarks: {hut: 1}\n")
    report = run_json("solve", "pelican", "next to hut", "--rules", "few.yaml")
    assert len(report["landmarks"]["hut"]) == 1


@needs_published
def test_each_card_leaves_the_published_sites():
    board = min((PUBLISHED / "setups").glob("*.yaml"))
    cards = json.loads(board.with_suffix(".expected.json").read_text())["cards"]
    assert {clue: run_json("solve", board, clue)["sites"] for clue in cards} == cards


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_walk_through_has_a_picture_per_step_and_ends_on_the_answer(example):
    result, steps = run("solve", example), run_json("solve", example)["steps"]
    answer = example.read_text().split("answer: ")[1].strip()
    assert (result.exit_code, pictures(result.stdout)) == (0, len(steps))
    assert result.stdout.endswith(f"The treasure lies at {answer}.\n")


@pytest.mark.parametrize("allowed", [False, True])
@pytest.mark.parametrize(
    ("clues", "answer", "code"),
    [
        ("in jungle", "B1", "ambiguous"),
        ("in jungle, next to hut", "C1", "wrong-answer"),
        ("in jungle, in lake", "B1", "contradiction"),
        ("in jungle, not in lake", "B1", "redundant-clue"),
    ],
)
def test_a_puzzle_that_misses_its_answer_exits_1(clues, answer, code, allowed):
    path = puzzle(clues, f"answer: {answer}\n" + f"allow: [{code}]" * allowed)
    result = run("solve", path)
    assert result.exit_code == 1
    assert f"[{code}]" in result.stdout
    assert "treasure lies" not in result.stdout


def test_a_puzzle_needs_no_stated_answer():
    assert run("solve", puzzle("in jungle, next to hut")).stdout.endswith("lies at B1.\n")


def test_a_hint_gives_one_step_and_nothing_of_the_rest():
    output = run("solve", "--hint", HUNT).stdout
    assert pictures(output) == 1
    assert "'in jungle'" in output
    assert not any(spoiler in output for spoiler in ("next to", "in sight", "treasure lies"))
    assert output.endswith("--hint --after 1\n")


def test_the_hints_in_turn_are_the_walk_through():
    steps = run_json("solve", HUNT)["steps"]
    for done, step in enumerate(steps):
        hint = run_json("solve", HUNT, "--hint", "--after", done)
        assert hint == {"ok": True, "after": done, "steps": [step], "conflict": []}
    assert run("solve", HUNT, "--after", 2).stdout.endswith("lies at D2.\n")


@pytest.mark.parametrize("done", [0, 2])
def test_a_hint_for_a_faulty_puzzle_says_so_without_spoiling_it(done):
    result = run("solve", puzzle("in jungle, in lake, next to hut", "answer: B1"), "--after", done)
    assert result.exit_code == 1
    assert "has a fault" in result.stdout
    assert "in lake" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["strip.yaml"], "some clues"),
        (["strip.yaml", "in", "jungle"], "in quotes"),
        (["strip.yaml", "in jungel"], "did you mean"),
        (["strip.yaml", "in jungle", "--hint"], "needs a puzzle"),
        ([HUNT, "in jungle"], "its own clues"),
        ([HUNT, "--after", 3], "--after 2"),
        (["missing.yaml", "in jungle"], "cannot open"),
    ],
)
def test_wrong_usage_is_explained(arguments, reason):
    result = run("solve", *arguments)
    assert result.exit_code == 2
    assert reason in result.stderr


@pytest.mark.parametrize("clue", ["under a hut", "in jungel", "in largest hut", "jungle"])
def test_every_command_words_a_bad_clue_alike(tmp_path, clue):
    deck = write(tmp_path, "deck.yaml", "cards: [in lake]")
    results = [
        run("solve", "pelican", clue),
        run("render", "pelican", "--clue", clue),
        run("deck", "add", deck, clue, "--board", "pelican"),
    ]
    assert {(each.exit_code, each.stderr) for each in results} == {(2, results[0].stderr)}


def test_analyze_leads_with_the_gist_and_keeps_contradictions_for_full():
    brief, full = (run("analyze", "sandpiper", *flags).stdout for flags in ((), ("--full",)))
    assert "spaces can be singled out" in brief.splitlines()[1]
    assert "no space fits both" not in brief
    assert "no space fits both" in full


def test_analyze_says_proved_only_of_the_chains_that_z3_proved(monkeypatch):
    assert run_json("analyze", "sandpiper")["unproved"] == []
    monkeypatch.setattr("tobago_tools.proofs.shortest.STEPS_A_QUESTION", 1)
    space = run_json("analyze", "sandpiper")["unproved"][0]
    text = run("analyze", "sandpiper").stdout
    assert f"  {space}* " in text
    assert "proved shortest." not in text
