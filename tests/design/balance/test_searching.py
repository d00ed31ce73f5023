import random
from dataclasses import replace

import pytest

from tests.support import write
from tobago_tools.design.balance import gains, head_starts, repainting, search
from tobago_tools.design.balance.screening import Screening
from tobago_tools.design.balance.story import story
from tobago_tools.design.balance.trials import Trials
from tobago_tools.design.balance.tweaks import Goal, Tweaks
from tobago_tools.files.loading import load_table
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.hexes import parse_space
from tobago_tools.playtest.run.workers import THIS_PROCESS

PELICAN = load_table().value


def painted(**letters):
    return Tweaks(repaints={parse_space(name): letter for name, letter in letters.items()})


def test_the_screen_scores_a_change_as_it_would_the_changed_island_from_scratch():
    cards = ("closer to hut than lake", "north of largest lake", "in lake or next to palm")
    deck = replace(PELICAN.deck, cards=PELICAN.deck.cards + tuple(map(parse_clue, cards)))
    table = replace(PELICAN, deck=deck)
    better, screen = painted(C10="L", D3="L").applied(table), Screening(table, 1, 3000)
    assert screen.score(better) == Screening(better, 1, 3000).score(better)
    assert screen.score(better) > screen.score(table) + 0.03


def test_the_screen_works_out_anew_a_card_that_names_no_terrain():
    cards = map(parse_clue, ("where 4 terrains meet", "in an area of at most 3 or next to hut"))
    table = replace(PELICAN, deck=replace(PELICAN.deck, cards=(*PELICAN.deck.cards, *cards)))
    other = painted(C10="L", D3="L").applied(table)
    assert Screening(table, 1, 1000).score(other) == Screening(other, 1, 1000).score(other)


def test_the_screen_and_the_checks_both_refuse_a_tie():
    tied = painted(C4="J", C6="B").applied(PELICAN)
    assert len(tied.board.island.largest_areas("lake")) == 2
    assert Screening(PELICAN, 1, 100).score(tied) == 0
    assert not Trials(PELICAN, 4, 1, 50, THIS_PROCESS).is_sound(tied)


def repaints(tmp_path, text, so_far=None, keep=()):
    table = load_table(write(tmp_path, "board.yaml", text)).value
    options = repainting._repaints(table, so_far or Tweaks(), [*map(parse_space, keep)])
    return [f"{at}={letter}" for each in options for at, letter in each.repaints.items()]


def test_a_hex_takes_only_a_neighbours_terrain_and_a_causeway_becomes_no_lake(tmp_path):
    text = "legend: {V: {name: volcano, blocked: true}}\nmap: L B J V M"
    assert repaints(tmp_path, text) == ["A1=B", "B1=J", "C1=B"]
    assert repaints(tmp_path, text, keep=["B1"]) == ["A1=B", "C1=B"]


def test_the_neighbour_that_lent_its_terrain_keeps_it(tmp_path):
    assert repaints(tmp_path, "map: S B J M", painted(B1="J")) == ["D1=J"]


@pytest.mark.parametrize("rule", ["legs: 2", "blocks_view: true"])
def test_terrain_with_a_rule_neither_grows_nor_shrinks(tmp_path, rule):
    text = f"legend: {{K: {{name: marsh, {rule}}}}}\nmap: K J S"
    assert repaints(tmp_path, text) == ["B1=S", "C1=J"]


def test_the_ground_of_landmarks_stays(tmp_path):
    pinned = "map: J B S\nlandmarks: {wreck: {at: [B1], terrain: [beach, jungle]}}"
    assert repaints(tmp_path, pinned) == ["A1=B", "B1=J", "C1=B"]
    assert repaints(tmp_path, pinned.replace("at: [B1]", "count: 1")) == ["A1=B", "B1=J"]


@pytest.mark.parametrize("edges", [(0, 0), (3, 2, 1, 0), (0, 400, 100)])
def test_the_fairest_gold_cancels_each_seats_edge(edges):
    chance = random.Random(1)
    luck = [[chance.randrange(30) for _ in edges] for _ in range(100)]
    # Every row of luck comes up in every rotation, so that the edges are all that is unfair.
    games = [
        [row[(seat + turn) % len(edges)] + edge for seat, edge in enumerate(edges)]
        for row in luck
        for turn in range(len(edges))
    ]
    assert head_starts.fairest_gold(games).gold == tuple(max(edges) - edge for edge in edges)


def test_starting_gold_changes_nothing_in_how_the_bots_play():
    rich = replace(PELICAN, rules=replace(PELICAN.rules, start_gold=(0, 25, 5)))
    trials = Trials(PELICAN, 3, 1, 10, THIS_PROCESS)
    assert head_starts._scores_won(trials, rich) == head_starts._scores_won(trials, PELICAN)


def test_an_amulet_is_given_where_no_gold_is_fair(monkeypatch):
    def scores(_, table):
        return [(9, 0), (0, 9)] if table.rules.start_amulets == (0, 1) else [(9, 0)] * 3 + [(0, 9)]

    monkeypatch.setattr(head_starts, "_scores_won", scores)
    monkeypatch.setattr(Trials, "is_sound", lambda *_: True)
    *_, best = head_starts.better_start(Trials(PELICAN, 2, 1, 50, THIS_PROCESS), Tweaks())
    assert best == Tweaks(start_amulets=(0, 1))


def test_what_new_games_do_not_bear_out_is_dropped_and_the_rest_measured_anew(monkeypatch):
    table = replace(PELICAN, rules=replace(PELICAN.rules, start_gold=(30, 0)))
    found = replace(painted(K11="B"), start_gold=(0, 0))
    monkeypatch.setattr(search, "_improvements", lambda *_: [found])
    monkeypatch.setattr(Trials, "is_sound", lambda *_: True)
    balance = search.balance_table(table, seed=1, players=2, games=50)
    assert (balance.tweaks, balance.in_vain) == (Tweaks(start_gold=(0, 0)), [Goal.SPREAD])
    assert balance.measured.plan.seed_set == 2
    assert "no gain beyond noise" in story(balance)[0]


@pytest.mark.parametrize("start", [(0, 6), None])
def test_hexes_that_make_the_seats_unfair_keep_their_start_or_bring_a_warning(monkeypatch, start):
    def rigged(tweaks, table):
        """Any repainting hands seat 1 six gold."""
        first, second = tweaks.start_gold or (0, 0)
        rules = replace(short, start_gold=(first + 6 * bool(tweaks.repaints), second))
        return replace(table, rules=rules)

    short = replace(PELICAN.rules, gold={3: 4}, safe_cards=0, curses=0)
    monkeypatch.setattr(Tweaks, "applied", rigged)
    monkeypatch.setattr(gains, "_rose", lambda _, figure: figure.name == "spread")
    found = replace(painted(K11="B"), start_gold=start)
    monkeypatch.setattr(search, "_improvements", lambda *_: [found])
    balance = search.balance_table(replace(PELICAN, rules=short), seed=1, players=2, games=100)
    assert balance.tweaks == found
    assert story(balance)[-1].startswith("Beware") == (start is None)
    assert "--" not in " ".join(story(balance))  # the editor shows it too
    assert ("makes up for the other changes" in " ".join(story(balance))) == bool(start)


def test_a_start_that_leaves_the_seats_as_they_were_is_dropped(monkeypatch):
    short = replace(PELICAN.rules, gold={3: 4}, safe_cards=0, curses=0)
    monkeypatch.setattr(gains, "_rose", lambda _, figure: figure.name == "spread")
    found = replace(painted(K11="B"), start_gold=(1, 1))
    monkeypatch.setattr(search, "_improvements", lambda *_: [found])
    monkeypatch.setattr(Trials, "is_sound", lambda *_: True)
    balance = search.balance_table(replace(PELICAN, rules=short), seed=1, players=2, games=100)
    assert (balance.tweaks, balance.in_vain) == (painted(K11="B"), [Goal.SEATS])
