"""The z3 model and the engine's bit masks are written apart, and must agree."""

import random
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import and_

import pytest

from tests.naive import every_placement, is_legal
from tests.random_content import TERRAINS, random_clues, random_habits, random_island, random_pinned
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Target, parse_clue
from tobago_tools.model.rules import STANDARD
from tobago_tools.proofs import clue_formulas
from tobago_tools.proofs.analysis import analyse
from tobago_tools.proofs.cards import Flaw, flawed_cards
from tobago_tools.proofs.chains import Verdict, follow_chain
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.land import can_be_parted, is_tied
from tobago_tools.proofs.open_dead_ends import worst_dead_end
from tobago_tools.proofs.placement import OpenPlacement, broken_demands

SEEDS = range(30)


def left_by(masks, clues):
    return reduce(and_, map(masks.of_clue, clues), masks.all)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_treasure_can_obey_a_clue_exactly_where_its_mask_is_set(seed):
    chance = random.Random(seed)
    board, clues = random_pinned(chance), random_clues(chance, 25)
    model, masks = IslandModel(board), Masks(board)
    for clue, sites in model.sites(clues).items():
        expected = masks.spaces(masks.of_clue(clue))
        assert tuple(sorted(sites)) == expected, clue
        assert not model.can_lie_outside([clue], expected), clue
        assert not model.can_lie_outside([clue.opposite], set(model.spaces) - sites), clue


@pytest.mark.parametrize("seed", SEEDS)
def test_verdicts_on_the_board(seed):
    chance = random.Random(seed)
    board = replace(random_pinned(chance), habits={"hut": random_habits(chance)})
    rules = replace(STANDARD, landmark_spacing=2 + seed % 3)
    model = IslandModel(board, rules)
    assert can_be_parted(model) == (len(board.island.land_masses) > 1)
    assert (not broken_demands(model)) == is_legal(board, rules)
    for terrain in TERRAINS:
        for size in ("largest", "smallest"):
            areas = board.island.areas_of(terrain, size)
            assert is_tied(model, Target(terrain, size)) == (len(areas) > 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_steps_and_minimal_conflicts(seed):
    chance = random.Random(seed)
    board = random_pinned(chance)
    masks = Masks(board)
    clues = [clue for clue in random_clues(chance, 40) if masks.of_clue(clue)]
    left, steps = masks.all, list(follow_chain(IslandModel(board), clues))
    for step in steps:
        before, left = left, left & masks.of_clue(step.clue)
        assert step.sites == masks.spaces(left)
        assert (step.verdict is Verdict.REDUNDANT) == (left == before)
    conflict = steps[-1].conflict
    assert steps[-1].verdict is Verdict.CONTRADICTS
    assert steps[-1].clue in conflict
    assert not left_by(masks, conflict)
    assert all(left_by(masks, fewer) for fewer in combinations(conflict, len(conflict) - 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_shortest_chains_dead_ends_and_contradicting_pairs(seed, monkeypatch):
    monkeypatch.setattr("tobago_tools.proofs.shortest._RIVALS_AT_A_TIME", 3)  # of a small island
    chance = random.Random(seed)
    board, clues = random_pinned(chance), random_clues(chance, 13)
    masks, analysis = Masks(board), analyse(IslandModel(board), clues)
    fewest = {}
    for length in range(len(clues), 0, -1):
        fewest |= {left_by(masks, chain): length for chain in combinations(clues, length)}
    for space, chain in analysis.shortest.items():
        assert (chain and len(chain)) == fewest.get(masks.of_spaces([space]))
        assert not chain or masks.spaces(left_by(masks, chain)) == (space,)
    ends = single_out(map(masks.of_clue, clues), masks.all).dead_ends
    assert [end.spaces for end in analysis.dead_ends] == list(map(masks.spaces, ends))
    for end in analysis.dead_ends:
        lefts = [left_by(masks, end.chain[:length]) for length in range(len(end.chain) + 1)]
        assert len(set(lefts)) == len(lefts)
        assert masks.spaces(lefts[-1]) == end.spaces
    playable = [clue for clue in clues if masks.of_clue(clue)]
    clashes = [pair for pair in combinations(playable, 2) if not left_by(masks, pair)]
    assert list(analysis.contradictions) == clashes


def flaws_of(board, clue):
    masks = Masks(board)
    sites = masks.of_clue(clue)
    cases = {
        Flaw.NEVER_TRUE: not sites,
        Flaw.ALWAYS_TRUE: sites == masks.all,
        Flaw.LOCATES_ALONE: sites.bit_count() == 1,
    }
    return {flaw for flaw, holds in cases.items() if holds}


def dead_ends_of(board, clues):
    masks = Masks(board)
    return list(map(masks.spaces, single_out(map(masks.of_clue, clues), masks.all).dead_ends))


@pytest.mark.parametrize("guessing", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_proofs_about_open_landmarks_match_trying_every_placement(seed, guessing, monkeypatch):
    if guessing:  # as on a large island
        monkeypatch.setattr(clue_formulas, "_MOST_SPELT_OUT", 0)
    chance = random.Random(seed)
    island = random_island(chance, 3, 5, "BBBBJJJJLLV.")
    board = Board(island, habits={"hut": random_habits(chance)} if seed % 2 else {}).with_landmarks(
        {"palm": [chance.choice(island.spaces)]}
    )
    counts = {"hut": chance.randint(1, 3), "statue": chance.randint(0, 1)}
    rules = replace(STANDARD, landmarks=counts, landmark_spacing=chance.randint(2, 4))
    boards, model = every_placement(board, rules), IslandModel(board, rules)
    placement = OpenPlacement(model)
    shortfalls = placement.shortfalls()
    assert bool(shortfalls) == (not boards)
    for short in shortfalls:
        beside = {kind: counts[kind] for kind in short.beside}
        fitting = [
            bool(every_placement(board, replace(rules, landmarks={**beside, short.kind: count})))
            for count in (short.would_fit, short.would_fit + 1)
        ]
        assert fitting == [True, False]
    if not boards:
        return
    seeded = place_landmarks(board, rules, seed).pinned.items()
    assert any(placed.pinned.items() <= seeded for placed in boards)
    clues = random_clues(chance, 9, ("beach", "lake", "hut", "hut", "palm", "statue"))
    clues = list(dict.fromkeys([*clues, parse_clue("closer to statue than hut")]))
    unsettled = [clue for clue in clues if not model.is_settled(clue)]
    flawed = {card.clue: card for card in flawed_cards(model, unsettled, placement)}
    for clue in unsettled:
        possible = {flaw for placed in boards for flaw in flaws_of(placed, clue)}
        assert (clue in flawed) == bool(possible)
        if card := flawed.get(clue):
            assert card.flaw is next(flaw for flaw in Flaw if flaw in possible)
            assert card.placement in boards
            assert card.flaw in flaws_of(card.placement, clue)
    largest = max((len(end) for placed in boards for end in dead_ends_of(placed, clues)), default=0)
    worst = worst_dead_end(placement, clues, bad_enough=4)
    assert (len(worst.spaces) if worst else 0) == largest
    if worst:
        assert worst.proved_largest
        assert worst.placement in boards
        assert worst.spaces in dead_ends_of(worst.placement, clues)
