"""`tobago render`, as a user runs it."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.pdfs import page_texts
from tests.support import ROOT, run, run_json

BOARD = """\
name: Skattön
legend: {W: {name: swamp, colour: olive}}
map: |
  . B B J J .
   B S S J M .
  . S L R W M
huts: [B1, F3]
palms: []
statues: {C2: NE}
"""


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("isle.yaml", BOARD)
    write("deck.yaml", "extends: standard\ncards: [in swamps, {clue: in lake, copies: 2}]")
    write("set/p2.yaml", "board: ../isle.yaml\nname: Second\nclues: [in lake]")
    write("set/p10.yaml", "board: ../isle.yaml\nclues: [in mountain, next to hut]\nanswer: E2")


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def pdf(*arguments):
    result = run("render", *arguments, "-o", "out.pdf", "--force")
    assert result.exit_code == 0, result.output
    return page_texts("out.pdf")


def test_clues_show_their_sites():
    result = run("render", "isle.yaml", "--clue", "next to a hut", "--clue", "not on the beach")
    assert result.exit_code == 0
    assert "Sites: B2 E2 E3" in result.stdout
    assert result.stdout.count("[") == 3 + 1
    assert "seed" not in result.output


def test_a_seed_is_chosen_only_for_a_clue_that_needs_open_landmarks():
    assert run_json("render", "pelican", "--clue", "in jungle")["seed"] is None
    command = ("render", "pelican", "--clue", "next to hut")
    chosen = run_json(*command)
    assert len(chosen["drawn"][0]["landmarks"]["hut"]) == 4
    assert chosen == run_json(*command, "--seed", chosen["seed"])


def test_a_seed_places_the_landmarks_and_says_where():
    huts = run_json("render", "pelican", "--seed", 0)["drawn"][0]["landmarks"]["hut"]
    assert f"huts: {', '.join(huts)}" in run("render", "pelican", "--seed", 0, "-o", "a.svg").stdout
    assert "--seed" in run("render", "pelican").stderr


@pytest.mark.parametrize("name", ["isle.yaml", "deck.yaml", "set/p2.yaml", "frigate"])
def test_every_kind_is_drawn_in_every_format(name):
    assert run("render", name).stdout
    for output in ("a.svg", "a.html", "a.PDF"):
        assert run("render", name, "-o", output).exit_code == 0
    assert run("render", name, "-o", "a.png", "--width", 300).exit_code == 0
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    page, is_puzzle = Path("a.html").read_bytes(), name == "set/p2.yaml"
    assert (b'id="dig"' if is_puzzle else Path("a.svg").read_bytes().strip()) in page
    assert PdfReader("a.PDF").pages
    with Image.open("a.png") as image:
        assert image.width == 300


def test_a_look_that_cannot_be_used_is_replaced_with_a_word_about_it():
    write("odd.yaml", BOARD.replace("olive", "muddy, symbol: frogs"))
    result = run("render", "odd.yaml", "-o", "a.svg")
    assert result.exit_code == 0
    assert "'muddy'" in result.stderr
    assert "'frogs'" in result.stderr
    assert run("render", "isle.yaml", "-o", "b.svg").stderr == ""


def test_nothing_is_overwritten_without_force():
    write("a.svg", "mine")
    result = run("render", "isle.yaml", "-o", "a.svg")
    assert (result.exit_code, Path("a.svg").read_text()) == (2, "mine")
    assert "--force" in result.stderr
    assert run("render", "isle.yaml", "-o", "a.svg", "--force").exit_code == 0
    assert "Skattön" in Path("a.svg").read_text(encoding="utf-8")


def test_a_folder_prints_the_whole_pack_with_its_puzzles_in_counting_order():
    write("set/board.yaml", BOARD)
    write("set/other.yml", "on: push")
    write("set/a/deck.yaml", "cards: [in swamp]")
    board, cards, lessons, first, second, hints, answers = pdf("set")
    assert "Skattön" in board
    assert "in the swamp" in cards
    assert "Treasures of Skattön" in lessons
    assert "How to read the clues" in lessons
    assert "Second" in first
    assert "next to a hut" in second
    assert "Puzzle 1: The treasure is in row 3." in hints
    assert "Puzzle 1: C3" in answers
    assert "Puzzle 2: E2" in answers


def test_a_puzzles_picture_keeps_its_secret_until_asked():
    assert run_json("render", "set/p2.yaml")["drawn"][0]["sites"] is None
    assert run_json("render", "set/p2.yaml", "--answer")["drawn"][0]["sites"] == ["C3"]


@pytest.mark.parametrize(
    ("puzzle", "code"),
    [
        ("board: isle.yaml\nclues: [in jungle]", "ambiguous"),
        ("board: isle.yaml\nclues: [in lake, in river]", "contradiction"),
        ("board: isle.yaml\nclues: [in lake]\nanswer: B1", "wrong-answer"),
        ("board: isle.yaml\nclues: [in lake, not in glacier]", "unknown-target"),
        ("board: pelican\nclues: [not next to hut]", "open-landmark"),
        ("board: {map: L B L}\nclues: [next to largest lake]", "tie-for-largest"),
    ],
)
def test_an_unsound_puzzle_is_kept_out_of_a_booklet(puzzle, code):
    write("bad.yaml", puzzle)
    result = run("render", "set", "bad.yaml", "-o", "out.pdf")
    assert result.exit_code == 1
    assert code in result.stdout
    assert not Path("out.pdf").exists()


@pytest.mark.parametrize(
    ("puzzle", "code"),
    [
        ("board: isle.yaml\nclues: [in lake, in river]", "contradiction"),
        ("board: isle.yaml\nclues: [in lake, in glacier]", "unknown-target"),
        ("board: pelican\nclues: [not next to hut]", "open-landmark"),
    ],
)
def test_allow_cannot_print_a_puzzle_that_has_no_answer(puzzle, code):
    write("bad.yaml", f"{puzzle}\nallow: [{code}]")
    result = run("render", "bad.yaml", "-o", "out.pdf")
    assert (result.exit_code, code in result.stdout) == (1, True)


def test_an_allowed_tie_is_printed_only_if_it_leaves_one_site():
    tied = "board: {map: L B L}\nallow: [tie-for-largest]\nclues: "
    write("tied.yaml", tied + "[in largest lake]")
    assert "ambiguous" in run("render", "tied.yaml", "-o", "out.pdf").stdout
    write("tied.yaml", tied + "[next to largest lake]")
    assert "Puzzle 1: B1" in pdf("tied.yaml")[-1]


def test_a_booklet_gives_a_puzzle_one_number():
    write("p.yaml", "name: Puzzle 7\nboard: {map: L B}\nclues: [in lake]")
    assert pdf("p.yaml")[1].count("Puzzle") == 1


def test_only_new_prints_what_the_box_lacks():
    (drawn,) = run_json("render", "deck.yaml", "--only-new", "--board", "isle.yaml")["drawn"]
    assert sorted(drawn["cards"]) == ["in lake", "in lake", "in swamp"]
    (sheet,) = pdf("deck.yaml", "--only-new", "--card-mm", "44x68")
    assert "swamp" in sheet
    assert "jungle" not in sheet


@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_paper_sizes(paper, points):
    pdf("isle.yaml", "--paper", paper)
    (page,) = PdfReader("out.pdf").pages
    assert sorted(map(round, (page.mediabox.width, page.mediabox.height))) == points


def test_playing_size_takes_a_plan_and_its_sheets():
    plan, *sheets = pdf("isle.yaml", "--hex-mm", 50)
    assert f"{len(sheets)} sheets make" in plan
    assert f"sheet {len(sheets)} of {len(sheets)}" in sheets[-1]


def test_sections_print_every_side_or_the_island_of_a_seed():
    overview, *sides = pdf("frigate", "--hex-mm", 15)
    assert overview.count("Section") == len(sides) == 6
    (drawn,) = run_json("render", "frigate", "--seed", 3)["drawn"]
    assert len(drawn["landmarks"]["statue"]) == 3


def test_a_game_becomes_a_replay():
    game = ROOT / "examples" / "lantern-cay-game.yaml"
    assert run("render", game, "-o", "replay.html").exit_code == 0
    assert "<script" in Path("replay.html").read_text(encoding="utf-8")
    assert "replays the game" in run("render", game).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["isle.yaml", "-o", "a.jpg"], ".svg, .png, .pdf or .html"),
        (["missing.yaml"], "no such file"),
        (["simple"], "nothing in them to draw"),
        (["isle.yaml", "--clue", "in jungel"], "did you mean 'jungle'"),
        (["isle.yaml", "--clue", "under the bed"], "is not a clue"),
        (["isle.yaml", "--hex-mm", "40"], "needs -o FILE.pdf"),
        (["isle.yaml", "--hex-mm", "nan", "-o", "a.pdf"], "from 5 to 150 mm"),
        (["isle.yaml", "--only-new", "-o", "a.pdf"], "is for a deck"),
        (["deck.yaml", "--card-mm", "60", "-o", "a.pdf"], "such as 44x68"),
        (["deck.yaml", "--card-mm", "250x250", "-o", "a.pdf"], "does not fit"),
        (["standard", "--only-new", "-o", "a.pdf"], "no card that the standard deck lacks"),
        (["set", "-o", "a.png"], "holds one picture"),
        (["set", "--answer", "-o", "a.pdf"], "answers at the back"),
    ],
)
def test_a_request_that_makes_no_sense_is_explained(arguments, message):
    result = run("render", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not list(Path().glob("a.*"))


def test_a_deck_takes_the_colours_of_the_board_drawn_beside_it():
    command = ("render", "deck.yaml", "isle.yaml", "--only-new", "--title", "Both")
    result = run(*command, "-o", "both.pdf")
    run(*command, "--board", "isle.yaml", "-o", "told.pdf")
    run(*command, "--board", "pelican", "-o", "guessed.pdf")
    both, told, guessed = (Path(f"{it}.pdf").read_bytes() for it in ("both", "told", "guessed"))
    assert both == told != guessed
    assert "guess" not in result.stderr


def test_lang_translates_the_legend_the_cards_and_the_booklet():
    result = run("render", "isle.yaml", "deck.yaml", "set", "--lang", "de", "-o", "out.pdf")
    text = " ".join(page_texts("out.pdf"))
    assert result.exit_code == 0
    assert all(words in text for words in ("Buschland", "im Sumpf", "neben einer Hütte", "Rätsel"))
    assert not any(word in text.split() for word in ("the", "of", "hut", "swamp", "Puzzle"))


def test_a_name_without_a_translation_is_told():
    write("odd.yaml", "cards: [next to moon gate]")
    assert "no name for 'moon gate'" in run("render", "odd.yaml", "--lang", "sv").stderr
    names = "{moon gate: {article: en, name: månport, the: månporten, plural: månportar}}"
    write("words/sv.yaml", f"extends: sv\nnames: {names}")
    result = run("render", "odd.yaml", "--lang", "sv")
    assert ("intill en månport" in result.stdout, result.stderr) == (True, "")
