"""A game laid out: the board in the middle, decks and rules west, maps east, players south."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from tobago_tools.exchange.cards import Pile, clue_cards, treasure_cards
from tobago_tools.exchange.images import png_bytes, square_around, to_image
from tobago_tools.exchange.names import file_stem
from tobago_tools.exchange.tts.objects import Images, State, bag, cube, deck, laid, tile
from tobago_tools.game.luck import Luck
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Direction
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.palette import GOLD, PAPER, WHITE
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import edition, introduction
from tobago_tools.render.island.board import SEA_MARGIN, map_items
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import icon_on
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.layout import HEX_WIDTH, bounds, centre
from tobago_tools.render.paper.cards.backs import clue_back, treasure_back
from tobago_tools.render.paper.flow import TextColumn
from tobago_tools.render.paper.kit import pieces
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.kit.setup_sheet import SetupSheet
from tobago_tools.render.paper.pages import Printing

_HEX = 1.8
"""A hex's width on the table."""
_UNIT = _HEX / HEX_WIDTH
_BOARD_THICKNESS = 0.1
_LEAST_REACH = 9.0
_SEAT_WIDTH = 4.0
_STEP = 3.2
"""From one pile or bag to the next: a card's width and a gap."""
_PAGE, _PAGE_WIDTH = Box(0, 0, 210, 210), 11.0
_MOST_PIXELS = 4096


@dataclass
class TabletopLayout:
    """`box` is what the players know from the game itself, and need not be taught.

    Every tile is square, since only then is its size in the game certain.
    """

    table: Table
    box: Components
    words: Phrasebook
    seed: int
    images: Images
    drawn: list[Picture] = field(default_factory=list)

    def files(self) -> dict[str, bytes]:
        """By name: the saved object, the icon that the game shows for it, and its images."""
        board = self.table.board
        sea = square_around(bounds(board.island.extent).grown(SEA_MARGIN))
        water = Shape(sea.path(), DEEP_WATER.deep)
        picture = Picture(sea, (water, *map_items(board, sea, Drawing(words=self.words))))
        name = told(board.name, self.words) or self.words.say("print.island")
        image = self._image("board", picture, min(round(3 * sea.width), _MOST_PIXELS))
        reach = max(sea.width * _UNIT / 2, _LEAST_REACH)
        about = "\n".join(introduction(board.credit, self.words))
        ground = tile(name, image, sea.width * _UNIT, _BOARD_THICKNESS, description=about)
        states = [
            laid(ground, (0, 0), Locked=True),
            *self._landmarks(sea),
            *self._supplies(reach),
            *self._maps(reach),
            *self._players(reach),
            *self._rule_pages(name, reach),
        ]
        stem = file_stem(board.name) or "island"
        return {
            f"{stem}.json": json.dumps(
                {"SaveName": edition(name, board.credit, self.words), "ObjectStates": states}
            ).encode(),
            f"{stem}.png": png_bytes(to_image(picture, (256, 256))),
            **self.images.files,
        }

    def _landmarks(self, sea: Box) -> Iterator[State]:
        """Those that the board pins are locked. The seed's are only a proposal."""
        board = self.table.board
        placed = place_landmarks(board, self.table.rules, self.seed)
        for kind, spaces in placed.pinned.items():
            # A statue's arrow points east, and the whole piece is turned.
            facing, radius, width = (Direction.E, 31, 1.3) if kind == STATUE else (None, 19, 1.1)
            art = (icon_on(board, kind, facing),)
            image = self._token(f"landmark {kind}", art, radius) if spaces else ""
            piece = tile(self.words.name(kind, "Name"), image, width, 0.2, PAPER)
            for space in spaces:
                x, y = centre(space)
                place = ((x - sea.middle[0]) * _UNIT, (sea.middle[1] - y) * _UNIT)
                turn = 60 * placed.facings.get(space, 0)
                fixed = space in board.facings if kind == STATUE else kind in board.pinned
                yield laid(piece, place, _BOARD_THICKNESS, turn, Locked=fixed)

    def _supplies(self, reach: float) -> Iterator[State]:
        table, say, size, luck = self.table, self.words.say, Printing().card_mm, Luck(self.seed)
        style = ClueStyle.of(table.board, table.deck.clues, self.words)
        clues = clue_cards(table.deck, style, size)
        clues = [clues[index] for index in luck.clue_pile(range(len(clues)))]
        treasures = treasure_cards(luck.treasure_deck(table.rules), self.words, size)
        stacked = say("tts.stacked", count=table.rules.safe_cards)
        piles = (
            (Pile("clue", clues, clue_back(size)), say("tts.shuffle")),
            (Pile("treasure", treasures, treasure_back(size)), stacked),
        )
        for number, (pile, advice) in enumerate(piles, 1):
            self.drawn += [card.face.picture() for card in set(pile.cards)]
            if pile.cards:
                state = deck(say(f"tts.{pile.name}_deck"), advice, pile, self.images)
                yield laid(state, (-reach - number * _STEP, reach - 2), 0.5)
        if table.rules.amulets:
            image = self._token("amulet", pieces.AMULET_ART, 19)
            amulet = tile(say("tts.amulet"), image, 0.7, 0.1, GOLD)
            supply = bag(say("tts.amulets"), GOLD, amulet, table.rules.amulets)
            yield laid(supply, (-reach - 3 * _STEP, reach - 2))

    def _maps(self, reach: float) -> Iterator[State]:
        """A bag of markers heads each map, with room below it for the clues."""
        say = self.words.say
        for number, (name, paint) in enumerate(zip(MAP_COLOURS, pieces.MAP_PAINTS, strict=True), 1):
            colour = say(f"story.{name}")
            marker = cube(say("tts.marker", colour=colour), 0.4, paint)
            markers = bag(
                say("tts.markers", colour=colour), paint, marker, self.table.rules.marker_limit
            )
            yield laid(markers, (reach + number * _STEP, reach - 2))

    def _players(self, reach: float) -> Iterator[State]:
        say, seats = self.words.say, self.table.rules.most_players
        apart = max(2 * reach / seats, _SEAT_WIDTH)
        for seat, paint in enumerate(pieces.PLAYER_PAINTS[:seats]):
            player, x, z = seat + 1, (seat - (seats - 1) / 2) * apart, -reach - 2
            image = self._token(f"car {player}", pieces.car_art(seat), 22)
            yield laid(tile(say("tts.car", player=player), image, 0.9, 0.4, paint), (x + 1, z))
            image = self._token(f"rose {player}", pieces.rose_art(seat), 20)
            rose = tile(say("tts.rose", player=player), image, 0.8, 0.1, paint)
            roses = bag(say("tts.roses", player=player), paint, rose, self.table.rules.roses)
            yield laid(roses, (x - 1, z))

    def _rule_pages(self, name: str, reach: float) -> Iterator[State]:
        """In a stack, with the first on top."""
        column = TextColumn(_PAGE)
        sheet = SetupSheet(self.table, self.box, column, self.words, one_island=True)
        pages = list(column.pages(sheet.blocks(name, packing=False)))
        for number, items in enumerate(pages):
            picture = Picture(_PAGE, (Shape(_PAGE.path(), WHITE), *items))
            image = self._image(f"rules {number + 1}", picture, 1536)
            page = tile(self.words.say("tts.rules", number=number + 1), image, _PAGE_WIDTH, 0.1)
            place = (-reach - 1 - _PAGE_WIDTH / 2, reach - 5 - _PAGE_WIDTH / 2)
            yield laid(page, place, 0.15 * (len(pages) - number))

    def _token(self, name: str, art: tuple[Item, ...], radius: float) -> str:
        box = Box(0, 0, 0, 0).grown(radius)
        return self._image(name, Picture(box, (Shape(box.path(), PAPER), *art)), 256)

    def _image(self, name: str, picture: Picture, pixels: int) -> str:
        self.drawn.append(picture)
        return self.images.add(name, to_image(picture, (pixels, pixels)))
