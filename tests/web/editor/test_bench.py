"""The clue bench's four maps."""

import pytest

from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.web.editor.bench import bench_view

TABLE = load_source(
    Source(
        "row.yaml",
        "map: B B B J J J J L\nrules: {marker_limit: 3}\n"
        "deck: {cards: [in beach, in jungle, next to jungle, {clue: not in lake, copies: 2}]}\n",
    )
).value


def white(*steps, **others):
    view, _ = bench_view(TABLE, {"white": steps, **others}, "white")
    return view["maps"][0], {card["clue"]: card["reason"] for card in view["cards"]}


@pytest.mark.parametrize(
    ("steps", "left", "reason"),
    [
        (["in beach", "not A1"], 2, ""),
        (["in beach", "not D1"], 3, "no marker lies there"),
        (["in jungle", "not D1"], 4, "no marker lies there"),
        (["not A1"], None, "no marker lies there"),
        (["in beach", "not A1", "not B1", "not C1"], 1, "a map's last marker stays"),
        (["in beach", "not in river"], 3, "it is not in the deck"),
        (
            ["in beach", "not C1", "next to jungle"],
            2,
            "it would leave only sites that are struck out",
        ),
    ],
)
def test_a_marker_is_struck_out_only_as_an_amulet_could(steps, left, reason):
    seen, _ = white(*steps)
    assert (seen["left"], seen["steps"][-1]["reason"]) == (left, reason)


def test_a_card_lies_on_as_many_maps_as_it_has_copies():
    _, reasons = white(black=["not in lake", "in beach"])
    assert (reasons["in beach"], reasons["not in lake"]) == ("it lies on black already", "")
