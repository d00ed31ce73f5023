import json
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT, run, run_json, write
from tobago_tools import load, validate

DECK = """
    # cards about the swamp
    format: tobago-deck/1
    extends: standard
    cards:
      - In the Swamps  # wet
      - {clue: next to a swamp or a lake, copies: 2, title: By the swamp}
      - 'not in largest swamp'
      - 2 to 3 from swamp gate
"""
RULES = """
    format: tobago-rules/1
    house_rules:
      - en: A swamp stops a car, and swamps hide the swamp gate.
        sv: Träsk stoppar bilar.
"""


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    heron = yaml.safe_load((ROOT / "boards/heron.yaml").read_text())
    rows = "".join(f"  {row}\n" for row in heron["map"].splitlines())
    (letter,) = heron["legend"]
    board = (
        f"story: Deep in the swamp\nlegend: {{{letter}: swamp}}  # mine\nmap: |\n{rows}"
        "landmarks:\n  swamp gate: {count: 1, terrain: swamp}\n"
        "deck: ../clues/deck.yaml\nrules: ../clues/rules.yaml\n"
    )
    write(tmp_path, "boards/isle.yaml", board)
    write(tmp_path, "clues/deck.yaml", DECK)
    write(tmp_path, "clues/rules.yaml", RULES)
    names = "names:\n  swamp: {article: ett, name: kärr, the: kärret, plural: kärr}\n"
    write(tmp_path, "words/sv.yaml", f"format: tobago-words/1\nextends: sv\n{names}")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_kind_of_file_follows_and_only_the_name_changes(pack):
    run("puzzle", "new", "boards/isle.yaml", "--seed", 1, "--count", 2)
    run("simulate", "boards/isle.yaml", "--seed", 1, "--record", "game.yaml")
    before = contents(pack)
    assert len(run_json("rename", "swamp", "oasis", "--dry-run")["files"]) == len(before) == 7
    assert contents(pack) == before
    still_says = f"still says 'swamp', in {Path('boards/isle.yaml')}"
    assert still_says in run("rename", "Swamps", "oasis").stdout
    deck = (pack / "clues/deck.yaml").read_text()
    for line in ("# cards about the swamp", "In the Oasises  # wet", "next to an oasis or a lake"):
        assert line in deck
    assert "title: By the oasis}\n  - 'not in largest oasis'\n  - 2 to 3 from swamp gate" in deck
    (rule,) = load("clues/rules.yaml").value.house_rules
    assert rule == "An oasis stops a car, and oasises hide the swamp gate."
    assert load("words/sv.yaml").value.name("oasis") == "kärr"
    checked = validate(pack)
    assert checked.ok
    assert "stale-puzzle" not in {finding.code for finding in checked.findings}
    run("rename", "oasis", "swamp")
    assert contents(pack) == before


@pytest.mark.parametrize("new", ["bed and breakfast", "pirate's rest", "no", "x: #1", "沼"])
@pytest.mark.parametrize("old", ["swamp", "swamp gate"])
def test_any_name_that_a_clue_can_hold_is_written_so_that_it_reads_back(pack, old, new):
    before = load("boards/isle.yaml").value.deck.cards
    assert run("rename", old, new).exit_code == 0
    after = load("boards/isle.yaml").value.deck.cards
    assert [old in it.names for it in before] == [new in it.names for it in after]


@pytest.mark.parametrize("name", ["isle.yaml", "isle.json"])
def test_a_bundled_deck_gives_way_to_a_copy(tmp_path, name):
    board = tmp_path / name
    run("board", "new", board, "--from", "cormorant")
    assert run("rename", "wreck", "galleon", board).exit_code == 0
    cards = [str(it).replace("wreck", "galleon") for it in load("cormorant").value.deck.cards]
    assert list(map(str, load(board).value.deck.cards)) == cards
    assert name.endswith("yaml") or json.loads(board.read_text())


def test_a_region_is_renamed_with_its_cards_titles_and_puzzles(tmp_path):
    board = tmp_path / "sound.yaml"
    run("board", "new", board, "--from", "tern")
    run("puzzle", "new", board, "--seed", 1, "-o", tmp_path)
    assert len(run_json("rename", "bay", "lagoon", tmp_path)["files"]) == 2
    titles = {str(clue): str(title) for clue, title in load(board).value.deck.titles.items()}
    assert titles == {"next to lagoon": "On the shore of the lagoon"}
    assert validate(tmp_path / "puzzle-01.yaml", strict=True).ok


def test_puzzles_on_a_bundled_island_keep_its_names(pack):
    run("puzzle", "new", "heron", "--seed", 1)
    write(pack, "puzzles/own.yaml", "board: heron\nclues: [in swamp]\n")
    before = contents(pack / "puzzles")
    assert run("rename", "swamp", "bog").exit_code == 0
    assert contents(pack / "puzzles") == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["swamp", "lakes"], "already the name of something else"),
        (["swamp", "swamp gate"], "already the name of something else"),
        (["swamp", "the bog"], "a clue could not name"),
        (["swmp", "bog"], "did you mean 'swamp'?"),
        (["jungle", "forest"], "the game's own word"),
        (["swamp", "bog", "boards"], "a folder that holds them all"),
        (["swamp", "bog", "nowhere"], "no such file"),
    ],
)
def test_a_refusal_changes_nothing(pack, arguments, said):
    before = contents(pack)
    result = run("rename", *arguments)
    assert (result.exit_code, contents(pack)) == (2, before)
    assert said in result.stderr


def test_a_broken_or_unwritable_file_stops_it_all(pack):
    rules = pack / "clues/rules.yaml"
    rules.write_bytes(rules.read_text("utf-8").encode("cp1252"))
    before = contents(pack)
    assert "save it as UTF-8 first" in run("rename", "swamp", "沼").stderr
    assert contents(pack) == before
    write(pack, "puzzles/bad.yaml", "format: tobago-puzzle/1\nclues: [in swamp\n")
    assert run("rename", "swamp", "bog").exit_code == 1
    assert before.items() <= contents(pack).items()


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (["grow", "--left", 1], "House rule 2 names C4 (now D4) and A1 (now B1)"),
        (["grow", "--right", 1], None),
    ],
)
def test_growing_says_which_house_rules_name_spaces_that_moved(cove, edit, said):
    rules = "rules:\n  house_rules: [Sing at R2D2., A ferry links c4 and A1.]\n"
    cove.write_text(cove.read_text() + rules)
    notes = [it for it in run_json("board", edit[0], cove, *edit[1:])["notes"] if "House" in it]
    assert [note.split(",")[0] for note in notes] == ([said] if said else [])


def test_a_card_about_a_terrain_that_has_gone_is_not_taken_for_a_slip(cove):
    cove.write_text(cove.read_text() + "deck: {extends: standard, cards: [next to volcano]}\n")
    (mend,) = (it.mend for it in validate(cove).findings if it.code == "unknown-target")
    assert "did you mean" not in mend


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("reef", "zork", "its colour (#f3c4b4), its symbol (coral) and its bundled translations"),
        ("lighthouse", "zork", "its bundled drawing and its bundled translations"),
        ("lighthouse", "tower", ""),
    ],
)
def test_renaming_says_what_came_with_the_old_word(tmp_path, old, new, lost):
    board = "map: R B Q\nlegend: {Q: reef}\nlandmarks: {lighthouse: [A1]}\n"
    notes = run_json("rename", old, new, write(tmp_path, "isle.yaml", board))["notes"]
    assert notes == ([f"With the word '{old}' went {lost}."] if lost else [])
