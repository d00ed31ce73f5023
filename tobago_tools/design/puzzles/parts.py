"""Small parts of an island, each an island of its own, for those who would tire of the whole."""

from dataclasses import replace

from tobago_tools.design.edits.resizing import crop
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Target
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN_LETTER, Island

_MIDDLES_TRIED = 12


def parts_of(table: Table, spaces: int, seed: int) -> list[Table]:
    """Round parts of a board whose landmarks are placed, first those with most possible answers."""
    island = table.board.island
    roomy = [at for mass in island.land_masses if len(mass) >= spaces for at in mass]
    middles = Stream(seed, "puzzle parts").shuffled(roomy or island.land_masses[0])
    parts = [_part(table, _around(island, at, spaces)) for at in middles[:_MIDDLES_TRIED]]
    return sorted(parts, key=_possible_answers, reverse=True)


def _around(island: Island, middle: Hex, spaces: int) -> set[Hex]:
    """Connected spaces, and the blocked hexes that lie among them."""
    patch, rim = {middle}, set(island.neighbours[middle])
    while rim and len(patch) < spaces:
        patch.add(nearest := min(rim, key=lambda at: (middle.distance(at), at)))
        rim = rim.union(island.neighbours[nearest]) - patch
    return patch | {at for at in island.blocked if len(patch.intersection(at.neighbours())) > 1}


def _part(table: Table, hexes: set[Hex]) -> Table:
    """It keeps the landmarks that suit its new coast, and the cards that still mean something."""
    board = table.board
    rows = tuple(
        "".join(it if Hex(row, column) in hexes else OCEAN_LETTER for column, it in enumerate(line))
        for row, line in enumerate(board.island.rows)
    )
    shore = {near for at in hexes for near in at.neighbours()} - board.island.drawn.keys()
    cut = (
        replace(it, hexes=tuple(at for at in it.hexes if at in hexes | shore))
        for it in board.island.regions
    )
    island = replace(board.island, rows=rows, regions=tuple(it for it in cut if it.hexes))
    habits = {kind: replace(it, ferry=False) for kind, it in board.habits.items()}
    places = {
        kind: [
            at
            for at in spaces
            if at in hexes and board.kind(kind, table.rules).may_stand(island, at)
        ]
        for kind, spaces in board.pinned.items()
    }
    part = crop(replace(board, island=island, habits=habits).with_landmarks(places)).board
    cards = (it for it in table.deck.clues if all(_is_on(part, each) for each in it.targets))
    masks = Masks(part)
    # A card that leaves one space by itself would be a whole puzzle.
    kept = (it for it in cards if masks.of_clue(it).bit_count() > 1)
    return replace(table, board=part, deck=Deck(tuple(kept)))


def _is_on(part: Board, target: Target) -> bool:
    if target.name in part.landmark_kinds:
        return bool(part.pinned.get(target.name))
    return bool(part.island.hexes_of(*target)) and not part.island.is_tied(*target)


def _possible_answers(part: Table) -> int:
    masks = Masks(part.board)
    return single_out(map(masks.of_clue, part.deck.clues), masks.all).possible.bit_count()
