import re
from pathlib import Path

import pytest

from tests.support import ROOT, run, write
from tobago_tools import load, solve, validate
from tobago_tools.design.starter.words import write_phrasebook
from tobago_tools.files.phrasebooks import load_phrasebook, untranslated_notes
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.phrasebook import LANGUAGES, bundled_phrasebook

BOARD = "map: |\n  B W J\n   B J J\nlegend: {W: salt flat}\nlandmarks: {moon gate: [A2]}\n"
GERMAN = (ROOT / "examples/words/de.yaml").read_text(encoding="utf-8")


def phrasebook(folder, text):
    return str(write(folder, "words.yaml", f"format: tobago-words/1\n{text}\n"))


def test_the_bundled_phrasebooks_are_valid_files():
    assert validate(ROOT / "tobago_tools/model/phrasebook", strict=True).ok


@pytest.mark.parametrize("board", ["island.yaml", "boards/island.yaml", "boards/a/b/island.yaml"])
def test_a_code_finds_the_phrasebook_of_the_pack(tmp_path, board):
    path = write(tmp_path, board, BOARD)
    with pytest.raises(UsageError, match="not the heading"):
        solve(path, ["auf der Salzebene"], lang="de")
    assert "'salt flat'" in untranslated_notes(load_phrasebook("de"), ["hut", "salt flat"])[0]
    write(tmp_path, "words/de.yaml", GERMAN)
    clues = ["auf der Salzebene oder auf dem Strand", "neben einem Mondtor"]
    solution = solve(path, clues, lang="DE")
    assert [str(site) for site in solution.sites] == ["A1", "B1"]


def test_a_strangers_file_does_not_stop_english(tmp_path):
    write(tmp_path, "words/en.yaml", "apple: [red, green]\n")
    assert load_phrasebook(None, [tmp_path / "island.yaml"]) is bundled_phrasebook("en")


def test_an_unknown_language_says_how_to_start_one():
    with pytest.raises(UsageError, match=r"tobago words new words/nl\.yaml"):
        load_phrasebook("nl")


def test_another_language_falls_back_by_whole_sentences(tmp_path):
    counted = '{one: "1 {kind.name}", 2-4: "{count} {kind.few}", other: "{count} {kind.plural}"}'
    text = (
        "language: pl\nextends: de\nnames: {hut: {name: chata, few: chaty, plural: chat}}\n"
        f"sentences: {{common: {{landmarks: {counted}}}}}"
    )
    words = load_phrasebook(phrasebook(tmp_path, text))
    said = [words.say("common.landmarks", count=count, kind="hut") for count in (1, 3, 5)]
    assert said == ["1 chata", "3 chaty", "5 chat"]
    assert words.say("heading.next_to", x="hut") == "neben|einer Hütte"


def test_a_phrasebook_extends_a_file(tmp_path):
    write(tmp_path, "base.yaml", GERMAN)
    words = load_phrasebook(phrasebook(tmp_path, "language: de-CH\nextends: base.yaml"))
    assert words.name("moon gate", "a_dative") == "einem Mondtor"


@pytest.mark.parametrize(
    ("text", "code", "told"),
    [
        ('sentences: {heading: {in: "i {y.name}"}}', "wrong-slot", "has no slot {y}"),
        ('sentences: {heading: {in: "i {x}"}}', "wrong-slot", "needs a form"),
        ('sentences: {heading: {in: "i {x.teh}"}}', "wrong-slot", "no name has that form"),
        ('sentences: {heading: {in: "i { x.the }"}}', "wrong-slot", "belongs to no slot"),
        ('sentences: {heading: {within: "nära {x.a}"}}', "wrong-slot", "leaves out {count}"),
        ("sentences: {heading: {in: {x.in}}}", "wrong-value", "'x.in' is not"),
        ('sentences: {heading: {in: {one: "{x.in}"}}}', "missing-key", "'other'"),
        ("names: {gate: {name: port}}", "missing-form", "has no article"),
        ("names: {gate: {article: der, name: port}}", "missing-form", "unknown article"),
        ("names: {gate: {article: en, name: port}}", "missing-form", "lacks 'plural' and 'the'"),
        ('names: {a: {article: en, name: "{the}", the: "{name}"}}', "missing-form", "itself"),
        ("names: {gate: {article: en, prepositon: på}}", "missing-form", "nothing uses"),
        ("names: {gate: , Gate: }", "duplicate-key", "twice"),
    ],
)
def test_a_fault_stops_the_file_and_has_its_place(tmp_path, text, code, told):
    with pytest.raises(ContentError) as raised:
        load_phrasebook(phrasebook(tmp_path, f"extends: sv\n{text}"))
    (finding,) = raised.value.findings
    assert (finding.code, finding.location.line) == (code, 3)
    assert told in finding.message


@pytest.mark.parametrize(("code", "like"), [*zip(("fr", "ru", "ar"), LANGUAGES, strict=True)])
def test_a_new_phrasebook_lists_all_that_a_language_needs(tmp_path, code, like):
    path = tmp_path / f"{code}.yaml"
    write_phrasebook(str(path), None, [], like, force=False)
    assert {it.code for it in validate(path).findings} == {"missing-name", "missing-sentence"}
    path.write_text(re.sub(':  # "', ': "', path.read_text(encoding="utf-8")), encoding="utf-8")
    assert validate(path).findings == ()


def test_a_new_phrasebook_of_a_bundled_language_lists_only_the_new_names(tmp_path):
    board, path = str(write(tmp_path, "island.yaml", BOARD)), str(tmp_path / "sv.yaml")
    assert write_phrasebook(path, None, [board], "en", force=False).names == [
        "salt flat",
        "moon gate",
    ]
    assert [finding.code for finding in validate(path).findings] == ["missing-name"]


@pytest.mark.parametrize(
    "mine",
    [
        "extends: en\nnames:\n    moon gate:  # mine\n        name: arch  # mine too",
        "extends: en\nnames: {Moon Gate: {name: arch}}  # mine",
        "language: ru\nsentences:\n  heading: {}\n  kit:\n"
        "names:\n  moon gate: {name: arch, plural: arches}",
    ],
)
def test_a_phrasebook_that_exists_gains_what_it_lacks_and_loses_nothing(tmp_path, mine):
    board, path = write(tmp_path, "island.yaml", BOARD), phrasebook(tmp_path, mine)
    assert "Added blanks" in run("words", "new", path, "--board", board).stdout
    text = Path(path).read_text(encoding="utf-8")
    assert load_phrasebook(path).name("moon gate") == "arch"
    assert ("name", "salt flat") in load(path).places
    assert text.count("# mine") == mine.count("# mine")
    assert "Nothing to add" in run("words", "new", path, "--board", board).stdout
    assert ("few:" in text) == ("ru" in mine)


RUSSIAN = """language: ru
sentences:
  table:
    gold: {one: "{count} монета", few: "{count} монеты", many: "{count} монет", other: "{count}"}
  legend:
    copies: {one: "одна", other: "{count} шт."}
"""


def test_plural_categories_are_the_language_s_own(tmp_path):
    words = load_phrasebook(phrasebook(tmp_path, RUSSIAN))
    said = [words.say("table.gold", count=count) for count in (1, 11, 121, 122, 0)]
    assert said == ["1 монета", "11 монет", "121 монета", "122 монеты", "0 монет"]
    assert [words.say("legend.copies", count=count) for count in (1, 21)] == ["одна", "21 шт."]
    with pytest.raises(ContentError, match="'few' is not 'one', 'other'"):
        load_phrasebook(phrasebook(tmp_path, RUSSIAN.replace("ru", "nl")))


@pytest.mark.parametrize(
    ("language", "direction", "capital"),
    [("tr", "ltr", "İjs"), ("nl-BE", "ltr", "IJs"), ("he", "rtl", "Ijs"), ("qqq", "ltr", "Ijs")],
)
def test_so_are_capitals_and_direction(tmp_path, language, direction, capital):
    text = f"language: {language}\nnames: {{hut: {{name: ijs, plural: ijs}}}}"
    words = load_phrasebook(phrasebook(tmp_path, text))
    assert (words.for_page()["direction"], words.name("hut", "Name")) == (direction, capital)


def test_the_deck_commands_read_headings_as_solve_does(tmp_path):
    deck = write(tmp_path, "deck.yaml", "cards: [in lake, in swamp]")
    run("deck", "add", deck, "NICHT neben einer Hütte", "next to swamp", "--lang", "de")
    run("deck", "remove", deck, "i träsket", "--lang", "sv")
    assert [*map(str, load(deck).value.cards)] == ["in lake", "not next to hut", "next to swamp"]


def test_the_manuals_examples_are_valid(tmp_path):
    manual = (ROOT / "docs/languages.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```yaml\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    paths = [write(tmp_path, f"{number}.yaml", text) for number, text in enumerate(examples)]
    assert validate(*paths, strict=True).findings == ()
