"""Users' bots: loading them, and what is said when they fail."""

import pickle
import sys

import pytest

from tests.game.tables import tables
from tests.support import ROOT
from tobago_tools import play
from tobago_tools.bots.match import BotError, play_game
from tobago_tools.bots.registry import bot_maker, seat_names
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.findings import UsageError

FAULTY = """\
import sys
class Raises:
    def choose(self, view, actions):
        return actions[0] if view.turns < 3 else view.chance.choice([])
class Exits:
    def choose(self, view, actions):
        sys.exit(3)
class Forgets:
    def choose(self, view, actions):
        pass
class Ends:
    def choose(self, view, actions):
        return 9 if view.turns else actions[0]
class Needy(Forgets):
    def __init__(self, depth):
        pass
class Cancelled:
    def choose(self, view, actions):
        raise GeneratorExit
class Unspeakable(Exception):
    def __str__(self):
        return self.missing
    def choose(self, view, actions):
        raise self
class Agrees:
    def choose(self, view, actions):
        return True
class Int64:
    def __init__(self, value):
        self.value = value
    def __index__(self):
        return self.value
class First:
    def choose(self, view, actions):
        return actions[0]
class Numeric:
    def choose(self, view, actions):
        view.imagine(view.chance).apply(Int64(actions[0]))
        return Int64(actions[0])
class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    (tmp_path / "faulty.py").write_text(FAULTY)
    (tmp_path / "broken.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    bot_maker.cache_clear()
    sys.modules.pop("faulty", None)


def test_one_name_fills_every_seat_and_several_count_the_players():
    assert seat_names() == ("scripted",) * 4
    assert seat_names("random", 3) == ("random",) * 3
    assert seat_names("random, search") == ("random", "search")


@pytest.mark.parametrize(
    ("bots", "players", "words"),
    [
        ("scriptd", None, "did you mean 'scripted'"),
        ("random,", None, "there is no bot ''"),
        ("random,random", 3, "2 bots for 3 players"),
        ("random", 7, "2, 3 or 4 players, not 7"),
        ("absent.deep:Bot", None, "no module 'absent' is installed or in the current folder"),
        ("broken:Bot", None, "raised ModuleNotFoundError: No module named 'no_such_library'"),
        ("faulty.py:Raises", None, "not the name of a module"),
        ("faulty:raises", None, "did you mean 'Raises'"),
        ("faulty:Mute", None, "is not a bot"),
    ],
)
def test_a_wrong_name_is_explained(bots, players, words):
    with pytest.raises(UsageError, match=words):
        seat_names(bots, players)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Raises", r"in turn 4 .* raised IndexError.*\(faulty.py:4\)"),
        ("Exits", "at the set-up .* raised SystemExit"),
        ("Forgets", "illegal action: None is not an action"),
        ("Ends", "illegal action: player 2 must take one action"),
        ("Cancelled", "raised GeneratorExit"),
        ("Unspeakable", r"raised Unspeakable \(faulty.py"),
        ("Agrees", "True is not an action"),
        ("Needy", "raised TypeError"),
    ],
)
def test_a_failing_bot_is_reported_with_its_seed(bot, words):
    with pytest.raises(BotError, match=words) as caught:
        play_game(PreparedTable(tables()["standard"]), 41, ("scripted", f"faulty:{bot}"))
    assert f"seed 41, the bot 'faulty:{bot}' (player 2)" in str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_an_integer_of_any_type_is_an_action():
    plain, numeric = (play(seed=2, bots=f"scripted,faulty:{bot}") for bot in ("First", "Numeric"))
    assert numeric.events == plain.events


def test_the_bot_in_the_docs_is_the_example_and_beats_random(monkeypatch):
    code = (ROOT / "examples" / "my_bot.py").read_text()
    assert len(code.splitlines()) <= 20
    assert code in (ROOT / "docs" / "bots.md").read_text()
    monkeypatch.chdir(ROOT / "examples")
    prepared = PreparedTable(tables()["standard"])
    games = [play_game(prepared, seed, seat_names("my_bot:MyBot,random")) for seed in range(10)]
    assert sum(game.state.winners == [0] for game in games) >= 8
