"""Where changed cards are saved."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from tests.web.editor.draft.drafting import SMALL, change, edit, paint
from tobago_tools.files.loading import load
from tobago_tools.model.findings import UsageError
from tobago_tools.web.editor.draft import Draft, TableEdit

ADDED = "north of largest lake"
CHANGES = f"  remove:\n    - in lake\n  cards:\n    - {ADDED}\n"


def swapped(draft):
    edit(draft, "remove-card", clue="in lake")
    edit(draft, "add-card", clue="North of the biggest lake")
    return draft


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"deck:\n  extends: standard\n{CHANGES}"),
        (
            "deck: standard # box\nname: X\n",
            f"deck:\n  extends: standard # box\n{CHANGES}name: X\n",
        ),
        (
            "deck:\n  cards:\n  - in lake\n  - in beach # mine\n# end\n",
            f"deck:\n  cards:\n  - in beach # mine\n  - {ADDED}\n# end\n",
        ),
        ("deck: {cards: [in lake, in beach]} # a\n", f"deck: {{cards: [in beach, {ADDED}]}} # a\n"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bundled_or_inline_deck_changes_in_the_boards_file(file, before, after, newline):
    file.write_text(SMALL + before, newline=newline)
    draft = swapped(Draft(str(file)))
    draft.save()
    assert file.read_bytes().decode() == (SMALL + after).replace("\n", newline)
    assert not draft.snapshot().unsaved


def with_gold(table):
    table = replace(table, deck=replace(table.deck, cards=table.deck.cards[1:]))
    return TableEdit(replace(table, rules=replace(table.rules, start_gold=(0, 1, 2, 3))), ())


def test_a_change_to_cards_and_rules_is_one_step_and_outlives_the_editor(file):
    file.write_text(f"{SMALL}rules: simple # short\n")
    draft = Draft(str(file))
    draft.apply(with_gold)
    draft.undo()
    assert not draft.snapshot().unsaved
    draft.redo()
    draft.close()
    again = Draft(str(file))
    again.recover()
    again.save()
    table = load(file).value
    assert (table.rules.start_gold, table.rules.raiser_adds_rose) == ((0, 1, 2, 3), False)
    assert (len(table.deck.cards), again.snapshot().unsaved) == (51, False)
    assert "simple # short" in file.read_text()


def test_rules_from_the_flag_are_not_changed(file):
    with pytest.raises(UsageError, match="without it"):
        Draft(str(file), rules="simple").apply(with_gold)


def test_a_json_board_stays_json(file):
    file.write_text('{"map": ["B J"]}')
    swapped(Draft(str(file))).save()
    assert json.loads(file.read_text())["deck"]["cards"] == [ADDED]


@pytest.fixture
def deck(file):
    file.write_text(f"{SMALL}deck: cards.yaml\n")
    path = file.with_name("cards.yaml")
    path.write_text("cards:\n- in lake\n- in beach # mine\n")
    return path


@pytest.mark.parametrize("by_flag", [True, False])
def test_a_linked_deck_changes_in_its_own_file_beside_a_change_there(file, deck, by_flag):
    if by_flag:
        file.write_text(SMALL)
    board, draft = file.read_text(), swapped(Draft(str(file), deck if by_flag else None))
    assert str(deck) in draft.snapshot().cards_go
    change(deck, "cards:\n", "cards:\n- in river\n")
    assert draft.save() == (f"Saved {file} and {deck}.",)
    assert deck.read_text() == f"cards:\n- in river\n- in beach # mine\n- {ADDED}\n"
    draft.undo()
    draft.undo()
    draft.save()
    assert set(map(str, load(deck).value.cards)) == {"in river", "in beach", "in lake"}
    assert file.read_text() == board


def test_cards_wait_while_their_deck_cannot_be_read(file, deck):
    draft = swapped(Draft(str(file)))
    paint(draft, "A1")
    change(deck, "in beach", "[oops")
    with pytest.raises(UsageError, match="Saved the island, but not its cards"):
        draft.save()
    assert ("J" in file.read_text(), draft.snapshot().unsaved) == (True, True)
    change(deck, "[oops", "in beach")
    draft.save()
    assert list(map(str, load(deck).value.cards)) == ["in beach", ADDED]


def test_a_bundled_deck_from_the_flag_is_not_written_over_the_boards_own(file, deck):
    with pytest.raises(UsageError, match="without it"):
        swapped(Draft(str(file), "standard"))


@pytest.mark.parametrize("name", ["reef", "sea of fire"])
def test_copies_of_a_card_on_the_boards_own_terrain(file, name):
    file.write_text(f"legend: {{F: {name}}}\n{SMALL}deck: {{cards: [in beach]}}\n")
    draft = Draft(str(file))
    for step in ("add", "add", "add", "save", "remove", "save"):
        draft.save() if step == "save" else edit(draft, f"{step}-card", clue=f"next to {name}")
    assert Counter(map(str, load(file).value.deck.cards)) == {"in beach": 1, f"next to {name}": 2}


def test_a_card_that_names_what_the_board_lacks_is_refused(file):
    with pytest.raises(UsageError, match="reef"):
        edit(Draft(str(file)), "add-card", clue="in reef")


@pytest.mark.parametrize("other_side", [False, True])
def test_a_card_with_its_parts_the_other_way_round_is_saved(file, other_side):
    file.write_text(f"{SMALL}deck: {{cards: [in beach]}}\n")
    draft = Draft(str(file))
    edit(draft, "add-card", clue="next to hut or next to palm")
    if other_side:
        change(file, "in beach", "in beach, next to palm or next to hut")
    else:
        draft.save()
        edit(draft, "add-card", clue="next to palm or next to hut")
    draft.save()
    assert not draft.snapshot().unsaved
    assert sorted(Counter(load(file).value.deck.cards).values()) == [[1, 2], [1, 1, 1]][other_side]
