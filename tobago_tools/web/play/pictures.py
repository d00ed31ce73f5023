"""What the play page needs only once a game: the island, the words and the cards' faces."""

from tobago_tools.interactive import advice
from tobago_tools.interactive.game import Game
from tobago_tools.model.clues import Target
from tobago_tools.model.hexes import Hex
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.palette import island_looks
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import introduction
from tobago_tools.render.island.board import landmark_svg, terrain_svg
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.own_rules import kind_label, road_rules, terrain_label
from tobago_tools.render.page.table import backdrop, treasure_faces
from tobago_tools.render.paper.cards.clues import clue_card
from tobago_tools.web.handling import Json

_CARD = (189, 264)


def setting(game: Game) -> Json:
    board, rules, words = game.script.table.board, game.script.table.rules, game.words
    looks, island = island_looks(board.island), board.island
    terrains = sorted(island.terrains_drawn, key=lambda terrain: terrain.name)
    kinds = [kind for kind in board.landmark_kinds if board.landmark_count(kind, rules)]
    name, about = told(board.name, words), introduction(board.credit, words)
    story = [(name or words.say("print.island"), about)] if about else []
    return {
        "name": name,
        "sea": DEEP_WATER.deep,
        "backdrop": backdrop(board, words, framed=False)
        | {"treasures": treasure_faces(rules, words)},
        "words": words.for_page("story", "table", "play", "action"),
        "rules": [*advice.rules_in_brief(game), *story],
        "welcome": [*story, *advice.rules_in_brief(game, "house", "goal")],
        "legend": [
            *((terrain_svg(looks[it.name]), terrain_label(it, words)) for it in terrains),
            *((landmark_svg(board, kind), kind_label(board, kind, words)) for kind in kinds),
        ],
        "ground": {str(space): name for space, name in _ground(game).items()},
        "has_own_roads": any(road_rules(board, words)),
        "most_seats": rules.most_players,
        "kinds": {kind: kind_label(board, kind, words) for kind in kinds},
    }


def _ground(game: Game) -> dict[Hex, str]:
    """What each space is, with `largest` and `smallest` where a card asks for them."""
    table, words = game.script.table, game.words
    island = table.board.island
    names = {space: words.name(terrain) for space, terrain in island.terrain_at.items()}
    sized: set[Target] = {it for clue in table.deck.clues for it in clue.targets if it.size}
    for name, size in sorted(sized):
        for area in island.areas_of(name, size):
            for space in names.keys() & area.spaces:
                names[space] = words.say(f"play.{size}_area", terrain=names[space])
    for region in island.regions:
        for space in names.keys() & region.hexes:
            names[space] += f" · {words.name(region.name)}"
    return names


def card_face(game: Game, card: int) -> Json:
    table = game.script.table
    clue, style = table.deck.clues[card], ClueStyle.of(table.board, table.deck.clues, game.words)
    face = clue_card(clue, style, _CARD, title=table.deck.titles.get(clue, ""))
    return {
        "picture": to_svg(face.picture(), outlines=True),
        "meaning": style.wording.meaning(clue),
    }
