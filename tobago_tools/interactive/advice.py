"""What a player is told: the rules in brief, what to do now, and what each card would do."""

from typing import Any

from tobago_tools.game.geometry import bits
from tobago_tools.game.masks import narrows
from tobago_tools.interactive.game import Game
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.texts import told
from tobago_tools.render.own_rules import (
    clue_rules,
    road_rules,
    treasure_effects,
    treasure_rules,
    treasure_title,
)


def rules_in_brief(game: Game, *only: str) -> list[tuple[str, list[str]]]:
    """Headings with their sentences, true to this game's settings: all, or `only` those named."""
    table, words = game.script.table, game.words
    rules = table.rules
    has_statues = table.board.landmark_count(STATUE, rules)
    has_amulets = rules.amulets and (has_statues or any(rules.start_amulets))

    def say(key: str, only_if: object = True, **slots: object) -> list[str]:
        return [words.say(f"howto.{key}", **slots)] if only_if else []

    sections = {
        "goal": [
            *say("goal_text"),
            *say("sites_text", count=rules.marker_limit),
            *clue_rules(table.board, words),
            *say("end_text"),
        ],
        "turn": [
            *say("clue_text"),
            *say("drive_text", count=rules.legs),
            *road_rules(table.board, words),
            *say("exchange_text", rules.exchange_is_action),
        ],
        "treasure": [
            *say("raise_text"),
            *say("raisers_rose_text", rules.raiser_adds_rose),
            *say("share_text"),
            *say("curse_text", rules.curses, count=rules.curses),
            *treasure_rules(rules, words),
            *say("restart_text", rules.restart_raised_map),
        ],
        "amulets": [
            *say("statues_text", has_amulets and has_statues),
            *say("amulets_text", has_amulets),
            *say("no_pickup_text", has_amulets and not rules.amulet_move_picks_up),
        ],
        "house": [
            *(told(rule, words) for rule in rules.house_rules),
            *say("house_text", rules.house_rules),
        ],
    }
    return [(words.say(f"howto.{it}"), sections[it]) for it in only or sections if sections[it]]


def prompt(game: Game) -> str:
    """What the player who decides now is asked."""
    state, say = game.state, game.words.say
    if game.placing:
        return say("play.ask_landmark", landmark=game.placing.to_place[0])
    if game.phase == "sharing":
        roses = state.roses[state.treasure.treasure_map].count(game.player)
        card = state.on_offer
        question = say(f"play.{_sharing_question(game)}", gold=card.gold, count=roses)
        offer = " ".join((*treasure_effects(card, game.words), question))
        name = treasure_title(card, game.words)
        return say("story.named", name=name, offer=offer) if name else question
    if game.phase == "restarting":
        colour = game.narrator.colour(MAP_COLOURS[state.treasure.treasure_map])
        return say("play.ask_restarting", colour=colour)
    if game.phase in ("acting", "acted") and state.located >> state.cars[game.player] & 1:
        return say("play.ask_raising")
    if game.phase == "acting" and not state.clue_plays(game.player):
        return say("play.ask_without_clue")
    return say(f"play.ask_{game.phase}")


def _sharing_question(game: Game) -> str:
    """There is no hoping for more where no more can come."""
    state = game.state
    if state.turned == len(state.treasure.cards):
        return "ask_sharing_last"
    is_best = state.on_offer.gold >= max(game.table.rules.gold_cards)
    return "ask_sharing_best" if is_best else "ask_sharing"


def roses_to_ask(game: Game) -> int:
    """For how many of the player's roses the card on offer is still to be answered."""
    state = game.state
    if game.phase != "sharing":
        return 0
    return state.roses[state.treasure.treasure_map][: state.asked + 1].count(game.player)


def forbidden_spaces(game: Game) -> dict[str, str]:
    """Why the next landmark cannot stand there, for each such space."""
    if not (placing := game.placing):
        return {}
    board, name, say = placing.board, placing.to_place[0], game.words.say
    island, kind = board.island, board.kind(name, game.table.rules)

    def reason(space: Hex) -> str:
        if any(space in spaces for spaces in board.pinned.values()):
            return "taken"
        if not kind.suits_terrain(island, space):
            return "terrain"
        if not kind.suits_coast(island, space):
            return f"coast_{kind.coast}"
        is_near = any(space.distance(other) < kind.spacing for other in board.pinned.get(name, ()))
        return "near" if is_near else "no_room"

    terrains = game.words.listed(map(game.words.name, kind.terrains), "or")
    return {
        str(space): say(f"play.not_here_{reason(space)}", count=kind.spacing, terrains=terrains)
        for number, space in enumerate(island.spaces)
        if not placing.options >> number & 1
    }


def hand_of(game: Game, seat: int) -> list[dict[str, Any]]:
    """Each card, and for each map the `sites` that it would leave, or None, with a `verdict`."""
    state, say = game.state, game.words.say
    spaces = state.setup.geometry.hexes

    def names(mask: int) -> list[str]:
        return [str(spaces[space]) for space in bits(mask)]

    def outcome(card: int, number: int) -> dict[str, Any]:
        sites, true_on = state.sites[number], state.setup.masks[card]
        if state.free_roses[seat] <= 0:
            reason = "no_rose"
        elif narrows(true_on, sites):
            left = names(sites & true_on)
            return {"sites": left, "verdict": say("play.leaves", count=len(left), space=left[0])}
        elif sites.bit_count() == 1:
            reason = "already_located"
        else:
            reason = "removes_none" if sites & true_on else "leaves_none"
        return {"sites": None, "verdict": say(f"play.{reason}")}

    return [
        {
            "card": card,
            "clue": game.narrator.cards[card],
            "true_on": names(state.setup.masks[card]),
            "maps": {colour: outcome(card, number) for number, colour in enumerate(MAP_COLOURS)},
        }
        for card in state.hands[seat]
    ]
