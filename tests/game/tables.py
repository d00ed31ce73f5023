"""Tables that push the engine to its edges, and games to walk through step by step."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.random_content import KINDS, TERRAINS, VOLCANO, random_clue
from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.files.loading import load_table
from tobago_tools.game.actions import kind_of
from tobago_tools.game.luck import Luck
from tobago_tools.game.pieces import Pieces
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.game.view import View
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Form
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.landmarks import Habits
from tobago_tools.model.rules import SIMPLE, STANDARD
from tobago_tools.model.treasures import NamedTreasure

ATOLL = Island.from_rows(["BJJMS.R", "BLSMR.R", "JLBSB.M", "MRJLB..", ".SBMJ.J"])
"""Small and in pieces, so that amulets lie close together and some land is out of reach."""


def invented(pelican):
    """Pelican with a volcano, landmarks with habits, and a deck that has every form of clue."""
    rows = [list(row) for row in pelican.board.island.rows]
    for row, column in ((3, 5), (3, 6), (4, 5), (6, 3)):
        rows[row][column] = VOLCANO.letter
    island = Island(tuple(map("".join, rows)), (VOLCANO,))
    habits = {"wreck": Habits(("beach",), "only", 2), "palm": Habits(("jungle",), spacing=2)}
    board = Board(island, counts={"wreck": 2}, habits=habits)
    chance, targets = Random(1), (*TERRAINS, *KINDS, "wreck", "ocean", "volcano")
    cards = tuple(random_clue(chance, targets, [form]) for form in list(Form) * 4)
    return Table(board, Deck(cards), STANDARD)


def ferried(atoll):
    """The atoll with slow ground, two open ferries, named treasures and six seats."""
    legend = (Terrain("J", "jungle", legs=2), Terrain("M", "mountain", legs=3))
    habits = {"jetty": Habits(ferry=True), "cave": Habits(("jungle", "beach"), ferry=True)}
    board = Board(replace(ATOLL, legend=legend), counts={"jetty": 3, "cave": 2}, habits=habits)
    named = {NamedTreasure(4, "ghost's chest", 2, safe=True): 5, NamedTreasure(0, "old boot"): 3}
    rules = replace(atoll.rules, treasures=named, most_players=6, curses=5, safe_cards=3)
    return Table(board, atoll.deck, replace(rules, amulet_move_picks_up=True, amulets=7))


@cache
def tables():
    pelican = load_table().value
    small = replace(STANDARD, landmarks={"hut": 2, "palm": 1, "statue": 4}, landmark_spacing=1)
    atoll = Table(Board(ATOLL), pelican.deck, replace(small, turn_limit=120))
    poor = replace(atoll.rules, roses=3, amulets=2, legs=2, marker_limit=4, hand_size=3)
    cursed = replace(atoll.rules, gold={1: 6, 9: 8}, curses=6, safe_cards=2, legs=4)
    return {
        "standard": pelican,
        "simple": replace(pelican, rules=SIMPLE),
        "swamp": load_table("heron").value,
        "atoll": replace(atoll, rules=replace(atoll.rules, amulet_move_picks_up=True)),
        "scarce": replace(atoll, deck=Deck(pelican.deck.cards[::3] + pelican.deck.cards[:3])),
        "poor": replace(atoll, rules=replace(poor, amulets_stop_at_ocean=True)),
        "ferried": ferried(atoll),
        "invented": invented(pelican),
        "cursed": replace(atoll, rules=replace(cursed, start_gold=(0, 9, 3), start_amulets=(2, 1))),
    }


TABLES = ("standard", "simple", "swamp", "atoll", "scarce", "poor", "cursed", "invented", "ferried")


def new_game(name, players, seed, log=None):
    return State(GameSetup(PreparedTable(tables()[name]), players, seed), Luck(seed), log)


def walk(game, seed):
    """Yield before each step of a game: half of the steps sensible, half of any kind at all."""
    chance, bot = Stream(seed, "walk"), ScriptedBot()
    while legal := game.legal_actions():
        yield legal
        if len(legal) > 1 and chance.below(2):
            game.apply(bot.choose(View(game, game.player, chance), legal))
        else:
            kind = chance.choice(sorted({kind_of(action) for action in legal}))
            game.apply(chance.choice([action for action in legal if kind_of(action) == kind]))


def snapshot(game):
    """Every piece of a game, as values that do not change with it."""
    fields = set(Pieces.__slots__) - {"log", "tally", "luck", "_plays"}
    values = {name: getattr(game, name) for name in fields}
    return {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}
