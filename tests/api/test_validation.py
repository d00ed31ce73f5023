import pytest

from tests.support import ROOT, run, run_json, write
from tobago_tools import load, validate

PELICAN = (ROOT / "boards" / "pelican.yaml").read_text()
PUZZLE = "board:\n  map: |\n    B B J J\n     B S J M\n"


def serious(path, **options):
    findings = validate(path, **options).findings
    return [finding for finding in findings if finding.severity != "note"]


def test_a_board_without_lakes_is_one_error(tmp_path):
    head, rows = PELICAN.split("map:")
    board = write(tmp_path, "b.yaml", f"{head}map:{rows.replace('L', 'R')}")
    (finding,) = serious(board)
    assert (finding.code, len(finding.clues)) == ("missing-target", 7)


def test_a_tie_matters_only_where_a_card_names_it_and_the_rules_do_not_allow_it(tmp_path):
    def ties(keys):
        board = write(tmp_path, "b.yaml", f"map: J B B J\n{keys}")
        return [each.spaces for each in serious(board) if each.code == "tie-for-largest"]

    assert [list(map(str, spaces)) for spaces in ties("")] == [["A1", "D1"]]
    assert not ties("deck: {cards: [in jungle]}")
    assert not ties("rules: {tied_areas_all_count: yes}")


def test_a_shown_placement_can_be_pasted_to_see_the_fault(tmp_path):
    base = "map: B B J J L L\npalms: []\nstatues: []\ndeck: {cards: [next to hut]}\n"
    text = base + "landmarks: {hut: {count: 1}}\n"
    (open_fault,) = (
        f for f in serious(write(tmp_path, "a.yaml", text)) if f.code == "locates-alone"
    )
    pasted = "\n".join([text.splitlines()[0], text.splitlines()[3], *open_fault.paste])
    (pinned,) = (f for f in serious(write(tmp_path, "b.yaml", pasted)) if f.code == "locates-alone")
    assert (pinned.spaces, pinned.paste) == (open_fault.spaces, ())


def test_no_room_says_which_kind_and_how_many_would_fit(tmp_path):
    board = write(tmp_path, "b.yaml", "map: B B B B J J J J L\npalms: []\nstatues: []\n")
    (finding,) = (each for each in serious(board) if each.code == "no-room")
    assert "4 huts" in finding.message
    assert "only 3 would fit" in finding.message


def test_far_too_many_landmarks_are_still_decided(tmp_path):
    (finding,) = serious(write(tmp_path, "b.yaml", PELICAN + "rules: {landmarks: {hut: 30}}\n"))
    assert finding.code == "no-room"
    assert "only" in finding.message


def test_a_contradiction_names_only_the_clues_that_clash(tmp_path):
    puzzle = write(
        tmp_path, "p.yaml", PUZZLE + "clues:\n- not in mountain\n- in jungle\n- in beach\n"
    )
    (found,) = run_json("validate", puzzle)["diagnostics"]
    assert (found["code"], found["clues"], found["line"]) == (
        "contradiction",
        ["in jungle", "in beach"],
        8,
    )


def test_an_ambiguous_puzzle_lists_its_sites(tmp_path):
    (found,) = run_json("validate", write(tmp_path, "p.yaml", PUZZLE + "clues: [in jungle]"))[
        "diagnostics"
    ]
    assert (found["code"], found["spaces"]) == ("ambiguous", ["C1", "D1", "C2"])


def test_warnings_fail_only_when_strict_and_can_be_silenced(tmp_path):
    text = PELICAN + "deck: {extends: standard, cards: [in hut]}\nlandmarks: {hut: {count: 1}}\n"
    board = write(tmp_path, "b.yaml", text)
    codes = ",".join(finding.code for finding in serious(board))
    assert "locates-alone" in codes
    assert run("validate", board).exit_code == 0
    assert run("validate", board, "--strict").exit_code == 1
    assert run("validate", board, "--strict", "--ignore", codes).exit_code == 0
    assert (
        run("validate", write(tmp_path, "c.yaml", f"{text}allow: [{codes}]"), "--strict").exit_code
        == 0
    )


def test_keys_of_ones_own_can_be_allowed_but_unread_content_cannot(tmp_path):
    assert validate(write(tmp_path, "a.yaml", PELICAN + "author: me\nallow: unknown-key\n")).ok
    assert validate(write(tmp_path, "b.yaml", PELICAN + "author: me\n"), ignore=["unknown-key"]).ok
    assert not validate(write(tmp_path, "c.yaml", PELICAN + "huts: [?!]\nallow: bad-space\n")).ok


def test_a_folder_passes_over_and_counts_other_yaml(tmp_path):
    write(tmp_path, "decks/deck.yml", "cards: [in lake]\n")
    write(tmp_path, ".github/workflows/ci.yml", "name: CI\non: push\njobs: {}\n")
    write(tmp_path, ".yamllint.yaml", "extends: default\nrules: {line-length: disable}\n")
    write(tmp_path, "chart.yaml", "name: {{ broken\n")
    write(tmp_path, "site.yaml", "title: x\nmap: {zoom: 3}\n")
    write(tmp_path, "league.yaml", "name: league\nplayers: [Ann, Bob]\n")
    write(tmp_path, "quiz.yaml", "name: quiz\nanswer: 42\n")
    write(tmp_path, "dashboard.yaml", "cards: [{type: clock, title: Time}]\n")
    write(tmp_path, "venv/pyvenv.cfg", "")
    write(tmp_path, "venv/lib/board.yaml", "map: X\n")
    result = run("validate", tmp_path)
    assert result.exit_code == 0
    assert "Checked 1 file: no findings. Passed over 7 other YAML files." in result.output


@pytest.mark.parametrize(
    "text", ["format: tobago-board/1\nname: [\n", "name: x\ncards: [in lake\n"]
)
def test_a_broken_file_in_a_folder_is_ours_if_it_says_so(tmp_path, text):
    write(tmp_path, "broken.yaml", text)
    assert [finding.code for finding in serious(tmp_path)] == ["bad-yaml"]


def test_a_broken_file_is_ours_if_named_outright(tmp_path):
    path = write(tmp_path, "broken.yaml", "title: [\n")
    assert [finding.code for finding in serious(path)] == ["bad-yaml"]
    assert [finding.code for finding in serious(tmp_path)] == ["nothing-checked"]


def test_a_deck_is_checked_with_every_board_that_uses_it(tmp_path):
    deck = write(tmp_path, "deck.yaml", "extends: standard\ncards:\n  - in swamp\n  - in volcano\n")
    for name in ("one", "two"):
        write(tmp_path, f"{name}.yaml", PELICAN + "deck: deck.yaml\n")
    assert validate(deck, strict=True).ok
    found = serious(tmp_path)
    assert [(f.location.path, f.location.line) for f in found] == [(str(deck), 3), (str(deck), 4)]
    assert f"with {tmp_path / 'one.yaml'} and {tmp_path / 'two.yaml'}: " in found[0].message


def test_a_fault_of_form_in_a_shared_deck_is_told_once(tmp_path):
    write(tmp_path, "deck.yaml", "extends: standard\ncards: [nxt to hut]\n")
    write(tmp_path, "one.yaml", PELICAN + "deck: ./deck.yaml\n")
    assert [finding.code for finding in serious(tmp_path)] == ["bad-clue"]


def test_a_fault_of_one_side_is_told_once_and_placed_on_that_side(tmp_path):
    sides = "".join(
        f"- {a}: {{pivot: A1, map: B}}\n  {b}: {{pivot: A1, map: J}}\n" for a, b in ("bB", "cC")
    )
    text = f"fits: [[E, SE]]\nsections:\n- a: {{pivot: A1, map: L . . . L}}\n{sides}"
    (finding,) = (f for f in serious(write(tmp_path, "s.yaml", text)) if f.code == "split-island")
    assert (finding.location.line, finding.location.column) == (3, 31)
    assert "likewise" in finding.message


def test_the_result_does_not_depend_on_the_number_of_processes():
    boards = ["pelican", "heron", ROOT / "clues"]
    assert validate(*boards, jobs=2) == validate(*boards, jobs=1)


@pytest.mark.parametrize(
    "arguments",
    [
        ["missing.yaml"],
        ["pelican", "--deck", "missing.yaml"],
        ["pelican", "--ignore", "nope"],
        ["x" * 500],
    ],
)
def test_wrong_usage_exits_2_with_one_json_document(arguments):
    assert run("validate", *arguments).exit_code == 2
    assert run_json("validate", *arguments)["ok"] is False


def test_allowing_a_tie_does_not_leave_a_puzzle_unchecked(tmp_path):
    text = "board: {map: J B B J}\nclues: [in largest jungle]\n"
    assert [each.code for each in serious(write(tmp_path, "a.yaml", text))] == ["tie-for-largest"]
    allowed = write(tmp_path, "b.yaml", text + "allow: [tie-for-largest]")
    assert [each.code for each in serious(allowed)] == ["ambiguous"]


def test_allow_does_not_make_solve_call_a_puzzle_solved(tmp_path):
    puzzle = write(tmp_path, "p.yaml", PUZZLE + "clues: [in jungle]\nallow: [ambiguous]")
    assert run("solve", puzzle).exit_code == 1


def test_allowing_missing_targets_does_not_skip_the_later_checks(tmp_path):
    text = "map: B B B B B J J\nhuts: []\npalms: []\nstatues: []\nallow: [missing-target]\n"
    found = serious(write(tmp_path, "b.yaml", text))
    assert "few-possible-spaces" in {each.code for each in found}


@pytest.mark.parametrize(
    "text",
    [
        "format: tabago-deck/1\ncards: [in lake]\n",
        "name: x\nmapp: [B J]\n",
        "name: x\nisland: |\n  B B J J\n",
        "card: [in lake]\n",
        "handsize: 3\n",
        "name: x\nauthor: me\nnotes: none\nroses: 0\n",
    ],
)
def test_a_slip_does_not_get_a_file_passed_over(tmp_path, text):
    path = write(tmp_path, "slip.yaml", text)
    for result in (validate(tmp_path), validate(path)):
        assert (result.ok, result.skipped) == (False, ())


def test_a_linked_file_may_be_a_bare_extension(tmp_path):
    write(tmp_path, "base.yaml", "legs: 2\n")
    write(tmp_path, "rules.yaml", "extends: base.yaml\n")
    write(tmp_path, "deck.yaml", "name: mine\nextends: swamp\n")
    table = load(write(tmp_path, "b.yaml", "map: B\ndeck: deck.yaml\nrules: rules.yaml\n")).value
    assert (table.rules.legs, len(table.deck.cards)) == (2, 59)


def test_a_landmark_in_the_ocean_is_not_blamed_on_its_cards(tmp_path):
    found = serious(write(tmp_path, "b.yaml", PELICAN + "huts: [A1]\n"))
    assert [each.code for each in found] == ["landmark-in-ocean"]


def test_a_board_is_checked_although_its_deck_is_missing(tmp_path):
    found = serious(write(tmp_path, "b.yaml", PELICAN + "huts: [A1]\ndeck: c.yaml\n"))
    assert [each.code for each in found] == ["landmark-in-ocean", "bad-link"]
    assert "b.yaml" not in found[1].mend


def test_a_deck_whose_board_cannot_be_read_is_checked_alone(tmp_path):
    write(tmp_path, "deck.yaml", "cards: [in jungel]\n")
    write(tmp_path, "b.yaml", "map: B X\ndeck: deck.yaml\n")
    assert [each.code for each in serious(tmp_path)] == ["unknown-terrain", "unknown-target"]


def test_more_landmarks_than_spaces_is_no_room(tmp_path):
    rules = "rules: {landmark_spacing: 1, landmarks: {hut: 95, palm: 10, statue: 1}}\n"
    (finding,) = serious(write(tmp_path, "b.yaml", PELICAN + rules))
    assert "only 5 would fit" in finding.message


@pytest.mark.parametrize("command", [["analyze"], ["solve", "next to hut"]])
def test_solve_and_analyze_mention_illegal_landmarks_and_explain_no_room(tmp_path, command):
    name, *clues = command
    result = run(name, write(tmp_path, "a.yaml", PELICAN + "huts: [B3, C3]\n"), *clues)
    assert (result.exit_code, "landmarks-too-close" in result.stderr) == (0, True)
    tight = write(tmp_path, "b.yaml", PELICAN + "landmarks: {hut: {count: 30}}\n")
    assert [each["code"] for each in run_json(name, tight, *clues)["diagnostics"]] == ["no-room"]


def test_sections_take_open_kinds_of_landmark_but_no_pinned_ones(tmp_path):
    frigate = (ROOT / "boards" / "frigate.yaml").read_text()
    kinds = "deck: {cards: [next to wrecks]}\nlandmarks: {wreck: {count: 2, coast: only}}\n"
    table = load(write(tmp_path, "open.yaml", frigate + kinds)).value.table("abc-1")
    assert (table.board.counts, table.board.habits["wreck"].coast) == ({"wreck": 2}, "only")
    assert table.deck.cards[0].names == ("wreck",)
    (finding,) = serious(write(tmp_path, "pinned.yaml", frigate + "landmarks: {wreck: [C3]}\n"))
    assert finding.message.startswith("the wrecks cannot be pinned")
