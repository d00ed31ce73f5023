"""The editor's draft: its history, and how it treats the file on disk."""

import pytest

from tobago_tools.design.edits import painting
from tobago_tools.design.edits.edit import rename
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import parse_space
from tobago_tools.web.editor.draft import Draft

SMALL = "map: |\n  . . .\n   . B .\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL)
    return path


def paint(draft, name, stroke=None):
    draft.apply(lambda table: painting.paint(table.board, "jungle", [parse_space(name)]), stroke)


def rows(draft):
    return draft.snapshot().table.board.island.rows


def test_one_stroke_is_one_step_to_undo(file):
    draft = Draft(str(file))
    for name, stroke in (("A1", "first"), ("B1", "second"), ("C1", "second")):
        paint(draft, name, stroke)
    draft.undo()
    assert rows(draft) == ("J..", ".B.")
    draft.redo()
    assert rows(draft) == ("JJJ", ".B.")


def test_a_new_file_is_written_only_by_saving(tmp_path):
    draft = Draft(str(tmp_path / "new.yaml"))
    paint(draft, "A1")
    assert list(tmp_path.iterdir()) == []
    draft.save()
    assert [path.name for path in tmp_path.iterdir()] == ["new.yaml"]
    assert not draft.snapshot().unsaved


@pytest.mark.parametrize("theirs", [SMALL.replace("B", "L"), "map: [unfinished"])
@pytest.mark.parametrize("was_there", [True, False])
def test_a_change_on_disk_is_never_overwritten(file, theirs, was_there):
    if not was_there:
        file.unlink()
    draft = Draft(str(file))
    paint(draft, "A1")
    file.write_text(theirs)
    with pytest.raises(UsageError, match="Not saved"):
        draft.save()
    assert file.read_text() == theirs
    assert "changed on disk" in draft.snapshot().conflict
    assert rows(draft)[0].startswith("J")


def test_a_comment_added_on_disk_is_kept_beside_the_drafts_change(file):
    draft = Draft(str(file))
    paint(draft, "A1")
    file.write_text(f"# theirs\n{SMALL}")
    draft.save()
    assert file.read_text() == "# theirs\nmap: |\n  J . .\n   . B .\n"


def test_a_draft_without_changes_follows_the_file(file):
    draft = Draft(str(file))
    file.write_text(SMALL.replace("B", "L"))
    draft.watch()
    assert rows(draft) == ("...", ".L.")
    assert not draft.snapshot().conflict


def test_loading_the_file_keeps_the_draft_to_undo(file):
    draft = Draft(str(file))
    paint(draft, "A1")
    file.write_text(SMALL.replace("B", "L"))
    draft.load()
    assert rows(draft) == ("...", ".L.")
    draft.undo()
    assert rows(draft) == ("J..", ".B.")


def test_a_deleted_file_comes_back_with_its_comments(file):
    file.write_text(f"# mine\n{SMALL}")
    draft = Draft(str(file))
    file.unlink()
    draft.save()
    assert file.read_text() == f"# mine\n{SMALL}"


def test_an_empty_file_is_a_new_island(file):
    file.write_text("")
    draft = Draft(str(file))
    paint(draft, "A1")
    draft.save()
    assert rows(Draft(str(file))) == rows(draft)
    file.write_text("")
    with pytest.raises(UsageError, match="would overwrite"):
        draft.save()


def test_an_empty_file_that_is_filled_meanwhile_is_not_overwritten(file):
    file.write_text("")
    draft = Draft(str(file))
    paint(draft, "A1")
    file.write_text(SMALL)
    with pytest.raises(UsageError, match="would overwrite"):
        draft.save()
    assert file.read_text() == SMALL


def test_a_draft_that_its_file_cannot_hold_can_still_be_taken_away(file):
    file.write_bytes(f"# café\n{SMALL}".encode("cp1252"))
    draft = Draft(str(file))
    draft.apply(lambda table: rename(table.board, "Остров"))
    with pytest.raises(UsageError, match="cp1252"):
        draft.save()
    copy = draft.copy()
    assert "Остров" in copy.encode(copy.text).decode()


def test_a_new_file_keeps_the_deck_and_rules_that_it_was_drawn_for(tmp_path):
    (tmp_path / "cards.yaml").write_text("name: Mine\nextends: standard\ncards: [in lake]\n")
    (tmp_path / "boards").mkdir()
    path = str(tmp_path / "boards" / "new.yaml")
    draft = Draft(path, tmp_path / "cards.yaml", "simple")
    paint(draft, "A1")
    draft.save()
    table = Draft(path).snapshot().table
    assert (table.deck.name, table.rules.name) == ("Mine", "simple")


def test_a_file_that_exists_does_not_take_on_the_flags(file):
    draft = Draft(str(file), rules="simple")
    paint(draft, "A1")
    draft.save()
    assert file.read_text() == SMALL.replace(". . .", "J . .")
