"""`tobago play --terminal`, fed from a pipe, and the files that keep its games."""

import re

import oslex
import pytest
from click.testing import CliRunner

import tobago_tools
from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE
from tests.support import run, write
from tobago_tools.api.hosting import open_session
from tobago_tools.cli.main import tobago

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0] + "\n"


def play(*arguments, lines=""):
    command = ["play", "--terminal", *map(str, arguments)]
    return CliRunner().invoke(tobago, command, input=lines, catch_exceptions=False)


def kept_in(result):
    return oslex.split(result.stderr.splitlines()[-1])[-1]


@pytest.fixture
def opening(tmp_path):
    return write(tmp_path, "opening.yaml", OPENING)


def test_the_moves_of_a_record_play_that_game_again(tmp_path):
    played = tobago_tools.play(seed=4, players=3, rules=short_rules(tmp_path))
    start, _, moves = played.record().partition("moves:\n")
    lines = "".join(line for line in moves.splitlines(True) if "expect" not in line)
    result = play(
        "--resume", write(tmp_path, "g.yaml", start), "--seats", "you,you,you", lines=lines
    )
    assert "Refused" not in result.stdout
    assert tobago_tools.play(kept_in(result)).events == played.events
    assert "the game is over" in result.stdout


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("plays in beach on white", "player 1 does not hold 'in beach'"),
        ("plays in mountain on white", "a clue must leave at least one site"),
        ("plays in mountain on pink", "there is no map 'pink'"),
        ("moves to F5", "F5 is ocean"),
        ("moves to F4", "F4"),
        ("raises white", "only a located treasure can be raised"),
        ("removes D1 from white", "no amulet"),
        ("takes", "no treasure card is on offer"),
        ("ends turn", "must take one action"),
        ("2 stays", "player 2 is a bot"),
        ("7 stays", "there is no player 7"),
        ("places hut on C3", "the landmarks all stand already"),
        ("expect 2 holds in beach", "not a move"),
        ("undo", "no move to take back"),
        ("hlep", "did you mean 'help'?"),
        ("map pink", "write 'map'"),
        ("\x1b[2J fly", "is not a move; try 'help'"),
    ],
)
def test_a_refusal_gives_its_reason_and_the_game_goes_on(opening, line, reason):
    result = play(opening, lines=f"{line}\nstays\n")
    refusal, _, rest = " ".join(result.stdout.split()).partition("Refused: ")[2].partition("1> ")
    assert reason in refusal
    assert "Player 1 leaves the car where it is." in rest
    assert "\x1b" not in result.stdout
    assert result.exit_code == 0


def test_the_commands_answer_and_show_no_other_hand(opening):
    typed = "\ufeffHELP\r\nrules\nlook\nmap white\nmap moves\nmoves\nhint\n"
    typed += "moves to C4\nundo\nquit\nstays\n"
    shown = play("--resume", opening, lines=typed.encode()).stdout
    assert "Refused" not in shown
    assert re.search(r"Hint: (plays|moves)", shown)
    for expected in (
        "plays next to river on black",
        "then C4.",
        "taken back",
    ):
        assert expected in shown
    assert "leaves the car" not in shown
    assert "next to ocean" not in shown.partition("drives to")[0]


def test_people_place_landmarks_when_they_ask_to():
    typed = "places hut on D1\nstays\nchance\nplaces car on F5\n"
    result = play("--seed", 7, "--place-landmarks", "--lang", "sv", lines=typed)
    assert "must first place the next palm" in result.stdout
    assert "Bilarna startar" in result.stdout
    assert "D1" in tobago_tools.play(kept_in(result)).events[0]["huts"]


def test_a_game_goes_on_in_its_own_file_with_its_seats(tmp_path):
    whole, halves = tmp_path / "whole.yaml", tmp_path / "halves.yaml"
    start = ("--seed", 2, "--seats", "random,you", "--record")
    play(*start, whole, lines="places car on F5\nstays\nexchanges\n")
    play(*start, halves, lines="places car on F5\nstays\n")
    assert kept_in(play("--resume", halves, lines="exchanges\n")) == str(halves)
    assert halves.read_text() == whole.read_text()
    assert "- 2 exchanges" in whole.read_text()


def test_a_file_of_the_users_own_is_never_written_over_unasked(opening):
    assert play("--record", opening).exit_code == 2
    assert play("--resume", opening, "--record", opening).exit_code == 2
    kept = kept_in(play("--resume", opening, lines="stays\n"))
    assert opening.read_text(encoding="utf-8") == OPENING
    assert tobago_tools.play(kept).turns == 3
    assert kept_in(play("--resume", lines="exchanges\n")) == kept
    assert tobago_tools.play(kept).turns > 3


def test_a_file_that_is_changed_meanwhile_is_left_and_the_game_kept_elsewhere(opening, tmp_path):
    path = tmp_path / "game.yaml"
    session = open_session(opening, record=str(path))
    path.write_text("mine")
    session.move(session.game.legal_actions()[0])
    assert path.read_text() == "mine"
    assert session.file.path in session.file.trouble
    assert tobago_tools.new_game(session.file.path).events == session.game.events


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--seats", "you"], "not 1"),
        (["--seats", "you,Anna"], "write you for each person"),
        (["--seats", "you,serch"], "did you mean 'search'"),
        (["pelican", "--resume", EXAMPLE], "has its own board"),
        (["--resume", EXAMPLE, "--seats", "you,you,you"], "for 2 players"),
    ],
)
def test_a_request_that_makes_no_sense_is_a_usage_error(arguments, reason):
    result = run("play", "--terminal", *arguments)
    assert (result.exit_code, reason in result.stderr) == (2, True)


def test_a_file_cannot_name_code_to_run(tmp_path):
    path = write(tmp_path, "g.yaml", f"{OPENING}seats: [you, 'this:Bot']\n")
    result = play("--resume", path)
    assert (result.exit_code, "not a bundled bot" in result.stderr) == (2, True)
    assert "Beautiful is better" not in result.stdout


def test_a_board_with_a_fault_that_only_z3_finds_is_refused(tmp_path):
    path = write(tmp_path, "b.yaml", "map: B . B\nhuts: []\npalms: []\nstatues: []")
    result = play(path)
    assert (result.exit_code, "split-island" in result.stdout) == (1, True)
