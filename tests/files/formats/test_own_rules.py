"""The keys of a designer's own rules and the clues that go with them, as files spell them."""

import pytest

from tests.scripts.games import load_text
from tests.support import run, run_json, write
from tobago_tools import validate
from tobago_tools.model.clues import ClueError, Form, parse_clue
from tobago_tools.model.hexes import space_names
from tobago_tools.model.phrasebook import bundled_phrasebook
from tobago_tools.render.clues.wording import Wording

MAP = "map: |\n  . B B J J\n   . S S J M\n"


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        ("legend:\n  J: {name: jungle, legs: 0}", "wrong-value", 5),
        ("legend:\n  J: {name: jungle, legs: 1.5}", "wrong-value", 5),
        ("legend:\n  J:\n    name: jungle\n    legs: 4", "cars-cannot-move", 7),
        ("legend:\n  V: {name: volcano, blocked: true, legs: 2}", "wrong-value", 5),
        ("legend:\n  X: {name: jungle, legs: 2}", "wrong-value", 5),
        ("landmarks:\n  jetty: {count: 2, ferry: maybe}", "wrong-value", 5),
        ("landmarks:\n  jetty: {count: 1, ferry: true}", "odd-rules", 5),
        ("regions:\n  bay: []", "wrong-value", 5),
        ("regions:\n  bay:\n    - A1\n    - A1:F9", "bad-space", 7),
        ("regions:\n  bay: [north]", "bad-space", 5),
        ("regions:\n  sea: [A1]", "bad-name", 5),
        ("regions:\n  bay: [A1]\n  Bay: [A2]", "duplicate-key", 6),
        ("regions: {bay: [A1]}\ndeck: {cards: [in largest bay]}", "bad-clue", 5),
        ("rules:\n  most_players: 7", "wrong-value", 5),
        ("rules:\n  most_players: 5\n  start_gold: [0, 0, 0, 0, 0, 1]", "wrong-value", 6),
        ("rules:\n  treasures:\n    crown: {gold: -1}", "wrong-value", 6),
        ("rules:\n  treasures:\n    crown: {amulets: 1}", "missing-key", 6),
        ("rules:\n  treasures:\n    crown: 7", "wrong-value", 6),
        ("rules:\n  treasures:\n    Curse: {gold: 1}", "bad-name", 6),
        ("rules:\n  treasures:\n    '12': {gold: 1}", "bad-name", 6),
        ("rules:\n  treasures:\n    crown: {gold: 1, copies: 999}", "too-large", 6),
        ("rules:\n  treasures:\n    crown: {gold: 1, picture: none.png}", "bad-picture", 6),
    ],
)
def test_a_value_that_makes_no_sense_is_found_at_its_line(tmp_path, lines, code, line):
    findings = validate(write(tmp_path, "board.yaml", f"{MAP}{lines}\n")).findings
    assert (code, line) in [(it.code, it.location.line) for it in findings]


@pytest.mark.parametrize("hexes", ["[A1, B1:C2]", "a1, b1 :c2", "[C2:B1, A1, C1]", "A1 B1:C2"])
def test_a_region_is_read_as_people_type_it(hexes):
    island = load_text(f"{MAP}regions:\n  Gull Bay: {hexes}\n").value.board.island
    assert space_names(island.hexes_of("gull bay")) == ["A1", "B1", "C1", "B2", "C2"]


def test_a_region_at_sea_follows_growing_and_survives_cropping(tmp_path):
    path = write(tmp_path, "board.yaml", f"{MAP}regions:\n  bay: [A1, A2]  # shallow\n")
    run("board", "grow", path, "--left", 2)
    assert "bay: [C1, C2]  # shallow" in path.read_text()
    run("board", "crop", path)
    assert "bay: [A1, A2]  # shallow" in path.read_text()


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Between a hut and the palm trees", "between hut and palm"),
        ("between hut and hut", "between two hut"),
        ("between 2 huts and in jungle", "between two hut and in jungle"),
        ("in lake or not between hut and palm", "in lake or not between hut and palm"),
        ("between hut and palm and in lake", "between hut and palm and in lake"),
        ("between 2 and 3 from hut and in lake", "2 to 3 from hut and in lake"),
        (
            "in a clear line with a statue or hut",
            "in clear line with statue or in clear line with hut",
        ),
        ("where three terrains meet", "where 3 terrains meet"),
        ("in an area of 5 or more spaces", "in an area of at least 5"),
        ("in lake and in an area of at most 2", "in lake and in an area of at most 2"),
    ],
)
def test_the_further_forms_in_ordinary_wording(written, printed):
    assert str(parse_clue(written)) == printed


@pytest.mark.parametrize(
    "written",
    [
        "between hut",
        "between two huts and palm",
        "where 8 terrains meet",
        "in an area of at most 0",
    ],
)
def test_a_further_form_that_makes_no_sense_is_refused(written):
    with pytest.raises(ClueError):
        parse_clue(written)


def test_a_card_is_known_by_its_title_but_called_by_its_clue():
    steps = run_json("solve", "tern", "--lang", "de", "am Ufer der Bucht")["steps"]
    assert [step["clue"] for step in steps] == ["next to bay"]


@pytest.mark.parametrize(
    ("title", "flags"), [("on the Shore of the bay", []), ("Vid vikens strand", ["--lang", "sv"])]
)
def test_a_card_can_be_typed_by_its_title(title, flags):
    for command in (["solve", "tern"], ["render", "tern", "--clue"]):
        by_title, by_clue = (run(*command, it, *flags) for it in (title, "next to bay"))
        assert (by_title.exit_code, by_title.output) == (0, by_clue.output)


def test_a_key_of_another_kind_of_file_is_a_wrong_key_among_inline_rules(tmp_path):
    path = write(tmp_path, "board.yaml", f"{MAP}rules:\n  legs: 2\n  players: 6\n")
    (finding,) = (it for it in validate(path).findings if it.location.line == 6)
    assert (finding.code, finding.mend) == ("unknown-key", "did you mean 'most_players'?")


def test_a_misspelt_region_is_said_to_be_no_region():
    assert "not a terrain, a landmark or a region" in run("solve", "tern", "in bey").output


@pytest.mark.parametrize(
    ("lang", "heading"),
    [("en", "next to the old town"), ("sv", "”old town”"), ("de", "neben „old town“")],
)
def test_a_region_that_no_phrasebook_knows_is_worded_in_every_form(lang, heading):
    board = load_text(f"{MAP}regions:\n  old town: [B1]\n").value.board
    wording = Wording.of(board, bundled_phrasebook(lang))
    assert heading in wording.heading(parse_clue("next to old town", board.vocabulary))
    for form in (form for form in Form if form.target_count):
        clue = parse_clue(form.format(X="old town", Y="hut", N=2, M=3), board.vocabulary)
        for each in (clue, clue.opposite):
            assert "old town" in wording.heading(each)
            assert "old town" in wording.meaning(each)
