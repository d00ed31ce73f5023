"""Credit, stories, and texts that are given by language."""

import copy
import pickle
from dataclasses import replace

import pytest

from tobago_tools.design.text.board import rewrite
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import board_lines, deck_lines, file_text, rules_lines
from tobago_tools.model.findings import ContentError
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.texts import Credit, Translated, told, translations
from tobago_tools.web.editor.draft.recovery import Recovery
from tobago_tools.web.editor.draft.version import Version

BOARD = """\
name: {en: Gull Rock, sv: Måsklippan}
author: A designer
version: 1.10
license: CC0
story:
  sv: |
    Första raden.
    Andra: raden.
  de_CH: Eine Zeile.
map: B B J
deck:
  author: Another
  cards: [{clue: on the beach, title: {en: Sand, de: Im Sand}}, in jungle]
rules:
  house_rules: [Sing., {en: Dance., sv: Dansa.}]
"""


def read(text):
    return load_source(Source("board.yaml", text)).value


def test_a_text_is_a_str_in_its_first_language_and_is_told_in_any():
    board = read(BOARD).board
    assert board.name == "Gull Rock"
    assert (board.credit.version, board.credit.licence) == ("1.10", "CC0")
    names = [told(board.name, Phrasebook(code)) for code in ("sv", "sv-fi", "de")]
    assert names == ["Måsklippan", "Måsklippan", "Gull Rock"]
    assert told(board.credit.story, Phrasebook("de")) == "Eine Zeile."
    for again in (pickle.loads(pickle.dumps(board.name)), copy.deepcopy(board.name)):
        assert translations(again) == {"en": "Gull Rock", "sv": "Måsklippan"}


def test_all_of_it_is_written_out_again():
    table = read(BOARD)
    board = read(file_text("board", board_lines(table.board))).board
    deck = read(file_text("deck", deck_lines(table.deck)))
    rules = read(file_text("rules", rules_lines(table.rules)))
    assert (board, deck, rules) == (table.board, table.deck, table.rules)
    texts = (board.name, board.credit.story, *deck.titles.values(), rules.house_rules[1])
    assert [len(translations(text)) for text in texts] == [2, 2, 2, 2]


def test_an_edit_of_one_language_is_drafted_recovered_and_saved(tmp_path):
    table, path = read(BOARD), str(tmp_path / "board.yaml")
    credit = Credit("A designer", "2", "CC0", Translated({"sv": "Ny."}))
    board = replace(table.board, name=Translated({"en": "Gull Rock", "sv": "Ö"}), credit=credit)
    deck = replace(table.deck, titles={table.deck.cards[1]: Translated({"en": "Green"})})
    saved = Version.first(table)
    recovery = Recovery(path)
    recovery.keep(saved, saved.followed_by(replace(table, board=board, deck=deck)))
    recovery.close()
    changes = Recovery(path).left_over[0].changes(path, saved, whole=False)
    again = saved.with_values({part: new for part, (_, new) in changes.items()}).table
    assert (again.board, again.deck.titles, again.rules) == (board, deck.titles, table.rules)
    assert read(rewrite(Source(path, BOARD), again.board)).board == board


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        ("story:\n  en: Fine.\n  Swedish: Nej.", "wrong-value", 4),
        ("story: [One, two]", "wrong-value", 2),
        ("story: {de-ch: Eins, de_CH: Zwei}", "wrong-value", 2),
        ("licence: CC0\nlicense: MIT", "duplicate-key", 3),
        ("rules:\n  house_rules:\n    - Tax: pay one gold", "wrong-value", 4),
        ("deck: {cards: [{clue: in lake, title: A}, {clue: in lake, title: B}]}", "wrong-value", 2),
        (f"deck: {{cards: [{{clue: in lake, title: {'A' * 81}}}]}}", "too-large", 2),
    ],
)
def test_a_text_that_makes_no_sense_is_an_error_at_its_line(lines, code, line):
    with pytest.raises(ContentError) as error:
        read(f"map: B B J\n{lines}\n")
    assert [(it.code, it.location.line) for it in error.value.findings] == [(code, line)]
