"""A designer's own rules in words, alike for the set-up sheet, the cards and the play page."""

from collections.abc import Iterator

from tobago_tools.model.board import Board
from tobago_tools.model.island import Terrain
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import told
from tobago_tools.model.treasures import TreasureCard
from tobago_tools.render.clues.wording import Wording


def road_rules(board: Board, words: Phrasebook) -> Iterator[str]:
    for terrain in board.island.terrains_drawn:
        if terrain.legs > 1:
            yield words.say("rule.slow", terrain=terrain.name, count=terrain.legs)
    yield from (words.say("rule.ferry", kind=kind) for kind in board.ferries)


def clue_rules(board: Board, words: Phrasebook) -> Iterator[str]:
    """What a reader of clues must know of this board."""
    yield from Wording.of(board, words).view_notes()
    if regions := board.vocabulary.regions:
        yield words.say("rule.regions", names=words.listed(map(words.name, regions)))


def treasure_rules(rules: Rules, words: Phrasebook) -> Iterator[str]:
    for card, copies in rules.treasures.items():
        name = treasure_title(card, words)
        what = words.say("rule.treasures", count=copies, name=name, gold=card.gold)
        yield " ".join((what, *treasure_effects(card, words)))


def treasure_title(card: TreasureCard, words: Phrasebook) -> str:
    """Empty for plain gold."""
    return told(card.title, words) or card.name[:1].upper() + card.name[1:]


def treasure_effects(card: TreasureCard, words: Phrasebook) -> Iterator[str]:
    if card.amulets:
        yield words.say("rule.gives_amulets", count=card.amulets)
    if card.safe:
        yield words.say("rule.safe")


def terrain_label(terrain: Terrain, words: Phrasebook) -> str:
    """As a legend has it, such as `marsh (2 legs)`."""
    name = terrain.name
    label = words.say("legend.blocked", terrain=name) if terrain.blocked else words.name(name)
    if terrain.legs > 1:
        label = words.say("legend.slow", name=label, count=terrain.legs)
    return words.say("legend.blocks_view", name=label) if terrain.blocks_view else label


def kind_label(board: Board, kind: str, words: Phrasebook) -> str:
    name = words.name(kind)
    return words.say("legend.ferry", name=name) if kind in board.ferries else name
