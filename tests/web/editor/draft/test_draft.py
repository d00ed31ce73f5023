"""The editor's draft: its history, and how it treats the file on disk."""

import pytest

from tests.web.editor.draft.drafting import SMALL, edit, paint, rows
from tobago_tools.design.edits.edit import rename
from tobago_tools.design.edits.resizing import crop
from tobago_tools.model.findings import UsageError
from tobago_tools.web.editor.draft import Draft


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


@pytest.mark.parametrize("theirs", [SMALL.replace(". . .", "L . ."), "map: [unfinished"])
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
    draft.save()
    assert file.read_text() == SMALL.replace(". . .", "J . .")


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


HOMES = "map: |\n" + "  B B B B B B B B B B B\n   B B B B B B B B B B B\n" * 3
HUTS = "huts:\n  - K2  # fisher\n  - G5  # hermit\n"


@pytest.mark.parametrize(
    ("moves", "fisher", "hermit"),
    [(["G5 J4", "K2 F5"], "F5", "J4"), (["G5 A1", "K2 G5", "A1 K2"], "G5", "K2")],
)
def test_a_comment_follows_its_landmark(file, moves, fisher, hermit):
    file.write_text(HOMES + HUTS)
    draft = Draft(str(file))
    for move in moves:
        edit(draft, "move", move)
    edit(draft, "remove", fisher)
    draft.undo()
    draft.save()
    assert file.read_text() == f"{HOMES}huts:\n  - {fisher}  # fisher\n  - {hermit}  # hermit\n"


def test_a_new_landmark_does_not_take_the_comment_of_a_removed_one(file):
    file.write_text(HOMES + HUTS)
    draft = Draft(str(file))
    edit(draft, "remove", "K2")
    edit(draft, "place", "K3", kind="hut")
    draft.save()
    assert file.read_text() == f"{HOMES}huts:\n  # fisher\n  - G5  # hermit\n  - K3\n"


def test_comments_follow_a_crop_and_a_growth_back_to_the_same_size(file):
    land = "  . B J . # north\n   . S L . # south\n"
    sea = "  . . . .\n   . . . .\n"
    file.write_text(f"map: |\n{sea}{land}huts:\n- B3 # fisher\n- C4 # hermit\n")
    draft = Draft(str(file))
    draft.apply(lambda table: crop(table.board))
    edit(draft, "grow", sides={"bottom": 2, "left": 1, "right": 1})
    paint(draft, "A4")
    draft.save()
    sea = sea.replace("   .", "   J")
    assert file.read_text() == f"map: |\n{land}{sea}huts:\n- B1 # fisher\n- C2 # hermit\n"


@pytest.mark.parametrize("broken_from_the_start", [True, False])
@pytest.mark.parametrize(("key", "good"), [("deck", "cards: [in lake]"), ("rules", "legs: 2")])
def test_a_typo_in_a_linked_file_does_not_block_saving(file, key, good, broken_from_the_start):
    linked = file.with_name("linked.yaml")
    linked.write_text("cards: [" if broken_from_the_start else good)
    file.write_text(f"{SMALL}{key}: linked.yaml\n")
    draft = Draft(str(file))
    linked.write_text("cards: [")
    paint(draft, "A1")
    draft.save()
    assert "J . ." in file.read_text()
    assert [fault.location.path for fault in draft.snapshot().link_faults] == [str(linked)]
    linked.write_text(good)
    draft.watch()
    now = draft.snapshot()
    assert (now.link_faults, now.unsaved) == ((), False)
    assert (len(now.table.deck.cards), now.table.rules.legs) == (
        (1, 3) if key == "deck" else (52, 2)
    )
