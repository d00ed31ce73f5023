"""Games worth watching: the first few that went wrong, and the most extreme of the rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tobago_tools.game.rules.ending import STALLED, TURN_LIMIT
from tobago_tools.model.words import counted
from tobago_tools.playtest.run.plan import Deal
from tobago_tools.playtest.run.record import Failure, GameRecord

FAILED = "bot-failed"
FAULTS_KEPT = 3
UNFINISHED = {STALLED: "stalled", TURN_LIMIT: "hit the turn limit"}


class Oddity(NamedTuple):
    """A game worth watching. Of one kind, the lowest rank is kept, then the earliest game."""

    rank: int
    deal: Deal
    kind: str
    message: str


class _Extreme(NamedTuple):
    size: Callable[[GameRecord], int]
    words: str
    noun: str = ""


_EXTREMES = {
    "longest": _Extreme(lambda game: game.turns, "the longest game: {}", "turn"),
    "shortest": _Extreme(lambda game: -game.turns, "the shortest game: {}", "turn"),
    "widest-margin": _Extreme(lambda game: game.margin, "the widest margin: {} gold"),
    "worst-curses": _Extreme(
        lambda game: game.tally.gold_cursed, "the most lost to curses: {} gold"
    ),
    "most-blocked": _Extreme(
        lambda game: game.tally.turns_without_clue,
        "the most clogged hands: {} with no playable clue",
        "turn",
    ),
    "most-stuck": _Extreme(
        lambda game: game.stuck_maps, "the most dead ends: {} left stuck", "map"
    ),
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
            yield Oddity(0, game.deal, FAILED, game.message)
        elif game.finished:
            finished.append(game)
        else:
            message = f"{UNFINISHED[game.reason]} after {counted(game.turns, 'turn')}"
            yield Oddity(0, game.deal, game.reason, message)
    for kind, (size_of, words, noun) in _EXTREMES.items() if finished else ():
        extreme = max(finished, key=size_of)
        if size := size_of(extreme):
            amount = counted(abs(size), noun) if noun else size
            yield Oddity(-size, extreme.deal, kind, words.format(amount))
