"""The figures, held against the events of the very games that the CSV's commands play."""

import csv
import json
import pickle
from collections import Counter
from statistics import mean

import oslex
import pytest

from tests.support import run, run_json
from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.run.rounds import run_playtest
from tobago_tools.playtest.run.variants import Choice, load_variants
from tobago_tools.playtest.run.workers import local_workers

GAMES = 12


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def replayed(command, *more):
    return run_json(*oslex.split(command)[1:], *more)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    flags = ("--games", GAMES, "--seed", 4, "--bots", "scripted,random,scripted", "--jobs", 1)
    document = run_json("playtest", "heron", "--rules", "simple", *flags, "--csv", folder / "g.csv")
    rows, games = read_rows(folder / "g.csv"), []
    for row in rows:
        events = folder / f"{row['game']}.jsonl"
        replayed(row["command"], "--events", events)
        games.append([json.loads(line) for line in events.read_text().splitlines()])
    return document, rows, games


def of_kind(games, kind):
    return [event for events in games for event in events if event["event"] == kind]


def test_wins_and_scores_by_seat_and_by_bot(played):
    document, rows, games = played
    seats = [
        (seat, row[f"bot_{seat}"], (seat in end["winners"]) / len(end["winners"]), score)
        for row, end in zip(rows, of_kind(games, "end"), strict=True)
        for seat, score in enumerate(end["scores"], 1)
    ]
    assert [entry["bot"] for entry in document["bots"]] == ["scripted", "random"]
    for entry in document["seats"] + document["bots"]:
        own = [each for each in seats if entry.get("seat", entry.get("bot")) in each[:2]]
        assert entry["win_rate"] == pytest.approx(mean(win for _, _, win, _ in own))
        assert entry["mean_score"] == pytest.approx(mean(score for *_, score in own))
        assert entry["interval"][0] <= entry["win_rate"] <= entry["interval"][1]
    assert Counter(seat for seat, bot, *_ in seats if bot == "random") == {1: 4, 2: 4, 3: 4}


def test_the_figures_of_a_game(played):
    document, rows, games = played
    losses = [loss for curse in of_kind(games, "curse") for loss in curse["losses"].values()]
    scores = [sorted(end["scores"]) for end in of_kind(games, "end")]
    totals = {
        "turns": len(of_kind(games, "turn")),
        "treasures": len(of_kind(games, "raise")),
        "winning_score": sum(each[-1] for each in scores),
        "margin": sum(each[-1] - each[-2] for each in scores),
        "curses": len(of_kind(games, "curse")),
        "gold_cursed": sum(loss for loss in losses if loss != "amulet"),
        "amulets_cursed": losses.count("amulet"),
        "amulets_found": len(of_kind(games, "pickup")),
        "amulet_removals": len(of_kind(games, "remove")),
        **{
            f"amulet_{kind}s": sum(event["by"] == "amulet" for event in of_kind(games, kind))
            for kind in ("clue", "exchange", "move")
        },
    }
    for name, total in totals.items():
        assert document["figures"][name]["value"] == pytest.approx(total / GAMES), name
        if name != "winning_score":
            assert sum(int(row[name]) for row in rows) == total, name
    assert document["decisions"] == sum(int(row["decisions"]) for row in rows)


def test_clues_per_treasure(played):
    document, _, games = played
    lengths = []
    for events in games:
        on_map = Counter()
        for event in events:
            if event["event"] == "clue":
                on_map[event["map"]] += 1
            elif event["event"] == "raise":
                lengths.append(on_map.pop(event["map"]))
    assert document["figures"]["clues_per_treasure"]["value"] == pytest.approx(mean(lengths))
    assert document["spreads"]["clues_per_treasure"] == Counter(map(str, lengths))


def test_each_card_and_each_space(played):
    document, _, games = played
    plays = Counter(event["clue"] for event in of_kind(games, "clue") if event["by"] != "opening")
    found = Counter(event["space"] for event in of_kind(games, "raise"))
    cards = {card["card"]: round(card["played"]["value"] * GAMES) for card in document["cards"]}
    spaces = {
        space["space"]: round(space["treasure"]["value"] * found.total())
        for space in document["spaces"]
    }
    assert Counter(cards) == plays
    assert Counter(spaces) == found


def test_each_oddity_is_the_game_that_it_claims_to_be(played):
    document, rows, _ = played
    commands = {oddity["kind"]: oddity["command"] for oddity in document["oddities"]}
    turns = [int(row["turns"]) for row in rows]
    assert replayed(commands["longest"])["turns"] == max(turns)
    assert replayed(commands["shortest"])["turns"] == min(turns)


def test_unfinished_games_are_counted_apart_and_exit_0(tmp_path):
    rules, rows = tmp_path / "short game.yaml", tmp_path / "games.csv"
    rules.write_text("extends: standard\nturn_limit: 28\n")
    flags = ("--rules", rules, "--games", 30, "--seed", 1, "--jobs", 1, "--csv", rows)
    result = run("playtest", *flags, "--format", "json")
    document = json.loads(result.stdout)
    finished = [int(row["turns"]) for row in read_rows(rows) if row["reason"] == "deck"]
    assert result.exit_code == 0
    assert 0 < document["unfinished"] == 30 - len(finished) < 30
    assert document["figures"]["turns"]["value"] == pytest.approx(mean(finished))
    assert sum(seat["win_rate"] for seat in document["seats"]) == pytest.approx(1)
    assert "never finished" in document["remarks"][0]
    assert replayed(document["oddities"][0]["command"])["reason"] == "turn-limit"


def test_sections_give_each_game_the_island_of_its_seed(tmp_path):
    flags = ("--games", 6, "--seed", 1, "--jobs", 1, "--csv", tmp_path / "games.csv")
    document = run_json("playtest", "frigate", *flags, "--no-baseline")
    rows = read_rows(tmp_path / "games.csv")
    assert len({row["island"] for row in rows}) > 1
    for row in rows[:2]:
        assert replayed(row["command"])["scores"] == [int(row[f"score_{n}"]) for n in range(1, 5)]
    sides = {
        space["space"].split(":")[0] for space in document["spaces"] if space["treasure"]["value"]
    }
    assert sides <= {side for row in rows for side in row["island"][:3]}
    assert len(sides) > 3


def test_what_is_kept_does_not_grow_with_the_games():
    def kept(games):
        plan = Plan(load_variants(Choice(), 2), ("scripted",) * 2, games, seed=1)
        with local_workers(1) as workers:
            return len(pickle.dumps(run_playtest(plan, workers).totals))

    assert kept(300) < 1.15 * kept(30)


def test_seeds_differ_and_the_default_island_plays_a_tenth_of_a_big_run():
    def seeds(seed, role):
        plan = Plan({}, ("random",) * 4, 10_000, seed)
        return {deal.seed for n in range(plan.games) if (deal := plan.deal(role, n))}

    tested, baseline = seeds(1, Role.TESTED), seeds(1, Role.BASELINE)
    assert (len(tested), len(baseline)) == (10_000, 1_090)
    assert tested.isdisjoint(baseline | seeds(2, Role.TESTED))
