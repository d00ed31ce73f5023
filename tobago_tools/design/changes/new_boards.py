"""New board files: open ocean, a copy, a generated island, or one laid from sections."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import oslex

from tobago_tools.checks.cards import check_own_things_are_named
from tobago_tools.checks.sections import check_island
from tobago_tools.checks.table import check_table
from tobago_tools.design.changes.change import Change, create, require_new
from tobago_tools.design.decks.writing import short_deck_lines
from tobago_tools.design.edits.edit import rename
from tobago_tools.design.edits.resizing import blank_board
from tobago_tools.design.text.board import new_board_text
from tobago_tools.files.carrying import carried_keys
from tobago_tools.files.links import link_lines, relinked
from tobago_tools.files.loading import Loaded, load, load_deck, load_rules, load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import allow_lines
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.model.board import Board
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import Credit
from tobago_tools.model.words import counted, listed

_carried_keys = partial(carried_keys, lines_of=short_deck_lines)


def new_board(
    file: str,
    name: str | None,
    size: tuple[int, int] | None,
    model: str | None,
    deck: str | None,
    rules: str | None,
    **saving: bool,
) -> Change:
    """Open ocean, or a copy of `model`. Here and below, `saving` is `force` and `dry_run`."""
    load_deck(deck), load_rules(rules)  # so that a wrong name is told as it was typed
    require_new(file, saving["force"])
    board, keys = blank_board("", *size or ()), link_lines(file, deck=deck, rules=rules)
    drawing = oslex.join(["tobago", "edit", file])
    note = f"Next, paint some land with `tobago board paint`, or draw it with `{drawing}`."
    if model:
        loaded = load(model, kinds=("board",))
        table = loaded.value
        board, note = table.board, f"Copied {model}."
        keys += _carried_keys(None if deck else table.deck, None if rules else table.rules, file)
        keys += allow_lines(loaded.allow)
    board = board if name is None else rename(board, name).board
    return create_board(file, board, (note,), keys, **saving)


def generated_board(
    output: str | None,
    seed: int | None,
    spaces: int,
    name: str | None,
    deck: str | None,
    rules: str | None,
    like: str | None,
    **saving: bool,
) -> Change:
    """With `like`, it has that board's terrains, kinds of landmark, deck and rules."""
    from tobago_tools.design.generate.board import generate_board

    model = load(like, deck, rules, ("board",)).value if like else None
    cards = model.deck if model else load_deck(deck).value
    settings = model.rules if model else load_rules(rules).value
    if output:
        require_new(output, saving["force"])
    seed = fresh_seed() if seed is None else seed
    board = generate_board(seed, spaces, cards, settings, model and model.board)
    clean = "" if check_own_things_are_named(board, cards.clues) else " and no warnings"
    notes = [f"Seed {seed} made this island of {spaces} spaces, with no errors{clean}."]
    own = [f"the terrain {terrain.name}" for terrain in board.island.legend]
    counts = {**board.counts, **{kind: len(at) for kind, at in board.pinned.items()}}
    if own := own + [counted(count, kind) for kind, count in counts.items()]:
        notes.append(
            f"It has {listed(own)}." if like else f"For the deck's sake it has {listed(own)}."
        )
    board = replace(board, credit=Credit())  # the model's author and story are not this island's
    board = board if name is None else rename(board, name).board
    keys = link_lines(output or "", deck=deck, rules=rules)
    keys += _carried_keys(None if deck else cards, None if rules else settings, output)
    return replace(create_board(output, board, tuple(notes), keys, **saving), facts={"seed": seed})


def assembled_board(
    source: str, island: str | None, seed: int | None, output: str | None, **saving: bool
) -> Change:
    """The island of that name, or else the one that the seed draws."""
    loaded = load(source, kinds=("sections",))
    if output:
        require_new(output, saving["force"])
    if island is None:
        seed = fresh_seed() if seed is None else seed
        island = loaded.value.island_for(seed)
    board = _assembled(loaded, island)
    how = "Assembled" if seed is None else f"Seed {seed} drew"
    note = f"{how} island {island}: {counted(len(board.island.spaces), 'space')}."
    keys = _carried_keys(loaded.value.deck, loaded.value.rules, output)
    keys += allow_lines(loaded.allow)
    change = create_board(output, board, (note,), keys, **saving)
    return replace(change, facts={"island": island, "seed": seed})


def _assembled(loaded: Loaded[Sections], name: str) -> Board:
    """Refuses an island on which sections overlap: its map would lose hexes."""
    assemblies = loaded.value.assemblies
    if name not in assemblies:
        alike = [other for other in assemblies if other.lower().startswith(name.lower())]
        alike.sort(key=lambda other: not other.startswith(name))
        raise UsageError(
            f"these sections make no island '{name}': an island is named by its sides, in their "
            f"own case, and its fit's number, as in {listed((alike or list(assemblies))[:2], 'or')}"
            "; --list shows them all"
        )
    if assemblies[name].overlaps and (findings := check_island(loaded, name).findings):
        raise ContentError(findings)
    return loaded.value.table(name).board


def create_board(
    path: str | None, board: Board, notes: tuple[str, ...], keys: Iterable[str], **saving: bool
) -> Change:
    """Write and check a new file with these further lines; with no path, only show the board."""
    if not path:
        return Change(board, notes)
    loaded = load_source(as_named(Source(path, new_board_text(relinked(board, path), keys))))
    change = create(loaded.source, loaded.value.board, notes, **saving)
    return replace(change, findings=loaded.placed(check_table(loaded.value, loaded.allow).findings))
