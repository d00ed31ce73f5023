"""The cheap tally against the same figures counted the slow way."""

from collections import Counter
from itertools import groupby

import pytest

from tests.game.tables import TABLES, tables
from tobago_tools.bots.match import Seats, play_game
from tobago_tools.game.actions import END, PLACE, kind_of
from tobago_tools.game.events import Log
from tobago_tools.game.luck import Luck
from tobago_tools.game.masks import narrows
from tobago_tools.game.phases import ACTING, DRIVING
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State

BOTS = ("scripted", "random", "scripted")


def by_card(counts):
    return +Counter(dict(enumerate(counts)))


@pytest.mark.parametrize("table", TABLES)
def test_the_tally_agrees_with_the_events(table):
    prepared, log = PreparedTable(tables()[table]), Log()
    tally = play_game(prepared, 3, BOTS, log).tally
    scores, leaders, on_map, treasures = Counter(), [], Counter(), []
    spent, played, losses, kinds = Counter(), Counter(), [], Counter()
    for event in log.events:
        kinds[kind := event["event"]] += 1
        spent[kind] += kind == "remove" or event.get("by") == "amulet"
        if kind == "clue":
            on_map[event["map"]] += 1
            played[event["clue"]] += event["by"] != "opening"
        elif kind == "raise":
            treasures.append((event["space"], on_map.pop(event["map"])))
        elif kind == "take":
            scores[event["player"]] += event["card"]
        elif kind == "curse":
            losses += event["losses"].values()
            scores.subtract({int(p): g for p, g in event["losses"].items() if g != "amulet"})
        elif kind in ("amulets", "end"):
            ahead = [
                player for player in (1, 2, 3) if scores[player] == max(0, *scores.values(), 0)
            ]
            leaders += ahead if len(ahead) == 1 else []
    assert [(str(prepared.geometry.hexes[at]), n) for at, n in tally.treasures] == treasures
    assert {str(prepared.clues[card]): n for card, n in by_card(tally.played).items()} == +played
    assert +Counter(tally.amulets_spent) == +spent
    assert (tally.curses, tally.amulets_picked_up) == (kinds["curse"], kinds["pickup"])
    assert tally.amulets_cursed == losses.count("amulet")
    assert tally.gold_cursed == sum(loss for loss in losses if loss != "amulet")
    assert tally.lead_changes == max(len(list(groupby(leaders))) - 1, 0)


@pytest.mark.parametrize("table", TABLES)
def test_the_tally_agrees_with_the_hands_at_each_turn(table):
    prepared = PreparedTable(tables()[table])
    game = State(GameSetup(prepared, 3, 3), Luck(3))
    seats, held, playable, stuck, decisions = Seats(game, BOTS, 3), Counter(), Counter(), 0, 0
    while legal := game.legal_actions():
        decisions += len(legal) > 1 and game.phase != DRIVING
        game.apply(action := seats.choose())
        if kind_of(action) in (END, PLACE) and game.phase == ACTING:
            hand, masks = set(game.hands[game.player]), game.setup.masks
            fits = {card for card in hand for sites in game.sites if narrows(masks[card], sites)}
            fits = fits if game.free_roses[game.player] else set()
            held.update(hand)
            playable.update(fits)
            stuck += not fits
    outcome = play_game(prepared, 3, BOTS)
    assert (by_card(outcome.tally.held), by_card(outcome.tally.playable)) == (held, playable)
    assert (outcome.tally.turns_without_clue, outcome.decisions) == (stuck, decisions)
