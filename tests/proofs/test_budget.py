"""z3's `unknown` is a verdict of its own, and ordinary content is far from it."""

import signal
import subprocess
import sys
import time
from itertools import permutations
from random import Random

import pytest

from tests.random_content import random_island
from tests.support import ROOT, run, run_json, write
from tobago_tools import analyze, validate
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import load_table
from tobago_tools.model.board import Board
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.content import Deck, Table
from tobago_tools.proofs import open_dead_ends, solver


@pytest.fixture
def starved(monkeypatch):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", 1)


@pytest.mark.usefixtures("starved")
def test_an_undecided_proof_fails_and_cannot_be_silenced(tmp_path):
    text = (ROOT / "boards" / "pelican.yaml").read_text() + "allow: [undecided]\n"
    result = validate(write(tmp_path, "board.yaml", text), ignore=["undecided"])
    assert not result.ok
    assert {finding.code for finding in result.findings} == {"undecided"}
    assert not result.files[0].proved


@pytest.mark.usefixtures("starved")
def test_solve_says_unknown():
    document = run_json("solve", "pelican", "in jungle", "next to lake")
    assert not document["ok"]
    assert [step["verdict"] for step in document["steps"]] == ["unknown"]
    assert run("analyze", "pelican").exit_code == 1


@pytest.mark.parametrize("board", ["pelican", "heron", "sandpiper"])
def test_ordinary_content_needs_under_a_tenth_of_the_budget(monkeypatch, board):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", solver.RESOURCE_LIMIT // 10)
    assert validate(board, strict=True).ok
    assert any(analyze(board).shortest.values())


def test_a_proof_that_runs_out_names_the_card_and_the_kinds_to_pin(monkeypatch, tmp_path):
    def run_out(model, clue):
        raise solver.UndecidedError

    monkeypatch.setattr("tobago_tools.proofs.cards._suspect_nearby", run_out)
    deck = "deck:\n  extends: standard\n  cards: [closer to statue than hut]\n"
    text = (ROOT / "boards" / "pelican.yaml").read_text() + deck
    (finding,) = validate(write(tmp_path, "board.yaml", text)).findings
    assert (finding.code, finding.location.line) == ("undecided", text.count("\n"))
    assert finding.mend == "pin the statues and huts, or drop 'closer to statue than hut'"


def test_cards_about_the_whole_island_need_a_tenth_of_the_budget_on_a_large_one(monkeypatch):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", solver.RESOURCE_LIMIT // 10)
    kinds = permutations(("hut", "palm", "statue"), 2)
    cards = tuple(parse_clue("closer to {} than {}".format(*pair)) for pair in kinds)
    board = Board(random_island(Random(1), 15, 20, "BBJJLMRS"))
    report = check_table(Table(board, Deck(load_table().value.deck.cards + cards)))
    assert "undecided" not in {finding.code for finding in report.findings}
    assert any("every card can be played" in fact for fact in report.proved)


def test_a_dead_end_that_is_not_proved_the_largest_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(open_dead_ends, "REFINING_STEPS", 1)
    rows = "".join(f"  {letter * 12}\n" for letter in "BBBJJJLLL")
    deck = "deck: {cards: [in beach, in jungle, in sight of hut, not in sight of hut]}\n"
    result = validate(write(tmp_path, "board.yaml", f"map: |\n{rows}{deck}"))
    (finding,) = (each for each in result.findings if each.code == "large-dead-end")
    assert "left undecided" in finding.message
    assert not any("dead end" in fact for fact in result.files[0].proved)


# Forty pigeons in 39 holes, with no budget to speak of: only Ctrl-C ends this.
ENDLESS = """
import sys
from contextlib import nullcontext
from itertools import combinations
from tobago_tools.workers.interrupts import ctrl_c_never_lost
from tobago_tools.proofs.solver import Solver
from tobago_tools.proofs.terms import all_of, any_of, negation
guard = ctrl_c_never_lost() if sys.argv[1] == "command" else nullcontext()
guard.__enter__()
solver = Solver(resource_limit=4_000_000_000)
sits = [[solver.variable() for hole in range(39)] for pigeon in range(40)]
for hole in zip(*sits):
    for pair in combinations(hole, 2):
        solver.require(negation(all_of(pair)))
solver.possible()
print("proving", flush=True)
try:
    solver.possible(all_of(map(any_of, sits)))
except KeyboardInterrupt:
    raise SystemExit(130)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("caller", ["library", "command"])
def test_ctrl_c_stops_a_proof(caller):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [sys.executable, "-c", ENDLESS, caller]
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=hear_ctrl_c) as process:
        try:
            assert process.stdout.readline() == b"proving\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 130
        finally:
            process.kill()
