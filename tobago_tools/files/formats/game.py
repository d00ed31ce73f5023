"""Reads a game: what is pinned at the start, and the moves. The checks judge their legality."""

import re
from typing import Annotated, Any

from pydantic import Field

from tobago_tools.files.document import Document
from tobago_tools.files.formats.artwork import BAD_PICTURE
from tobago_tools.files.formats.board import laid_out, read_linked_table
from tobago_tools.files.formats.deck import read_clue
from tobago_tools.files.formats.landmarks import (
    OwnKinds,
    Spaces,
    Statues,
    read_landmarks,
    read_space,
)
from tobago_tools.files.formats.moves import (
    NotationError,
    card_pattern,
    parse_step,
    parse_treasure_card,
)
from tobago_tools.files.yaml.nodes import LIST_ITEM, Mapping, Node, Scalar, Sequence, is_empty
from tobago_tools.files.yaml.shapes import Link, PlayedShape, Text, Texts, expecting
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Script, Table
from tobago_tools.model.findings import Subject
from tobago_tools.model.moves import Step
from tobago_tools.model.rules import FEWEST_PLAYERS, MOST_PLAYERS
from tobago_tools.model.treasures import CardWord

_WORD_IN_A_LIST = r"[^,;\s]+"

Cards = Annotated[list[Text] | Text, expecting("a list of cards, such as [in lake, next to hut]")]
Moves = Annotated[list[Any] | str, expecting("a list of lines such as '- 1 moves to C3'")]


class GameShape(PlayedShape):
    board: Link = Field(description="A bundled name, a path, or the board's own keys.")
    players: int | None = Field(
        None,
        ge=FEWEST_PLAYERS,
        le=MOST_PLAYERS,
        description="Left out, as many as there are cars, hands or bots; else 4.",
    )
    seed: int | None = Field(None, description="Decides all chance that is not pinned.")
    bots: Texts = Field([], description="The bundled bots that 'bots play on' hands over to.")
    seats: Texts = Field([], description="Who plays on in `tobago play`: you, friend or a bot.")
    huts: Spaces | None = Field(None, description="Pins the huts.")
    palms: Spaces | None = Field(None, description="Pins the palms.")
    statues: Statues | None = Field(None, description="Pins the statues, such as {C2: NE}.")
    landmarks: OwnKinds = Field({}, description="Pins the board's own kinds: well: [C3].")
    cars: Spaces = Field([], description="Where the cars start, in seat order.")
    hands: list[Cards] = Field([], description="A list of clues for each seat.")
    clue_pile: Cards = Field([], description="The top of the clue pile.")
    treasure_deck: Cards = Field(
        [], description="The top of the treasure deck: gold, name or curse."
    )
    reshuffles: list[Cards] = Field([], description="The top of the pile after each reshuffle.")
    moves: Moves = Field([], description="One step a line, such as '1 plays in lake on white'.")


def read_game(document: Document, node: Mapping) -> Script | None:
    faults = len(document.reading.findings)
    shape = document.shape(GameShape, node)
    link = node.get("board")
    table = read_linked_table(document, link, node) if link else None
    if not (shape and table):
        return None
    board = read_landmarks(document, node, table.board)
    # A record has to replay for ever, also once it has been parted from its pictures.
    findings = document.reading.findings
    findings[faults:] = [finding for finding in findings[faults:] if finding.code != BAD_PICTURE]
    reader = _Reader(document, laid_out(document, board, table.deck, table.rules))
    for key in ("players", "hands", "cars", "bots"):
        document.mark((key,), entry[0] if (entry := node.entry(key)) else None)
    cars = [read_space(document, car) for car in reader.marked(("car",), _words(node.get("cars")))]
    bots = tuple(bot.text for bot in reader.marked(("bot",), _words(node.get("bots"))))
    hands = reader.piles("hand", node.items("hands"))
    seats = max(len(cars), len(hands), len(bots))
    rules = table.rules
    if shape.players and shape.players > rules.most_players:
        message = f"'players' must be at most {rules.most_players}: not '{shape.players}'"
        mend = f"seat fewer, or set 'most_players: {shape.players}' in the rules"
        document.report("wrong-value", message, mend, node.get("players") or node)
    script = Script(
        reader.table,
        players=shape.players or (seats if seats in rules.player_counts else rules.usual_players),
        name=shape.name,
        seed=shape.seed,
        bots=bots,
        seats=tuple(seat.text for seat in _words(node.get("seats"))),
        cars=tuple(filter(None, cars)),
        hands=hands,
        clue_pile=reader.cards(("pile",), node.get("clue_pile")),
        treasure_deck=reader.treasure(node.get("treasure_deck")),
        reshuffles=reader.piles("reshuffle", node.items("reshuffles")),
        steps=reader.steps(node.get("moves")),
    )
    # Playing on past a line that could not be read would only blame the lines after it.
    return script if len(document.reading.findings) == faults else None


class _Reader:
    def __init__(self, document: Document, table: Table) -> None:
        self.document = document
        self.table = table

    def marked(self, subject: Subject, nodes: list[Scalar]) -> list[Scalar]:
        for number, node in enumerate(nodes):
            self.document.mark((*subject, number), node)
        return nodes

    def piles(self, name: str, nodes: list[Node]) -> tuple[tuple[Clue, ...], ...]:
        return tuple(self.cards((name, number), node) for number, node in enumerate(nodes))

    def cards(self, subject: Subject, node: Node | None) -> tuple[Clue, ...]:
        self.document.mark(subject, node)
        numbered = isinstance(node, Scalar) and re.fullmatch(r"[0-9][0-9,;\s]*", node.text)
        written = _words(node) if numbered else self.marked(subject, _items(node, LIST_ITEM))
        return tuple(filter(None, map(self._card, written)))

    def _card(self, node: Scalar) -> Clue | None:
        clues = self.table.deck.clues
        if not (node.text.isascii() and node.text.isdigit()):
            return read_clue(self.document, node, self.table.board.vocabulary)
        if len(node.text) < 9 and 1 <= int(node.text) <= len(clues):
            return clues[int(node.text) - 1]
        mend = f"write the clue itself, or a number from 1 to {len(clues)}"
        self.document.report("bad-clue", f"the deck has no card {node.text}", mend, node)
        return None

    def treasure(self, node: Node | None) -> tuple[CardWord, ...]:
        cards, names = [], self.table.rules.treasure_names
        for card in self.marked(("treasure",), _items(node, card_pattern(names))):
            try:
                cards.append(parse_treasure_card(card.text, names))
            except NotationError as error:
                self.document.report("wrong-value", str(error), error.mend, card)
        return tuple(cards)

    def steps(self, node: Node | None) -> tuple[Step, ...]:
        steps = []
        vocabulary, treasures = self.table.board.vocabulary, self.table.rules.treasure_names
        for line in self.marked(("step",), self._lines(node)):
            try:
                steps.append(parse_step(line.text, vocabulary, treasures))
            except NotationError as error:
                self.document.report("bad-move", str(error), error.mend, line)
        return tuple(steps)

    def _lines(self, node: Node | None) -> list[Scalar]:
        """A list, or bare lines, each with its own place."""
        if isinstance(node, Sequence):
            return [_as_sentence(item) for item in node.items if not is_empty(item)]
        if not isinstance(node, Scalar) or node.style not in {"", "|", ">"}:
            return _items(node, r"\S.*")
        text = self.document.source.text[node.start : node.end]
        lines = Scalar(node.start, node.end, text).parts(r"[^\s#][^#\r\n]*|#.*")
        return [line for line in lines[bool(node.style) :] if not line.text.startswith("#")]


def _as_sentence(node: Node) -> Scalar:
    """YAML takes `1: stays` for a key and a value, but its writer meant one sentence."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Mapping):
        parts = [part for entry in node.entries for part in entry]
    else:
        parts = node.items if isinstance(node, Sequence) else []
    glue = " " if isinstance(node, Mapping) else ", "
    end = parts[-1].end if parts else node.end
    return Scalar(node.start, end, glue.join(_as_sentence(part).text for part in parts))


def _items(node: Node | None, pattern: str) -> list[Scalar]:
    if isinstance(node, Sequence):
        return [item for item in node.items if isinstance(item, Scalar)]
    return node.parts(pattern) if isinstance(node, Scalar) else []


def _words(node: Node | None) -> list[Scalar]:
    return _items(node, _WORD_IN_A_LIST)
