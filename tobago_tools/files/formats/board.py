"""Reads a board, with the deck and the rules that it names."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tobago_tools.files.document import Document
from tobago_tools.files.formats.landmarks import OwnKinds, Spaces, Statues, read_landmarks
from tobago_tools.files.formats.legend import Legend, read_legend
from tobago_tools.files.formats.map_rows import read_map
from tobago_tools.files.formats.regions import Regions, read_regions
from tobago_tools.files.yaml.nodes import Mapping, Node
from tobago_tools.files.yaml.shapes import CreditShape, PlayedShape, expecting
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.island import Island
from tobago_tools.model.rules import Rules

Map = Annotated[
    str | list[str | list[str]],
    expecting("rows of letters under 'map: |'"),
    Field(description="B beach, J jungle, L lake, M mountain, R river, S scrubland, . ocean."),
]


class BoardShape(CreditShape, PlayedShape):
    map: Map
    legend: Legend = Field({})
    huts: Spaces | None = Field(None, description="Left out, huts are placed at set-up.")
    palms: Spaces | None = Field(None, description="Left out, palms are placed at set-up.")
    statues: Statues | None = Field(None, description="Spaces and facings, such as {C2: NE}.")
    landmarks: OwnKinds = Field(
        {}, description="Kinds and their habits: well: [C3], or {count: 2}."
    )
    regions: Regions = Field({})


def read_board(document: Document, node: Mapping) -> Table | None:
    shape = document.shape(BoardShape, node)
    legend = read_legend(document, node)
    entry = node.entry("map")
    drawn = read_map(document, entry[1], legend) if shape and entry else None
    board = Board(drawn[0] if drawn else Island((), legend))
    if shape:
        board = replace(board, name=shape.name, credit=shape.credit)
    board = read_regions(document, node, read_landmarks(document, node, board))
    deck, rules = document.deck_and_rules(node, board)
    if not (drawn and entry and rules):
        return None
    document.mark(("board",), entry[0])
    for place, cell in drawn[1].items():
        document.mark(("hex", place), cell)
    # A deck that could not be read is reported already; the board can be checked without it.
    return laid_out(document, board, deck or Deck(()), rules)


def read_linked_table(document: Document, link: Node, node: Mapping) -> Table | None:
    """The board that a puzzle or a game names, under that file's own `deck:` and `rules:`."""
    document.mark(("board",), link)
    faults = len(document.reading.findings)
    table: Table | None = document.follow(link, "board")
    if table is None or (len(document.reading.findings) > faults and not table.deck.cards):
        return None
    deck, rules = document.deck_and_rules(node, table.board, table.deck, table.rules)
    return laid_out(document, table.board, deck, rules) if deck and rules else None


def laid_out(document: Document, board: Board, deck: Deck, rules: Rules) -> Table:
    """Joins the three, so that the cards speak of this board's own terrains and landmarks."""
    places = document.reading.places
    for subject, place in list(places.items()):
        if isinstance(card := subject[-1], Clue):
            places.setdefault(("card", board.vocabulary.respell(card)), place)
    return Table(board, deck.respelt(board.vocabulary), rules)
