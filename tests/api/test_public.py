import doctest

import pytest

import tobago_tools as tobago
from tests.support import run, write

FUNCTIONS = [name for name in tobago.__all__ if name.islower()]


@pytest.fixture
def small_deck(tmp_path):
    cards = "[{clue: in jungle, copies: 20}, {clue: next to huts, copies: 20}]"
    return write(tmp_path, "small.yaml", f"name: Small\ncards: {cards}")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_example_in_a_public_docstring_is_true(name):
    (example,) = doctest.DocTestFinder().find(getattr(tobago, name))
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


def test_results_have_public_types():
    loaded, solution = tobago.load("pelican"), tobago.solve("pelican", ["in jungle"])
    assert isinstance(loaded, tobago.Loaded)
    assert isinstance(loaded.value, tobago.Table)
    assert isinstance(solution, tobago.Solution)
    assert isinstance(solution.steps[0].clue, tobago.Clue)
    assert isinstance(solution.sites[0], tobago.Hex)


def test_a_notebook_shows_the_picture_that_render_writes(tmp_path):
    run("render", "pelican", "-o", tmp_path / "pelican.svg")
    written = (tmp_path / "pelican.svg").read_text(encoding="utf-8")
    assert tobago.load("pelican").value.board._repr_svg_() == written.rstrip()


@pytest.mark.parametrize("source", ["pelican", "frigate"])
def test_analyze_takes_a_deck_with_loaded_content(source, small_deck):
    analysis = tobago.analyze(tobago.load(source), deck=small_deck)
    assert list(map(str, analysis.cards)) == ["in jungle", "next to hut"]
    assert analysis == tobago.analyze(source, deck=small_deck)


@pytest.mark.parametrize("puzzle", [False, True])
def test_solve_takes_rules_with_loaded_content(tmp_path, puzzle):
    path = write(tmp_path, "tied.yaml", "map: L J L\nhuts: []\npalms: []\nstatues: []")
    rules = write(tmp_path, "rules.yaml", "tied_areas_all_count: true")
    clues = ["in largest lake"]
    if puzzle:
        path, clues = write(tmp_path, "p.yaml", f"board: tied.yaml\nclues: {clues}"), []
    with pytest.raises(tobago.ContentError):
        tobago.solve(tobago.load(path), clues)
    assert list(map(str, tobago.solve(tobago.load(path), clues, rules=rules).sites)) == ["A1", "C1"]


def test_play_takes_a_deck_and_keeps_the_rules_given_to_load(small_deck):
    game = tobago.play(tobago.load("pelican", rules="simple"), deck=small_deck, seed=1)
    assert (game.table.deck.name, game.table.rules.name) == ("Small", "simple")
    assert game == tobago.play("pelican", rules="simple", deck=small_deck, seed=1)


def test_loaded_rules_are_no_board():
    with pytest.raises(tobago.UsageError, match="is not a board"):
        tobago.analyze(tobago.load("simple"), deck="standard")
