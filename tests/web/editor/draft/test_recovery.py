"""Unsaved work outlives the editor."""

import pytest

from tests.web.editor.draft.drafting import SMALL, change, edit, paint, rows
from tobago_tools.files.saving.state import state_file
from tobago_tools.model.findings import UsageError
from tobago_tools.web.editor.draft import Draft


def left_unsaved(file, spaces="A1"):
    draft = Draft(str(file))
    paint(draft, spaces)
    draft.close()


def test_all_of_the_work_comes_back_beside_a_later_change_on_disk(file):
    file.write_text("map: |\n  B B B\n   B B B\nhuts:\n- A1 # fisher\n- C2 # hermit\n")
    draft = Draft(str(file))
    edit(draft, "move", "A1 C1")
    edit(draft, "move", "C2 A2")
    edit(draft, "grow", sides={"left": 1})
    edit(draft, "remove-card", clue="in lake")
    draft.close()
    change(file, "|\n  B B", "|\n  B L")
    again = Draft(str(file))
    assert "unsaved work on small.yaml" in again.snapshot().recovery
    again.recover()
    again.save()
    assert file.read_text() == (
        "map: |\n  . B L B\n   . B B B\nhuts:\n- D1 # fisher\n- B2 # hermit\n"
        "deck:\n  extends: standard\n  remove:\n    - in lake\n"
    )
    again.close()
    assert not Draft(str(file)).snapshot().recovery


def test_a_hex_that_changed_on_disk_since_is_asked_about(file):
    left_unsaved(file, "B2")
    change(file, "B", "L")
    draft = Draft(str(file))
    draft.recover()
    assert draft.snapshot().conflict.endswith("B2.")


@pytest.mark.parametrize("was_saved", [True, False])
def test_an_island_without_a_file_comes_back_whole(file, was_saved):
    if not was_saved:
        file.unlink()
    left_unsaved(file)
    file.unlink(missing_ok=True)
    draft = Draft(str(file))
    draft.recover()
    assert "".join(rows(draft)).replace(".", "") == "J" + "B" * was_saved


def test_the_offer_stands_until_it_is_answered(file):
    left_unsaved(file)
    busy = Draft(str(file))
    paint(busy, "C1")
    busy.save()
    busy.close()
    draft = Draft(str(file))
    assert draft.snapshot().recovery
    draft.discard_recovery()
    assert not Draft(str(file)).snapshot().recovery


def test_the_work_of_a_running_editor_is_not_offered(file):
    running = Draft(str(file))
    paint(running, "A1")
    assert not Draft(str(file)).snapshot().recovery
    running.undo()
    running.close()
    assert not Draft(str(file)).snapshot().recovery


def test_a_damaged_copy_is_named_and_kept(file):
    left_unsaved(file)
    stem = state_file(file, "recovery")
    [copy] = stem.parent.glob(f"{stem.name}*.json")
    copy.write_text("{")
    with pytest.raises(UsageError, match=copy.name):
        Draft(str(file)).recover()
    assert (copy.exists(), file.read_text()) == (True, SMALL)


def test_a_name_in_other_capitals_gets_the_work_only_if_it_is_the_same_file(file):
    other = file.with_name(file.name.upper())
    is_same = other.exists()
    other.write_text(SMALL)
    left_unsaved(file)
    assert bool(Draft(str(other)).snapshot().recovery) == is_same
    assert Draft(str(file)).snapshot().recovery
