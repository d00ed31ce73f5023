from tests.support import run_json

FLAGS = ("--games", 250, "--seed", 1, "--jobs", 1)


def test_a_head_start_is_noticed_and_a_space_without_treasure_is_named(tmp_path):
    # Every card is as true of A1 as of B1, so with no amulets no treasure can lie on either.
    board = tmp_path / "strip.yaml"
    board.write_text(
        "map: B B J L M R S\nhuts: []\npalms: []\nstatues: {}\n"
        "rules: {extends: standard, gold: {2: 1}, curses: 0, safe_cards: 0}\n"
        "deck:\n  cards:\n"
        + "".join(
            f"    - {{clue: in {terrain}, copies: 6}}\n"
            for terrain in ("jungle", "lake", "mountain", "river")
        )
    )
    remarks = " ".join(run_json("playtest", board, *FLAGS, "--no-baseline")["remarks"])
    assert "The seat matters" in remarks
    assert "lay on A1, B1 and G1." in remarks


def test_a_handful_of_games_supports_no_remark():
    document = run_json("playtest", "sandpiper", *FLAGS, "--games", 5)
    assert document["remarks"] == [
        "With only 5 finished games, nothing can be told from noise: raise --games."
    ]
    differences = document["baseline"]["differences"]["figures"].values()
    assert not any(each["beyond_noise"] for each in differences)


def test_differences_too_small_for_a_sentence_are_not_denied(monkeypatch):
    monkeypatch.setattr("tobago_tools.playtest.output.remarks.WORTH_SAYING", 2)
    document = run_json("playtest", "sandpiper", *FLAGS, "--games", 60)
    assert document["baseline"]["differences"]["figures"]["turns"]["beyond_noise"]
    assert "with small differences in turns" in document["remarks"][-1]
