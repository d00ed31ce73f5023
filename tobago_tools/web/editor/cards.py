"""The deck's panel: adding and removing cards, and showing where each is true."""

from collections import Counter
from dataclasses import replace

from tobago_tools.checks.clue_names import SLIP_LIKENESS, typed_clue
from tobago_tools.design.decks.copies import as_held, with_fewer, with_more
from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form
from tobago_tools.model.clues.forms import CONNECTIVES, Target
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN
from tobago_tools.model.words import suggestion
from tobago_tools.render.clues.wording import Wording
from tobago_tools.web.editor.draft import TableEdit
from tobago_tools.web.handling import Json


def add_card(table: Table, wording: str) -> TableEdit:
    """One more copy of a card that speaks only of what the board has."""
    clue = as_held(table.deck, _typed(wording, table.board), table.board.vocabulary)
    deck, note = with_more(table.deck, clue, 1)
    return TableEdit(replace(table, deck=deck), (note,))


def remove_card(table: Table, name: str) -> TableEdit:
    """One copy fewer of the card that the panel lists under this name."""
    if not (clue := _listed_as(table, name)):
        raise UsageError(f"'{name}' is not in this deck")
    deck, note = with_fewer(table.deck, clue, 1)
    return TableEdit(replace(table, deck=deck), (note,))


def deck_view(table: Table, trial: str) -> tuple[Json, tuple[Hex, ...] | None]:
    """The deck and the card on `trial`; and where that is true, if it can be read."""
    board, masks, sites = table.board, Masks(table.board), None
    tried: Json | None = None
    try:
        if trial.strip():
            clue = _listed_as(table, trial) or _typed(trial, board)
            sites = masks.spaces(masks.of_clue(clue))
            tried = {
                **card_view(clue, masks, masks.all),
                "meaning": Wording.of(board).meaning(clue),
            }
    except UsageError as error:
        tried = {"refused": str(error)}
    view = {
        "cards": [
            {**card_view(clue, masks, masks.all), "copies": copies}
            for clue, copies in Counter(table.deck.cards).items()
        ],
        "trial": tried,
        "forms": [form.value for form in Form if form not in CONNECTIVES],
        "targets": _targets(board),
    }
    return view, sites


def card_view(clue: Clue, masks: Masks, sites: int) -> Json:
    """A card under the heading of its target. `where` is the mask of the `sites` that it leaves."""
    left = masks.of_clue(clue) & sites
    target = str(clue.targets[0]) if len(clue.targets) == 1 and not clue.parts else ""
    return {
        "clue": str(clue),
        "relation": str(clue).removesuffix(target).strip(),
        "target": target,
        "left": left.bit_count(),
        "where": hex(left),
    }


def _typed(wording: str, board: Board) -> Clue:
    clue = typed_clue(wording, board.vocabulary, of_a_board=False)
    if unknown := [name for name in clue.names if name not in board.vocabulary.targets]:
        hint = suggestion(unknown[0], board.vocabulary.targets, SLIP_LIKENESS)
        raise UsageError(f"this island has no '{unknown[0]}': add it with “+ New”, or {hint}")
    return clue


def _listed_as(table: Table, name: str) -> Clue | None:
    return next((clue for clue in table.deck.clues if str(clue) == name), None)


def _targets(board: Board) -> dict[str, list[str]]:
    terrains = board.vocabulary.terrains
    targets = {
        "Terrains": [*terrains, OCEAN],
        "Landmarks": list(board.landmark_kinds),
        "Regions": list(board.vocabulary.regions),
        "Areas": [str(Target(name, size)) for size in ("largest", "smallest") for name in terrains],
    }
    return {group: names for group, names in targets.items() if names}
