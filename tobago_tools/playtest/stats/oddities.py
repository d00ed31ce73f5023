"""Games worth watching: the first few that went wrong, and the most extreme of the rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tobago_tools.game.rules.ending import STALLED, TURN_LIMIT
from tobago_tools.playtest.run.plan import Deal
from tobago_tools.playtest.run.record import Failure, GameRecord

FAILED = "bot-failed"
FAULTS_KEPT = 3
UNFINISHED = (STALLED, TURN_LIMIT)


class Oddity(NamedTuple):
    """A game worth watching. Of one kind, the lowest rank is kept, then the earliest game.

    `size` is the number that makes it odd, and `message` what a failing bot said.
    """

    rank: int
    deal: Deal
    kind: str
    size: int = 0
    message: str = ""


_EXTREMES: dict[str, Callable[[GameRecord], int]] = {
    "longest": lambda game: game.turns,
    "shortest": lambda game: -game.turns,
    "widest-margin": lambda game: game.margin,
    "worst-curses": lambda game: game.tally.gold_cursed,
    "most-blocked": lambda game: game.tally.turns_without_clue,
    "most-stuck": lambda game: game.stuck_maps,
}


def oddest(oddities: Iterable[Oddity]) -> list[Oddity]:
    ranked = sorted(oddities)
    kept = {**dict.fromkeys((FAILED, *UNFINISHED), FAULTS_KEPT), **dict.fromkeys(_EXTREMES, 1)}
    return [
        oddity
        for kind, most in kept.items()
        for oddity in [oddity for oddity in ranked if oddity.kind == kind][:most]
    ]


def oddities_among(games: Sequence[GameRecord | Failure]) -> Iterator[Oddity]:
    finished = []
    for game in games:
        if isinstance(game, Failure):
            yield Oddity(0, game.deal, FAILED, message=game.message)
        elif game.finished:
            finished.append(game)
        else:
            yield Oddity(0, game.deal, game.reason, game.turns)
    for kind, size_of in _EXTREMES.items() if finished else ():
        extreme = max(finished, key=size_of)
        if size := size_of(extreme):
            yield Oddity(-size, extreme.deal, kind, abs(size))
