"""Paths from one file to another."""

import ntpath
from functools import partial

import pytest

from tests.support import symbolic_link, write
from tobago_tools import CannotOpenError, ContentError, load
from tobago_tools.files.links import link_lines

DECK = "name: Mine\ncards: [in lake]\n"
GUESSES = [
    ("clues/gone.yaml", None),
    ("clues/winetr.yaml", "clues/Winter.yaml"),
    ("clues/Winter.yml", "clues/Winter.yaml"),
    ("clues/winter", "clues/Winter.yaml"),
    ("swamp.yaml", "swamp"),
]


def guess_in(text):
    return text.partition("did you mean '")[2].removesuffix("'?") or None


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "clues/p.yaml", DECK)
    write(tmp_path, "clues/Winter.yaml", DECK)
    return tmp_path


@pytest.mark.parametrize(("typed", "meant"), GUESSES)
def test_a_key_is_offered_only_a_file_with_a_like_name(pack, typed, meant):
    with pytest.raises(ContentError) as caught:
        load(write(pack, "board.yaml", f"map: B\ndeck: {typed}\n"))
    (finding,) = caught.value.findings
    assert guess_in(finding.mend) == meant


@pytest.mark.parametrize(("typed", "meant"), GUESSES)
def test_a_flag_is_offered_only_a_file_with_a_like_name(pack, typed, meant):
    with pytest.raises(CannotOpenError) as caught:
        load("pelican", deck=typed)
    assert guess_in(str(caught.value)) == meant


def test_a_name_that_cannot_be_opened_is_not_offered_as_its_own_mend(pack):
    (pack / "folder.yaml").mkdir()
    with pytest.raises(ContentError) as caught:
        load(write(pack, "board.yaml", "map: B\ndeck: folder.yaml\n"))
    assert guess_in(caught.value.findings[0].mend) is None


def test_a_board_behind_a_symbolic_link_keeps_its_deck(pack):
    board = write(pack, "boards/cove.yaml", "map: B\ndeck: ../clues/p.yaml\n")
    symbolic_link(pack / "latest.yaml", board)
    assert load("latest.yaml").value.deck.name == "Mine"
    assert link_lines("latest.yaml", deck="clues/p.yaml") == ['deck: "../clues/p.yaml"']


def test_a_link_to_another_drive_is_a_whole_path(tmp_path, monkeypatch):
    deck = write(tmp_path, "deck.yaml", DECK)
    across_drives = partial(ntpath.relpath, "D:/deck.yaml", "C:/pack")  # on Windows, os.path is it
    monkeypatch.setattr("os.path.relpath", lambda *_: across_drives())
    assert deck.as_posix() in link_lines("board.yaml", deck=deck)[0]
