"""Terrains and kinds of landmark of one's own, from the shell to the file."""

import pytest

from tests.support import run, write
from tobago_tools import load, validate
from tobago_tools.design.edits import inventing, placing
from tobago_tools.design.text.board import rewrite
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import UsageError
from tobago_tools.model.landmarks import Habits
from tobago_tools.model.rules import STANDARD

MAP = "map: |  # the map\n  B B J J\n   B S J M\n  L L R R\n"
FORMS = {
    "bare": MAP,
    "short": f"{MAP}huts: [A1]  # home\nlandmarks:\n  well: [B1]  # deep\n  palm: [C1]\n",
    "long": f"legend:\n  W: swamp  # wet\n{MAP}landmarks:\n  well:\n    at: [B1]\n"
    "    coast: only  # salty\n  hut: {spacing: 2}\n  statue: {at: {B2: NE}, coast: any}\n",
    "apart": f"{MAP}huts: [A1]\nstatues: {{count: 1}}\nlandmarks: {{hut: {{terrain: beach}}}}\n",
    "json": '{"map": ["BBJJ", "BSJM", "LLRR"], "landmarks": {"well": {"count": 1}}}',
}


def random_edit(board, chance):
    kind = chance.choice(["hut", "palm", "statue", "well", "wreck"])
    terrain = chance.choice(["swamp", "volcano", "lake"])
    habit = chance.choice(
        [
            {"count": 1},
            {"coast": "never"},
            {"spacing": 3},
            {"terrains": ["beach"]},
            {"terrains": []},
        ]
    )
    return chance.choice(
        [
            lambda: inventing.set_kind(board, STANDARD, kind, **habit),
            lambda: inventing.set_kind(board, STANDARD, kind, **habit),
            lambda: inventing.remove_kind(board, kind),
            lambda: placing.place(board, STANDARD, kind, [chance.choice(board.island.spaces)]),
            lambda: placing.place(board, STANDARD, kind, [chance.choice(board.island.spaces)]),
            lambda: placing.leave_open(board, STANDARD, [kind]),
            lambda: inventing.set_terrain(board, terrain, blocked=bool(chance.below(2))),
            lambda: inventing.remove_terrain(board, terrain),
        ]
    )()


@pytest.mark.parametrize("form", FORMS)
def test_any_run_of_edits_can_be_written_back(form):
    source, chance, made = Source("cove.yaml", FORMS[form]), Stream(1, form), 0
    board = load_source(source).value.board
    for _ in range(40):
        try:
            board = random_edit(board, chance).board
        except UsageError:
            continue
        source, made = Source("cove.yaml", rewrite(source, board)), made + 1
    assert made > 15
    assert load_source(source).value.board == board
    assert source.text.count("#") == FORMS[form].count("#")


def test_the_commands_add_a_terrain_and_a_kind(tmp_path):
    path = write(tmp_path, "cove.yaml", MAP)
    for arguments in (
        "terrain {} Volcano --blocked",
        "terrain {} reef --colour coral",
        "paint {} volcano B2",
        "landmark {} wreck --terrain reefs,beach --coast only --spacing 3",
        "landmark {} hut --terrain jungle",
    ):
        assert run("board", *arguments.format(path).split()).exit_code == 0
    assert path.read_text() == (
        "legend:\n  V: {name: volcano, blocked: true}\n  E: {name: reef, colour: coral}\n"
        + MAP.replace("B S J M", "B V J M")
        + "landmarks:\n  wreck: {count: 2, terrain: [reef, beach], coast: only, spacing: 3}\n"
        "  hut: {terrain: [jungle]}\n"
    )
    assert load(path).value.board.habits["wreck"] == Habits(("reef", "beach"), "only", 3)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("terrain {} hut", "already the name of something else"),
        ("terrain {} reef --letter R", "R stands for river"),
        ("terrain {} beach --blocked", "while the hut on A1 stands there"),
        ("terrain {} volcano --remove", "paint over it first"),
        ("landmark {} wreck --terrain volcano", "not a terrain with spaces"),
        ("landmark {} hut --remove", "in the box"),
        ("place {} palm B2", "B2 is volcano, which is blocked"),
        ("paint {} volcano A1", "would stand on volcano, which is blocked"),
    ],
)
def test_a_senseless_edit_is_refused(tmp_path, arguments, reason):
    text = "legend: {V: {name: volcano, blocked: yes}}\nhuts: [A1]\n" + MAP.replace("S", "V")
    path = write(tmp_path, "cove.yaml", text)
    result = run("board", *arguments.format(path).split())
    assert (result.exit_code, path.read_text()) == (2, text)
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("kind", "code", "words"),
    [
        (
            "{at: [C1], terrain: [beach]}",
            "wrong-ground",
            "stands on jungle, but it must stand on beach",
        ),
        (
            "{at: [B2], coast: only}",
            "wrong-ground",
            "stands inland, but it must stand on the coast",
        ),
        ("{at: [A1, B1], spacing: 2}", "landmarks-too-close", "at distance 1"),
        ("{count: 3, terrain: lake, spacing: 1}", "no-room", "and on lake: only 2 would fit"),
        ("{count: 1, terrain: [coast]}", "unknown-terrain", "not a terrain"),
        ("{count: 1, coast: yes}", "wrong-value", "'only', 'never' or 'any'"),
        ("{count: 1, at: [A1]}", "wrong-value", "'at' pins them"),
        ("{coast: only}", "missing-key", "'count' is missing"),
    ],
)
def test_habits_are_checked(tmp_path, kind, code, words):
    text = f"{MAP}huts: []\npalms: []\nstatues: []\nlandmarks:\n  wreck: {kind}\n"
    findings = validate(write(tmp_path, "cove.yaml", text)).findings
    (finding,) = (each for each in findings if each.code == code)
    assert words in finding.message
    assert finding.location.line == 9
