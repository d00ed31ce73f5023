"""Plays one game from a seed or a script. Content that cannot be played raises findings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tobago_tools.bots.registry import seat_names
from tobago_tools.files.loading import Loaded
from tobago_tools.game.events import Event
from tobago_tools.game.placement import NoRoomError
from tobago_tools.game.positions import Position
from tobago_tools.game.setup import CannotDealError
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Script, Table
from tobago_tools.model.findings import ContentError, Finding
from tobago_tools.model.moves import HandOver
from tobago_tools.scripts.recording import recorded, script_text
from tobago_tools.scripts.runner import Runner

SCRIPT_STOPPED = "script"
SCRIPT_SEED = 0
"""A script without a seed must still be the same game each time that it is checked."""
_CANNOT_START = "`tobago validate` says what is lacking; if it passes, pin the landmarks by hand"


@dataclass(frozen=True)
class Played:
    """A game as far as it went. Players count from 1.

    `reason` is deck, stalled, turn-limit, or script where a script stopped before the end.
    `table` has every landmark where it stood, and `board_as_given` may leave some open.
    `bots` is empty if none took over.
    """

    seed: int
    turns: int
    reason: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    bots: tuple[str, ...]
    name: str
    events: tuple[Event, ...] = field(repr=False)
    positions: tuple[Position, ...] = field(repr=False)
    table: Table = field(repr=False)
    board_as_given: Board = field(repr=False)
    clue_piles: tuple[tuple[Clue, ...], ...] = field(repr=False)
    allow: tuple[str, ...] = field(default=(), repr=False)

    def record(self) -> str:
        """The text of a game file that replays to the same events, without bots or a seed."""
        script = recorded(self.table, self.events, self.clue_piles, self.name)
        return script_text(replace(script, allow=self.allow))


class ScriptError(ContentError):
    """A script with an illegal move or a failed expectation, and the game as far as it went."""

    def __init__(self, findings: Sequence[Finding], played: Played | None = None) -> None:
        super().__init__(findings)
        self.played = played


def play_script(
    loaded: Loaded[Script], seed: int | None = None, bots: str | Sequence[str] | None = None
) -> Played:
    """Follow a script whose set-up has been checked. `bots` take over where it stops."""
    return _outcome(run_script(loaded, seed, bots))


def run_script(
    loaded: Loaded[Script],
    seed: int | None = None,
    bots: str | Sequence[str] | None = None,
    finish_setup: bool = True,
) -> Runner:
    """Like `play_script`, but the result can be played on."""
    # A record needs what the set-up was allowed, but its own expectations must hold.
    kept = tuple(code for code in loaded.allow if code != "failed-expectation")
    script = replace(loaded.value, allow=kept)
    if bots is not None:
        script = replace(script, steps=(*script.steps, HandOver()))
    if seed is None:
        seed = SCRIPT_SEED if script.seed is None else script.seed
    # No `allow:` can make a game go on from an impossible position.
    allow = {code: at for code, at in loaded.allow.items() if code == "failed-expectation"}
    strictly = replace(loaded, allow=allow).placed
    seats = seat_names(script.bots or None if bots is None else bots, script.players)
    try:
        runner = Runner(script, seed, seats)
    except (NoRoomError, CannotDealError) as error:
        finding = Finding("cannot-start", str(error), _CANNOT_START)
        raise ContentError(strictly([finding])) from None
    runner.run(finish_setup)
    if faults := strictly(runner.findings):
        raise ScriptError(faults, _outcome(runner) if runner.log.events else None)
    return runner


def _outcome(runner: Runner) -> Played:
    game, script = runner.game, runner.script
    return Played(
        seed=runner.luck.seed,
        turns=game.turns,
        reason=game.reason or SCRIPT_STOPPED,
        scores=tuple(game.scores),
        winners=tuple(seat + 1 for seat in game.winners),
        bots=runner.bots if any(isinstance(step, HandOver) for step in script.steps) else (),
        name=script.name,
        events=tuple(runner.log.events),
        positions=tuple(runner.log.positions),
        table=replace(script.table, board=game.setup.board),
        board_as_given=script.table.board,
        clue_piles=tuple(runner.luck.piles),
        allow=script.allow,
    )
