"""Edits never damage a file, however it was written and saved."""

import codecs
import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import Edit, landmarks_by_space, rename
from tobago_tools.design.text.board import rewrite
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source, decode_source
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex, parse_space
from tobago_tools.model.rules import STANDARD

MAP = "map: |\n  . . . . .\n   . B J J .\n  . S L M .\n   . . . . .\n"
FORMS = {
    "tidy": f"# top\nformat: tobago-board/1\nname: Cove  # a name\n{MAP}"
    "huts: [B2, D3]  # two\nstatues: {C2: NE}\n\n# the deck\ndeck: standard\n",
    "blocks": "Huts:\n- b2   # by the bay\n# between\n- 'd3'\nSTATUES:\n    c2: north-east # gaze\n"
    "    c3:\nMap: |  # rows\n\n    ~ ~ ~ ~ ~ # sea\n     ~ b j j ~\t\n\n    ~ s l m ~  # inland\n"
    "     ~\xa0~ ~ ~ ~\nname: 'Skattön'",
    "packed": "map: |-\n  .....\n  .BJJ.\n  .SLM.\n"
    "huts: B2, D3 # plain\nstatues: C2 NE; C3 facing W\n",
    "list": 'map:\n  - ". . . . ."  # sea\n  - " . B J J ."\n  - ". S L M ." # inland\n'
    "statues:\n  - C2: NE # one\n  - C3\npalms: []\n",
    "plain list": "map:\n- . . . . .\n-  . B J J . # north\n- . S L M .\nhuts: 'B2 D3'\n",
    "nested": "map:\n  - [., ., ., .]\n  - [., B, J, J] # north\n  - [., S, L, M]\n"
    "huts: [\n  B2, # first\n  D3 # second\n]\npalms: [C2, # one\n  C3]\n",
    "json": '{"map": [".....", ".BJJ.", ".SLM."],\n "huts": ["B2"], "statues": {"C2": "NE"}}',
    "escaped": 'map: ". . . . .\\n . B J J .\\n. S L M ."  # one line\nname:\n',
    "one hex": "---\nmap: B\n...\n",
    "own kinds": f"legend: {{W: swamp}}\n{MAP}landmarks:\n  well:\n    count: 2 # open\n"
    "  Cave:\n  - C3 # dark\n  hut: [B2]\n",
    "indented": "  map: |\n    B J\n     S L\n  huts:\n    [A1]\n",
}
SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "bom, crlf": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252, cr": lambda text: text.replace("\n", "\r").encode("cp1252"),
}


def board_of(source):
    return load_source(source).value.board


def edited(text, change):
    source = Source("cove.yaml", text)
    return rewrite(source, change(board_of(source)).board)


def at(*names):
    return [parse_space(name) for name in names]


def any_edit(board, stream):
    island = board.island
    anywhere = Hex(stream.below(island.height), stream.below(island.width))
    land = stream.choice(island.spaces or [anywhere])
    standing = stream.choice(sorted(landmarks_by_space(board)) or [land])
    kind = stream.choice(board.landmark_kinds)
    choices = [
        lambda: painting.paint(board, stream.choice([".", *island.terrains]), [anywhere]),
        lambda: placing.place(board, STANDARD, kind, [land]),
        lambda: placing.place(board, STANDARD, "statue", [land], Direction(stream.below(6))),
        lambda: placing.remove(board, STANDARD, [standing]),
        lambda: placing.move(board, standing, land),
        lambda: placing.turn(board, standing),
        lambda: placing.leave_open(board, STANDARD, [kind]),
        lambda: Edit(placing.lifted(board)),
        lambda: Edit(replace(board, counts={} if kind in board.pinned else {kind: 2})),
        lambda: rename(board, stream.choice(["No", "Ö: 1984", ""])),
        lambda: resizing.grow(board, *(stream.below(3) for _ in range(4))),
        lambda: resizing.crop(board, stream.below(2)),
    ]
    with suppress(UsageError):
        return stream.choice(choices)().board
    return board


def comments(text):
    return sorted(re.findall(r"#[^\r\n]*", text))


def edit_at_random(data, stream, rounds):
    source = decode_source("cove.yaml", data)
    for _ in range(rounds):
        board = board_of(source)
        for _ in range(1 + stream.below(4)):
            board = any_edit(board, stream)
        saved = decode_source("cove.yaml", source.encode(rewrite(source, board)))
        assert board_of(saved) == board
        assert comments(saved.text) == comments(source.text)
        assert set(re.findall(r"\r\n|\r|\n", saved.text)) <= {source.newline}
        assert saved.bom == source.bom
        source = saved
        if data.startswith(b"{\n"):
            json.loads(saved.text)


@pytest.mark.parametrize("seed", range(8))
def test_any_edits_leave_json_as_json(seed):
    text = json.dumps(json.loads(FORMS["json"]), indent=2)
    edit_at_random(text.encode(), Stream(seed), rounds=5)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_any_edits_of_any_form_keep_comments_and_line_ends(form, saved_as):
    edit_at_random(SAVED_AS[saved_as](FORMS[form]), Stream(1, form, saved_as), rounds=5)


@pytest.mark.parametrize("form", FORMS)
def test_an_unchanged_board_keeps_its_text(form):
    assert edited(FORMS[form], Edit) == FORMS[form]


@pytest.mark.parametrize("form", [form for form in FORMS if form not in ("one hex", "indented")])
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_painting_one_hex_changes_one_byte(form, saved_as):
    data = SAVED_AS[saved_as](FORMS[form])
    source = decode_source("cove.yaml", data)
    after = source.encode(
        rewrite(source, painting.paint(board_of(source), "river", at("C3")).board)
    )
    changes = [(chr(old), chr(new)) for old, new in zip(data, after, strict=True) if old != new]
    assert changes == [("l", "r") if form == "blocks" else ("L", "R")]


def putting(kind, name, facing=None):
    return lambda board: placing.place(board, STANDARD, kind, at(name), facing)


def removing(*names):
    return lambda board: placing.remove(board, STANDARD, at(*names))


@pytest.mark.parametrize(
    ("form", "change", "old", "new"),
    [
        ("tidy", putting("hut", "B3"), "[B2, D3]", "[B2, D3, B3]"),
        ("tidy", putting("palm", "B3"), "# two\n", "# two\npalms: [B3]\n"),
        ("tidy", removing("B2"), "[B2, D3]", "[D3]"),
        ("tidy", removing("B2", "D3"), "[B2, D3]", "[]"),
        ("tidy", lambda board: rename(board, "No"), "Cove", '"No"'),
        ("blocks", putting("hut", "B3"), "- 'd3'\n", "- 'd3'\n- 'b3'\n"),
        ("blocks", putting("statue", "C2", Direction.SW), "north-east", "south-west"),
        ("blocks", putting("statue", "C3", Direction.W), "c3:", "c3: W"),
        ("blocks", removing("B2"), "- b2   # by", "# by"),
        ("blocks", lambda board: placing.move(board, *at("B2", "B3")), "- b2 ", "- b3 "),
        ("blocks", lambda board: painting.paint(board, "ocean", at("B3")), "~ s l", "~ ~ l"),
        ("packed", removing("D3"), "B2, D3", "B2"),
        ("packed", putting("statue", "B3", Direction.E), "facing W", "facing W; B3 facing E"),
        ("nested", putting("hut", "B3"), "D3 # second\n", "D3, # second\n  B3\n"),
        ("json", putting("hut", "B3"), '["B2"]', '["B2", "B3"]'),
        ("own kinds", putting("cave", "B3"), "# dark\n", "# dark\n  - B3\n"),
    ],
)
def test_an_edit_is_written_in_the_files_own_style(form, change, old, new):
    assert edited(FORMS[form], change) == FORMS[form].replace(old, new)


def test_rows_keep_their_comments_when_one_is_added_on_top():
    text = "map: |\n  B J . # north\n   S L . # south\nhuts: [B2, a1] # mine\n"
    assert edited(text, lambda board: resizing.grow(board, top=1)) == (
        "map: |\n  . . .\n   B J . # north\n  . S L # south\nhuts: [C3, a2] # mine\n"
    )


def test_an_edit_that_would_change_more_than_it_should_is_refused():
    with pytest.raises(UsageError, match="left as it is"):
        edited(f"{MAP}huts: &none []\npalms: *none\n", putting("hut", "B2"))


def test_a_name_that_the_files_encoding_lacks_is_refused():
    source = decode_source("cove.yaml", FORMS["blocks"].encode("cp1252"))
    with pytest.raises(UsageError, match="save it as UTF-8"):
        rewrite(source, rename(board_of(source), "島").board)


def test_comments_follow_a_crop_that_keeps_the_maps_size():
    text = (
        "map: |\n  B J . . # north\n   S . . . # south\n  . . . .\n   . . . .\n"
        "huts:\n- A1 # fisher\n- B1 # hermit\n"
    )
    after = edited(text, lambda board: resizing.crop(board, 1))
    assert after == (
        "map: |\n  . . . .\n   . B J . # north\n  . . S . # south\n   . . . .\n"
        "huts:\n- B2 # fisher\n- C2 # hermit\n"
    )
