"""Sets up a game for a program or a person to play."""

from dataclasses import replace
from typing import Any

from tobago_tools.checks.layout import check_layout
from tobago_tools.files.bundled import DEFAULT_BOARD
from tobago_tools.files.loading import Loaded, Name, as_loaded, as_table
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.game.rules.refusals import plain_int
from tobago_tools.game.setup import check_players
from tobago_tools.interactive.game import Game
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Script
from tobago_tools.model.findings import ContentError, UsageError, errors_in
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.scripts.pins import check_pins
from tobago_tools.scripts.playing import run_script


def new_game(
    source: Name | Loaded[Any] | None = None,
    *,
    seed: int | None = None,
    players: int | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
    place_landmarks: bool = False,
    lang: str | Phrasebook | None = None,
) -> Game:
    """Begin a game on a board (by default the bundled one), or go on with a game file.

    With `place_landmarks`, the players place the open landmarks; else the seed does.
    Raises ContentError or UsageError.

    >>> game = new_game("pelican", seed=7, players=2)
    >>> action = game.legal_actions()[0]
    >>> game.describe(action)
    'Put the car on D1.'
    >>> game.apply(action)
    >>> game.player
    1
    """
    seed, players = _whole("seed", seed), _whole("players", players)
    loaded = as_script(source, seed, players, deck, rules)
    script = loaded.value
    found = loaded.placed(check_layout(script.table, script.players))
    if faults := [*errors_in(found), *map(loaded.located, check_pins(script))]:
        raise ContentError(faults)
    if len(script.cars) < script.players and (script.hands or script.clue_pile):
        run_script(loaded, seed)  # a fault in the deal shows now, and not at the last car
    runner = run_script(loaded, seed, finish_setup=False)
    words = lang if isinstance(lang, Phrasebook) else load_phrasebook(lang, loaded.files)
    return Game(runner, words, place_landmarks)


def _whole(name: str, given: object) -> int | None:
    """Anything else would make a record that cannot be read again."""
    number = plain_int(given)
    if number is None or type(number) is int:
        return number
    raise UsageError(f"{name} must be a whole number, not {given!r}")


def as_script(
    source: Name | Loaded[Any] | None,
    seed: int | None,
    players: int | None,
    deck: Name | None = None,
    rules: Name | None = None,
) -> Loaded[Script]:
    """A game file as it is, or a board as a game with a seed and no moves."""
    source = as_loaded(source or DEFAULT_BOARD, deck, rules, ("board", "sections", "game"))
    if isinstance(source.value, Script):
        if players not in (None, source.value.players):
            raise UsageError(f"the script is for {source.value.players} players, not {players}")
        return source
    seed = fresh_seed() if seed is None else seed
    players = source.value.rules.usual_players if players is None else players
    check_players(players, source.value.rules)
    loaded: Loaded[Any] = as_table(source, seed, "a board, sections or game file")
    return replace(loaded, value=Script(loaded.value, players, seed=seed))
