"""Bad input gets its place, its cause and its mend."""

import os
import random

import pytest

from tests.files.samples import CLEAN
from tests.support import run, write
from tobago_tools import CannotOpenError, ContentError, load, validate
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source

MAP = "map: |\n  B B J\n   B J J\n"


def faults(text):
    with pytest.raises(ContentError) as caught:
        load_source(Source("file.yaml", text))
    return caught.value.findings


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "words"),
    [
        ("map: |\n  B B J\n   B J\n  B J J\n", "uneven-rows", 3, 4, "row 2 has 2 hexes"),
        ("map: |\n  . . .\n  B B J\n   B J J\n", "map-indentation", 4, 4, "row 3 is indented"),
        ("map: |\n   . . .\n  B B J\n   B J J\n", "map-indentation", 2, 4, "row 1 of the map"),
        ("map: >\n  B B J\n  B J J\n", "folded-map", 1, 6, "'map: |'"),
        ("map:\n  B B J\n  B J J\n", "folded-map", 2, 3, "'map: |'"),
        (MAP + "huts: [A1]\nHuts: [B1]\n", "duplicate-key", 5, 1, "lines 4 and 5"),
        (MAP + "statues:\n  b1: E\n  B1: W\n", "duplicate-key", 6, 3, "lines 5 and 6"),
        (MAP + "statutes: {B1: E}\n", "unknown-key", 4, 1, "did you mean 'statues'?"),
        (MAP.replace("map", "mpa"), "unknown-key", 1, 1, "did you mean 'map'?"),
        ("map: |\n\tB B J\n\t B J J\n", "tab-indentation", 2, 1, "lines 2 and 3"),
        ("map: |\n  B B J\n   B X J\n", "unknown-terrain", 3, 6, "'X' at B2"),
        (MAP + "huts: A1, 7B\n", "bad-space", 4, 11, "'7B'"),
        (MAP + "huts:\n", "wrong-value", 4, 1, "write [] for none"),
        (MAP + "huts: [A1, B1\npalms: []\n", "bad-yaml", 4, 7, "never closed"),
        (MAP + "deck: standrad\n", "bad-link", 4, 7, "did you mean 'standard'?"),
        (
            MAP + "legend:\n  W:\n    name: swamp\n    colour: #808000\n",
            "wrong-value",
            7,
            5,
            "quotes",
        ),
        (MAP + "landmarks: {jungle: [A1]}\n", "bad-name", 4, 13, "already the name"),
        ("format: tobago-board/2\nisles: 3\n", "newer-format", 1, 9, "tobago-board/2"),
        ("cards:\n  - {clue: in lake, copies: two}\n", "wrong-value", 2, 29, "a whole number"),
        ("legs: 3\ngold: {2: -1}\n", "wrong-value", 2, 11, "at least 0"),
        ("name: a\x1b[31m\n" + MAP, "not-text", 1, 8, "U+001B"),
        ("map: !!python/object/apply:os.getcwd []\n", "bad-yaml", 1, 6, "tag"),
        (f"```yaml\n{MAP}```\n", "bad-yaml", 1, 1, "backticks"),
        ("", "unknown-format", 1, 1, "empty"),
    ],
)
def test_one_slip_is_one_finding(text, code, line, column, words):
    (finding,) = faults(text)
    assert (finding.code, finding.location.line, finding.location.column) == (code, line, column)
    assert words in f"{finding.message} {finding.mend}"
    assert finding.mend


def test_all_findings_come_in_one_run(tmp_path):
    write(tmp_path, "deck.yaml", "extends: standard\ncards: [nxt to hut]\n")
    board = write(tmp_path, "b.yaml", "nmae: x\nmap: J B J . B\nhuts: [D1, zz]\ndeck: deck.yaml\n")
    codes = {finding.code for finding in validate(board).findings}
    of_form, of_meaning = (
        {"unknown-key", "bad-space", "bad-clue"},
        {"split-island", "landmark-in-ocean", "tie-for-largest"},
    )
    assert codes >= of_form | of_meaning


BOMB = "map: B\na0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
BEYOND_A_LIMIT = {
    "bytes": MAP + "#" * 2**20,
    "spaces": "map: |\n" + f"  {'B' * 50}\n" * 41,
    "ocean": "map: |\n  B" + "." * 900_000,
    "cards": "cards:\n" + "- in lake\n" * 1001,
    "copies": "cards: [{clue: in lake, copies: 600}, {clue: in beach, copies: 600}]",
    "nesting": "map: " + "[" * 100_000,
    "nesting by alias": "map: B\na0: &a0 [x]\n"
    + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 400)),
    "alias bomb": BOMB,
    "values": "map: B\nhuts: [" + "A1," * 300_000 + "]",
}


@pytest.mark.parametrize("text", BEYOND_A_LIMIT.values(), ids=BEYOND_A_LIMIT)
def test_content_beyond_a_limit_is_refused(tmp_path, text):
    assert [f.code for f in validate(write(tmp_path, "big.yaml", text)).findings] == ["too-large"]


def test_content_at_the_limits_is_read():
    island = load_source(Source("f", "map: |\n" + f"  {'B' * 50}\n" * 40)).value.board.island
    deck = load_source(Source("f", "cards:\n" + "- in lake\n" * 1000)).value
    assert (len(island.spaces), len(deck.cards)) == (2000, 1000)


def test_files_that_include_each_other_are_refused(tmp_path):
    write(tmp_path, "b.yaml", "extends: a.yaml\ncards: []\n")
    (finding,) = validate(write(tmp_path, "a.yaml", "extends: ./b.yaml\ncards: []\n")).findings
    assert "includes itself" in finding.message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    write(tmp_path, "board.yaml", MAP + "deck: pipe.yaml\n")
    (finding,) = validate(tmp_path).findings
    assert "not a regular file" in finding.message
    with pytest.raises(CannotOpenError):
        load(tmp_path / "pipe.yaml")


@pytest.mark.parametrize(
    "secret", ["token: hunter2\n", "hunter2: [\n", "hunter2", "- hunter2\n", "name: hunter2\n"]
)
@pytest.mark.parametrize("output", ["text", "json", "github", "sarif"])
def test_a_linked_file_that_is_not_ours_is_never_quoted(tmp_path, secret, output):
    write(tmp_path, "private.txt", secret)
    board = write(tmp_path, "board.yaml", MAP + "deck: private.txt\nrules: private.txt\n")
    result = run("validate", board, "--format", output)
    assert result.exit_code == 1
    assert "not a Tobago file" in result.output
    assert "hunter2" not in result.output


MANGLED = [
    CLEAN + "legend: {W: {name: swamp, colour: olive}}\nlandmarks: {well: {count: 2}, pit: [B2]}\n",
    "extends: standard\nremove: [in lake]\ncards:\n- in jungle\n- {clue: in beach, copies: 2}\n",
    "extends: simple\ngold: {2: 30}\nlandmarks: {hut: 2}\nlegs: 2\nallow: [dead-end]\n",
    "board: {map: [B J, L L], deck: {cards: [in lake]}}\nclues: [in beach]\nanswer: A1\n",
    "fits: [[E, SE]]\nsections:\n- a: {pivot: A1, map: B}\n"
    "- b: {pivot: A1, map: J}\n- c: {pivot: A1, map: L}\n",
]


@pytest.mark.parametrize("text", MANGLED)
def test_mangled_files_load_or_get_located_findings(text):
    chance = random.Random(5)
    scraps = [
        *"[]{}:,-&*|>'\"#~\n\t 0A",
        "[]",
        "{}",
        ": ",
        "\n  ",
        "{a: b}",
        "[[x]]",
        "é",
        "9" * 30,
    ]
    refused = 0
    for _ in range(400):
        mangled = text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled))
            mangled = mangled[:at] + chance.choice(scraps) + mangled[at + chance.randrange(8) :]
        try:
            load_source(Source("file.yaml", mangled))
        except ContentError as error:
            findings = error.findings
        else:
            continue
        refused += 1
        assert findings, mangled
        assert all(each.location and each.message and each.mend for each in findings), mangled
    assert refused > 200
