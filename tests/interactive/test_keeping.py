import io
import os
from pathlib import Path

from click.testing import CliRunner

import tobago_tools as tobago
from tobago_tools.api.hosting import open_session
from tobago_tools.cli.main import tobago as command
from tobago_tools.interactive import keeping
from tobago_tools.interactive.terminal import Terminal


def test_only_the_games_last_played_stay_in_our_own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "_own_folder", lambda: tmp_path)
    monkeypatch.setattr(keeping, "GAMES_KEPT", 2)
    game, files = tobago.new_game(seed=1), [keeping.GameFile() for _ in range(3)]
    renamed = tmp_path / "tobago-game-with-granny.yaml"
    renamed.touch()
    os.utime(renamed, (0, 0))
    for file, last_move in zip(files, (200, 100, 300), strict=True):
        file.write(game)
        os.utime(file.path, (last_move, last_move))
    assert set(tmp_path.glob("*.yaml")) == {renamed, Path(files[0].path), Path(files[2].path)}
    assert keeping.latest_game() == files[2].path


def test_a_record_in_json_goes_on_in_its_own_file(tmp_path):
    path = str(tmp_path / "game.json")
    open_session("pelican", seed=1, record=path)
    assert open_session(path).file.path == path


def test_quitting_at_a_hand_over_keeps_the_game_and_shows_no_cards(capsys):
    keyboard = io.StringIO("places car on F5\nplaces car on G6\nquit\n")
    keyboard.isatty = lambda: True
    session = open_session("pelican", ["you", "you"], seed=1, place_landmarks=False)
    Terminal(session, keyboard).run()
    assert capsys.readouterr().out.endswith("press Enter to see your cards.")
    assert tobago.new_game(session.file.path).events == session.game.events


def test_a_resumed_game_takes_back_the_moves_of_its_record():
    session, before = open_session("pelican", ["you", "scripted"], seed=1), []
    while session.game.state.turns < 8:
        if session.game.phase == "acting" and not session.waits_for_bot:
            before.append(session.game.view(0))
        session.move(session.game.suggest("scripted"))
    resumed = open_session(session.file.path)
    resumed.recall_moves()
    undone = []
    while resumed.can_take_back:
        resumed.take_back()
        undone += [resumed.game.view(0)] if resumed.game.phase == "acting" else []
    assert len(before) > 3
    assert undone == before[::-1]


def test_a_game_is_called_saved_only_while_it_is(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    session = open_session("pelican", ["you", "you"], seed=1, record=str(tmp_path / "game.yaml"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        session.move(session.game.legal_actions()[0])
        assert "could not be saved" in session.file.trouble
        played = CliRunner().invoke(command, ["play", "--terminal"], "places car on F5\n")
        assert (played.exit_code, "game is saved" in played.stderr) == (2, False)
        assert "the game is not saved" in played.stderr
    session.move(session.game.legal_actions()[0])
    assert (session.file.trouble, session.file.path) == ("", str(tmp_path / "game.yaml"))
