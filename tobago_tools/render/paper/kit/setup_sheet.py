"""The set-up sheet: what to take from the box and add, and all that differs from the usual game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import COMPASS
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import space_names
from tobago_tools.model.island import STANDARD_TERRAINS
from tobago_tools.model.landmarks import STATUE, LandmarkKind
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.palette import INK, WHITE
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape, at, oval
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.credit import deck_introduction, introduction
from tobago_tools.render.island.board import small_map
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import icon_on
from tobago_tools.render.island.layout import centre
from tobago_tools.render.island.legend import legend_picture
from tobago_tools.render.own_rules import clue_rules
from tobago_tools.render.paper.flow import TEXT_SIZE, Block, TextColumn
from tobago_tools.render.paper.kit.changed_rules import changed_rules
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.lessons import lesson_blocks, subjects
from tobago_tools.render.paper.pages import paragraph

_KEY_WIDTH = 800
_MAP = Box(0, 0, 52, 40)


@dataclass(frozen=True)
class SetupSheet:
    """`box` is what the players own. Without `one_island`, the table's island is one of many."""

    table: Table
    box: Components
    column: TextColumn
    words: Phrasebook
    one_island: bool

    def blocks(self, title: str, packing: bool = True) -> Iterator[Block]:
        """Without `packing`, for a table that is laid already, nothing is said of the box."""
        column, say, board = self.column, self.words.say, self.table.board
        needed = Components.of(self.table)
        printed, spare = needed - self.box, self.box - needed
        taken = needed - printed
        yield column.title(title, say("kit.subtitle"))
        about = [
            *introduction(board.credit, self.words),
            *deck_introduction(self.table.deck, self.words),
        ]
        for text in (*about, say("kit.as_usual")):
            yield from column.text(text)
        if packing:
            yield from self._packing_lists(taken, spare, printed)
        yield from self._island()
        if needed.landmarks:
            yield column.heading(say("kit.landmarks"))
            yield from self._landmarks(needed.landmarks)
        yield from column.section(say("kit.changed_rules"), changed_rules(self.table, self.words))
        house_rules = (told(rule, self.words) for rule in self.table.rules.house_rules)
        yield from column.section(say("kit.house_rules"), house_rules)
        if printed.clues:
            new = subjects(board, printed.clues) - subjects(board, self.box.clues) - {"blocked"}
            yield from lesson_blocks(new, column, self.words)

    def _packing_lists(
        self, taken: Components, spare: Components, printed: Components
    ) -> Iterator[Block]:
        column, words, say = self.column, self.words, self.words.say
        # Cards are named in the shorter of the two lists: the other is all the rest.
        name_spare = spare.clues.total() <= taken.clues.total()
        take = [*self._clue_cards(taken.clues, not name_spare), *taken.entries(words)]
        leave = [*self._clue_cards(spare.clues, name_spare), *spare.entries(words)]
        add = [say("kit.new_board"), *self._clue_cards(printed.clues), *printed.entries(words)]
        yield from column.section(say("kit.take"), take)
        if take or leave:
            yield from column.section(say("kit.leave"), [say("kit.old_board"), *leave])
        yield from column.section(say("kit.add"), add)
        if printed.clues and taken.clues:
            yield from column.text(say("kit.sleeve_clues"))
        if printed.treasure_cards and taken.treasure_cards:
            yield from column.text(say("kit.sleeve_treasures"))

    def _clue_cards(self, cards: Counter[Clue], named: bool = False) -> Iterator[str]:
        say, wording = self.words.say, Wording.of(self.table.board, self.words)
        if cards and named:
            names = (say("kit.card", count=n, clue=wording.heading(it)) for it, n in cards.items())
            yield say("kit.these_clue_cards", count=cards.total(), cards=self.words.listed(names))
        elif cards:
            yield say("kit.clue_cards", count=cards.total())

    def _island(self) -> Iterator[Block]:
        board, words, say = self.table.board, self.words, self.words.say
        island, usual = board.island, {terrain.name for terrain in STANDARD_TERRAINS}
        usual |= {terrain.name for terrain in island.legend if terrain.legs > 1}  # told as a rule
        own = dict.fromkeys(name for name in island.terrain_at.values() if name not in usual)
        notes = [
            say(key, names=words.listed(map(words.name, names)))
            for key, names in (
                ("kit.new_land", own),
                ("kit.blocked", dict.fromkeys(island.blocked.values())),
            )
            if names
        ]
        notes += clue_rules(board, words)
        if subjects(board, self.table.deck.clues) & {form.name.lower() for form in COMPASS}:
            notes.append(say("kit.north" if self.one_island else "kit.north_of_sections"))
        yield self.column.heading(say("kit.island"))
        bare = replace(board, pinned={})
        yield self.column.picture(legend_picture(bare, _KEY_WIDTH, Drawing(words=words)), 45)
        for note in notes:
            yield from self.column.text(note, bullet=True)

    def _landmarks(self, counts: Counter[str]) -> Iterator[Block]:
        board, rules, say = self.table.board, self.table.rules, self.words.say
        if board.open_landmarks(rules):
            yield from (replace(it, leads=True) for it in self.column.text(say("kit.placing")))
        for name, count in counts.items():
            kind, width, height = board.kind(name, rules), self.column.width - 15, 13.0
            text, beside = " ".join(self._where(kind, count)), []
            if self.one_island and name in board.habits and name not in board.pinned:
                width, height = width - _MAP.width - 3, _MAP.height + 2
                text = f"{text} {say('kit.see_map')}"
                beside = [self._map_for(kind).fitted(replace(_MAP, left=width + 18, top=1))]
            heading = say("common.landmarks", count=count, kind=name)
            items: list[Item] = [at((6, height / 2), icon_on(board, name), scale=0.3), *beside]
            items += paragraph(heading, Box(15, 0, 35, height), TEXT_SIZE, bold=True)
            items += paragraph(text, Box(52, 0, width - 37, height), TEXT_SIZE * 0.94)
            yield Block(height, tuple(items))

    def _where(self, kind: LandmarkKind, count: int) -> Iterator[str]:
        board, words, say = self.table.board, self.words, self.words.say
        if spaces := board.pinned.get(kind.name):
            yield say("kit.pinned", spaces=words.listed(space_names(spaces)))
        else:
            if kind.terrains:
                places = (words.name(terrain, "in") for terrain in kind.terrains)
                yield say("kit.only_terrains", places=words.listed(places, "or"))
            if kind.coast != "any" or not kind.terrains:
                yield say(f"kit.coast_{kind.coast}")
            if count > 1 and kind.spacing > 1:
                yield say("kit.spacing", count=kind.spacing)
        if kind.name == STATUE:
            yield say("kit.facing_as_shown" if board.facings else "kit.facing_any_way")

    def _map_for(self, kind: LandmarkKind) -> Picture:
        """Dotted where the ground suits the kind and no pinned landmark stands."""
        board = self.table.board
        taken = {space for spaces in board.pinned.values() for space in spaces}
        free = [
            it for it in board.island.spaces if it not in taken and kind.may_stand(board.island, it)
        ]
        drawn = small_map(board, Drawing(space_names=False, for_print=True, words=self.words))
        dots = Shape("".join(oval(*centre(space), 15) for space in free), INK, WHITE, 6)
        return Picture(drawn.box, (*drawn.items, dots))
