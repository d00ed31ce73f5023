"""Opens a game for `tobago play`: checked like a simulated one, with its seats and its file."""

import os
from collections.abc import Sequence
from typing import Any

from tobago_tools.api.new_game import as_script, new_game
from tobago_tools.files.bundled import DEFAULT_BOARD
from tobago_tools.files.loading import Loaded, Name, as_loaded
from tobago_tools.interactive.keeping import GameFile, file_text
from tobago_tools.interactive.session import DEFAULT_SEATS, PEOPLE, Session, checked_seats, seats_in
from tobago_tools.model.chance import secret_seed
from tobago_tools.model.content import Script
from tobago_tools.model.phrasebook import Phrasebook


def open_session(
    source: Name | Loaded[Any] | None,
    seats: Sequence[str] | None = None,
    *,
    seed: int | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
    lang: str | Phrasebook | None = None,
    place_landmarks: bool = True,
    record: str | None = None,
    force: bool = False,
    file: GameFile | None = None,
    prove_room: bool = True,
) -> Session:
    """Begin a game on a board, or resume a game file.

    A resumed game is saved in its own file, unless that would lose anything that the file holds,
    or a `file` is given. Without `prove_room` no z3 is needed: the landmarks are just placed.
    """
    given = as_loaded(source or DEFAULT_BOARD, deck, rules, ("board", "sections", "game"))
    resumed = given.value if isinstance(given.value, Script) else None
    if seats is None:
        seats = seats_in(resumed) if resumed else DEFAULT_SEATS[: given.value.rules.most_players]
    seats = checked_seats(seats)
    if seed is None and not resumed:  # a friend may be given a seat at any time
        seed = secret_seed()
    loaded = as_script(given, seed, len(seats))
    if prove_room:
        from tobago_tools.checks.table import require_playable

        require_playable(loaded.value.table, len(seats), loaded)
    by_people = place_landmarks and any(name in PEOPLE for name in seats)
    game = new_game(loaded, seed=seed, place_landmarks=by_people, lang=lang)
    if file:
        return Session(game, seats, file, given)
    path, file = given.source.path, GameFile(record, force)
    if resumed and (not record or os.path.realpath(record) == os.path.realpath(path)):
        is_ours = given.source.text.replace("\r\n", "\n") == file_text(game, path)
        if is_ours or (record and force):
            file = GameFile(path, saved=given.source)
    session = Session(game, seats, file, given)
    if record:
        file.write(session.game)
    return session
