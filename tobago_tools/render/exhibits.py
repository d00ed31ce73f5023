"""What can be drawn. Each shows itself in the terminal, on screen and on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from rich.text import Text

from tobago_tools.game.redealing import without
from tobago_tools.model.board import Board
from tobago_tools.model.content import Deck, Puzzle
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import told
from tobago_tools.model.words import printable
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.paper import board_pages, booklet
from tobago_tools.render.paper.cards.clues import card_sheets, deck_picture, deck_title
from tobago_tools.render.paper.cards.sheets import one_sided
from tobago_tools.render.paper.pages import Printing
from tobago_tools.render.terminal.island import island_text


def _plain(*lines: str) -> list[Text]:
    return [Text(printable(line)) for line in lines if line]


@dataclass(frozen=True)
class BoardExhibit:
    board: Board
    drawing: Drawing

    def text(self) -> list[Text]:
        drawing = self.drawing
        island = island_text(self.board, drawing.sites, legend=drawing.legend, words=drawing.words)
        title = told(self.board.name if drawing.title is None else drawing.title, drawing.words)
        return [*_plain(title), island, *_plain(*drawing.captions)]

    def picture(self) -> Picture:
        return board_picture(self.board, self.drawing)

    def pages(self, printing: Printing) -> Iterable[Picture]:
        return board_pages.board_pages(self.board, self.drawing, printing)


@dataclass(frozen=True)
class PuzzleExhibit(BoardExhibit):
    """A puzzle. On paper, all the puzzles of a document make one booklet.

    `rank` is lower for an easier one.
    """

    puzzle: Puzzle
    level: str
    rank: tuple[int, ...] = ()


@dataclass(frozen=True)
class SectionsExhibit:
    sections: Sections
    title: str | None = None
    words: Phrasebook = field(default_factory=english)

    def text(self) -> list[Text]:
        lines = _plain(self.title or self.sections.name)
        for number, sides in enumerate(self.sections.sections, 1):
            for side in sides:
                lines += _plain(f"Section {number}, side {side.name}, pivot {side.pivot}")
                lines += [island_text(Board(side.island), words=self.words), Text()]
        return [*lines, Text(board_pages.laying_out(self.sections, self.words))]

    def picture(self) -> Picture:
        return board_pages.sections_picture(self.sections, self.words, self.title)

    def pages(self, printing: Printing) -> Iterable[Picture]:
        return board_pages.section_pages(self.sections, printing)


@dataclass(frozen=True)
class DeckExhibit:
    deck: Deck
    style: ClueStyle

    def text(self) -> list[Text]:
        deck, wording = self.deck, self.style.wording
        spelt = str if wording.words.is_english else wording.heading
        lines = (f"{deck.cards.count(clue):>3}  {spelt(clue)}" for clue in deck.clues)
        return _plain(deck_title(deck, wording.words), *lines)

    def picture(self) -> Picture:
        return deck_picture(self.deck, self.style)

    def pages(self, printing: Printing) -> Iterable[Picture]:
        return card_sheets(self.deck, self.style, printing)


Exhibit = BoardExhibit | SectionsExhibit | DeckExhibit


def document_pages(exhibits: Sequence[Exhibit], printing: Printing) -> list[Picture]:
    """Boards, sections and decks in the order given, then the puzzles as one booklet."""
    puzzles = [each for each in exhibits if isinstance(each, PuzzleExhibit)]
    others = [each for each in exhibits if not isinstance(each, PuzzleExhibit)]
    pages: list[Picture] = []
    for exhibit in others:
        own = exhibit.pages(printing)
        pages += own if isinstance(exhibit, DeckExhibit) else one_sided(own, printing)
    if puzzles:
        levels = [each.level for each in puzzles]
        pages += booklet.booklet_pages([each.puzzle for each in puzzles], levels, printing)
    return pages


def cards_beyond(deck: Deck, owned: Deck) -> Deck:
    """The cards of `deck` that `owned` lacks, extra copies included."""
    return replace(deck, cards=tuple(without(deck.cards, owned.cards)))
