"""Roads, and the proof that they reach all the land, against a plain search."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.naive import every_placement, legs_from
from tests.random_content import VOLCANO, random_island
from tobago_tools import play
from tobago_tools.checks.report import Report
from tobago_tools.checks.table import check_board
from tobago_tools.game.roads import roads_of
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.island import Terrain
from tobago_tools.model.landmarks import Habits
from tobago_tools.model.rules import STANDARD
from tobago_tools.proofs.island_model import IslandModel

SLOW = (VOLCANO, Terrain("J", "jungle", legs=2), Terrain("M", "mountain", legs=3))


@pytest.mark.parametrize("seed", range(15))
def test_reach_and_routes_cost_what_a_plain_search_finds(seed):
    chance = Random(seed)
    island = replace(random_island(chance, 4, 6, "BBJJLMV.."), legend=SLOW)
    stops = {kind: chance.sample(island.spaces, 2 + seed % 2) for kind in ("jetty", "cave")}
    board = Board(island, habits=dict.fromkeys(stops, Habits(ferry=True))).with_landmarks(stops)
    roads, fewest = roads_of(board), {at: legs_from(board, at) for at in island.spaces}
    for start, here in enumerate(island.spaces):
        for legs in range(6):
            reached = (at for at, cost in fewest[here].items() if cost <= legs)
            reaching = (at for at in island.spaces if fewest[at].get(here, 99) <= legs)
            assert roads.reach(start, legs) == roads.mask(reached)
            assert roads.reaching(start, legs) == roads.mask(reaching)
        for there in fewest[here].keys() - {here}:
            route = roads.route(start, roads.index[there])
            assert roads.cost(route) == fewest[here][there]
            assert all(roads.legs[one] >> other & 1 for one, other in pairwise([start, *route]))


def test_the_proof_that_cars_reach_all_the_land_matches_trying_every_placement():
    rules, verdicts = replace(STANDARD, landmarks={}), []
    for chance in map(Random, range(60)):
        island = random_island(chance, 2, 6, "BBJJL...")
        habits = {
            "jetty": Habits(("beach", "lake"), spacing=chance.randint(1, 4), ferry=True),
            "cave": Habits(("jungle",), spacing=chance.randint(1, 3), ferry=True),
        }
        counts = {"jetty": chance.randint(2, 3), "cave": chance.choice([0, 2])}
        board, report = Board(island, counts=counts, habits=habits), Report()
        if not (boards := every_placement(board, rules)) or not island.land_masses[1:]:
            continue
        split = [it for it in boards if len(legs_from(it, island.spaces[0])) < len(island.spaces)]
        check_board(IslandModel(board, rules), [], report)
        assert [finding.code for finding in report.findings] == (["split-island"] if split else [])
        assert bool(report.proved) == (not split)
        if split:
            assert "jetty: {at: [" in "".join(report.findings[0].paste)
        verdicts.append(bool(split))
    assert 3 <= sum(verdicts) <= len(verdicts) - 3


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_bots_take_the_ferry_and_pay_for_the_marsh(bot):
    crossings = slow = 0
    for played in (play("tern", seed=seed, players=5, bots=bot) for seed in range(4)):
        roads = roads_of(played.table.board)
        for event, before in zip(played.events[1:], played.positions, strict=False):
            if event["event"] == "move":
                path = [roads.index[parse_space(name)] for name in event["path"]]
                legs = pairwise([before.cars[event["player"] - 1], *path])
                assert roads.cost(path) == event.get("legs", len(path)) <= 3
                crossings += sum(not roads.is_overland(*leg) for leg in legs)
                slow += "legs" in event
        assert played.reason == "deck"
    assert crossings
    assert slow
