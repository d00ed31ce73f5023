"""Edits to a board file, checked again afterwards."""

from dataclasses import replace

from tobago_tools.checks.table import check_table
from tobago_tools.design.changes.change import Change, update
from tobago_tools.design.edits import placing
from tobago_tools.design.edits.edit import Edit
from tobago_tools.design.edits.house_rules import outdated_house_rules
from tobago_tools.design.edits.trail import trail_between
from tobago_tools.design.text.board import despite_link_faults, rewrite
from tobago_tools.files.loading import Loaded, load_source
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Table


def save_edit(loaded: Loaded[Table], edit: Edit, dry_run: bool, **facts: object) -> Change:
    """Patch the file that `open_board` or `open_for_editing` read."""
    before = loaded.source
    trail = trail_between(loaded.value.board, edit.board, edit.moves)
    after = replace(before, text=rewrite(before, edit.board, trail))
    outdated = outdated_house_rules(loaded.value.rules, loaded.value.board.island, trail.slide)
    change = update(before, after.text, edit.board, (*edit.notes, *outdated), dry_run)
    if loaded.link_faults:
        notes = (*change.notes, "The board was not checked: mend its deck or rules first.")
        faults = despite_link_faults(after, None, None).link_faults or loaded.link_faults
        return replace(change, notes=notes, findings=faults, facts=facts)
    # Read again for the findings' places, but keep the deck and rules that flags chose.
    reread = load_source(after, "standard", "standard")
    table = replace(loaded.value, board=edit.board)
    elsewhere = {part: at for part, at in loaded.places.items() if at.path != before.path}
    edited = Loaded(table, after, elsewhere | reread.places, loaded.allow | reread.allow)
    checked = edit.findings
    findings = edited.placed(
        check_table(table, edited.allow).findings if checked is None else checked
    )
    return replace(change, findings=findings, facts=facts)


def place_open(
    loaded: Loaded[Table], best: bool, anew: bool, seed: int | None, dry_run: bool
) -> Change:
    """Pin the open landmarks, by chance or where they serve `best`. `anew` moves all of them."""
    table = loaded.value
    board = placing.lifted(table.board) if anew else table.board
    edit: Edit
    if best:
        from tobago_tools.design.placement.best import best_placement

        edit = best_placement(replace(table, board=board))
        facts = {"possible": edit.possible, "proved_most": edit.proved_most}
    else:
        facts = {"seed": fresh_seed() if seed is None else seed}
        edit = placing.scatter(board, table.rules, facts["seed"])
    if not board.open_landmarks(table.rules):
        edit = replace(edit, notes=(*edit.notes, "Add --all to move the pinned landmarks."))
    return save_edit(loaded, edit, dry_run, **facts)
