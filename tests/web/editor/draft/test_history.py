"""Merging the draft with what a text editor does to its file."""

import pytest

from tests.support import run
from tests.web.editor.draft.drafting import SMALL, change, edit, paint, rows
from tobago_tools.files.loading import load
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import UsageError
from tobago_tools.web.editor.draft import Draft

WIDE = "name: Old\nlegend: {W: swamp}\nmap: |\n  B B B B\n   B B B B\nhuts: [A1, D2]\n"


def test_undo_and_redo_leave_the_files_change_alone(file):
    draft = Draft(str(file))
    paint(draft, "A1")
    change(file, "B", "L")
    draft.watch()
    assert rows(draft) == ("J..", ".L.")
    assert (
        draft.snapshot().followed.note
        == "Followed a change made elsewhere to B2. Your edits are kept."
    )
    draft.undo()
    draft.watch()
    assert (rows(draft), draft.snapshot().unsaved) == (("...", ".L."), False)
    draft.redo()
    draft.save()
    assert file.read_text() == "map: |\n  J . .\n   . L .\n"


def test_other_rules_are_followed_and_named(file):
    draft = Draft(str(file))
    file.write_text(f"{SMALL}rules: simple\n")
    draft.watch()
    assert draft.snapshot().followed.note == "Followed a change made elsewhere to the rules."


def test_an_edit_is_made_on_what_the_disk_holds_by_then(file):
    draft = Draft(str(file))
    change(file, ". . .", "B . .")
    edit(draft, "place", "A1", kind="hut")
    assert not draft.snapshot().conflict


def test_undoing_keep_mine_never_saves_what_neither_side_has(file):
    draft = Draft(str(file))
    paint(draft, "B2")
    change(file, ". B", ". L")
    draft.watch()
    draft.keep_mine()
    draft.undo()
    with pytest.raises(UsageError, match="Not saved"):
        draft.save()
    draft.redo()
    assert not draft.snapshot().conflict
    draft.undo()
    draft.undo()
    draft.save()
    assert ". L" in file.read_text()


@pytest.mark.parametrize(("answer", "saved"), [("keep_mine", "J"), ("take_theirs", "L")])
def test_only_what_both_changed_is_asked_about(file, answer, saved):
    draft = Draft(str(file))
    paint(draft, "A1 B1 B2")
    change(file, ". . .\n   . B", ". J M\n   . L")
    draft.watch()
    assert draft.snapshot().conflict.endswith("has also changed on disk: B2.")
    getattr(draft, answer)()
    draft.save()
    assert file.read_text() == f"map: |\n  J J M\n   . {saved} .\n"


def test_undo_after_taking_the_files_side_asks_again(file):
    draft = Draft(str(file))
    paint(draft, "B2")
    change(file, "B", "L")
    draft.take_theirs()
    draft.undo()
    assert rows(draft) == ("...", ".J.")
    with pytest.raises(UsageError, match="Not saved"):
        draft.save()


def test_undoing_my_side_of_a_clash_ends_it_and_redo_asks_again(file):
    draft = Draft(str(file))
    paint(draft, "B2")
    change(file, "B", "L")
    draft.undo()
    assert (rows(draft)[1], draft.snapshot().conflict) == (".L.", "")
    draft.redo()
    assert (rows(draft)[1], len(draft.snapshot().clashes)) == (".J.", 1)


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ({"what": "rename", "name": "New"}, ("D2", "C2"), ("Old", "New")),
        ({"what": "move", "spaces": "A1 B1"}, ("D2", "C2"), ("A1", "B1")),
        ({"what": "remove", "spaces": "A1"}, ("D2]", "D2, B2]"), ("A1, ", "")),
        (
            {"what": "paint", "terrain": "swamp"},
            ("legend: {W: swamp}\n", ""),
            ("Old\nmap: |\n  B", "Old\nlegend: {W: swamp}\nmap: |\n  W"),
        ),
    ],
)
def test_keys_merge_one_by_one(file, mine, theirs, merged):
    file.write_text(WIDE)
    draft = Draft(str(file))
    edit(draft, **mine)
    change(file, *theirs)
    draft.save()
    wanted = file.with_name("wanted.yaml")
    wanted.write_text(WIDE.replace(*theirs).replace(*merged))
    assert load(file).value.board == load(wanted).value.board


def test_a_landmark_that_both_moved_is_a_clash(file):
    file.write_text(WIDE)
    draft = Draft(str(file))
    edit(draft, "move", "A1 B1")
    change(file, "A1", "A2")
    draft.watch()
    assert draft.snapshot().conflict.endswith("the hut on B1.")


def test_strokes_follow_a_map_that_grew_on_disk(file):
    draft = Draft(str(file))
    paint(draft, "C2")
    run("board", "grow", file, "--top", 1, "--left", 1)
    draft.save()
    assert [row for row in rows(draft) if row != "." * len(row)] == ["...BJ"]


def test_land_outside_a_map_that_was_cropped_on_disk_is_kept(file):
    file.write_text(SMALL.replace(". B .", ". B S"))
    draft = Draft(str(file))
    paint(draft, "A1")
    run("board", "crop", file)
    draft.save()
    places = {letter: at for at, letter in load(file).value.board.island.letters.items()}
    assert [places["J"].distance(places[letter]) for letter in "BS"] == [2, 3]


@pytest.mark.parametrize("seed", range(4))
def test_no_hex_is_lost_whatever_both_sides_do(file, seed):
    """The designer paints the first row and a text editor the second, amid undo, redo and saves."""
    file.write_text("map: |\n  B B B B B\n   B B B B B\n")
    draft, stream, theirs = Draft(str(file)), Stream(seed, "merging"), "BBBBB"
    for _ in range(15):
        column, letter = stream.below(5), stream.choice("LMRS")
        if stream.below(3):
            edit(draft, "paint", f"{'ABCDE'[column]}1", terrain=letter)
        else:
            theirs = theirs[:column] + letter + theirs[column + 1 :]
            file.write_text(f"{file.read_text()[:-10]}{' '.join(theirs)}\n")
        stream.choice([draft.undo, draft.redo, draft.watch, draft.save])()
        assert (rows(draft)[1], draft.snapshot().conflict) == (theirs, "")
    while draft.snapshot().can_undo:
        draft.undo()
    draft.save()
    assert load(file).value.board.island.rows == ("BBBBB", theirs)
