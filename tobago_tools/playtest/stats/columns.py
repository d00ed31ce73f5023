"""From a batch of games to one column per figure.

A game that is left out of a figure (unfinished, or broken off) stays in its column as 0 out of 0,
so that the columns of two variants line up seed by seed.
"""

import math
from collections.abc import Iterator, Sequence

from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import MOST_PLAYERS
from tobago_tools.model.sections import Sections
from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.estimates import Column
from tobago_tools.playtest.stats.measures import GAME_MEASURES, Figure, Topic

WHOLE_WIN = math.lcm(*range(1, MOST_PLAYERS + 1))
"""Wins are counted in sixtieths, so that a shared one splits into whole numbers."""

_Games = Sequence[GameRecord | None]
_Columns = Iterator[tuple[Figure, Column]]


def space_subject(space: Hex, side: str = "") -> str:
    """A space's name in figures: `C4`, or `a:C4` for a hex of a section's side."""
    return f"{side}:{space}" if side else str(space)


class Tabulator:
    """Turns games into a column for each figure that this content has, empty if no games."""

    def __init__(self, content: Table | Sections, bots: Sequence[str]) -> None:
        self._bots = bots
        self._cards = [str(clue) for clue in content.deck.clues]
        if isinstance(content, Table):
            self._spaces = [space_subject(space) for space in content.board.island.spaces]
            self._spaces_of = {"": self._spaces}
            return
        self._spaces = [
            space_subject(space, side.name)
            for section in content.sections
            for side in section
            for space in side.island.spaces
        ]
        self._spaces_of = {
            name: [space_subject(*laid.origins[space][::-1]) for space in laid.island.spaces]
            for name, laid in content.assemblies.items()
        }

    def columns(self, games: Sequence[GameRecord | Failure]) -> dict[Figure, Column]:
        ended = [game if isinstance(game, GameRecord) else None for game in games]
        finished = [game if game and game.finished else None for game in ended]
        return dict(
            (
                *_game_columns(ended, finished),
                *self._player_columns(finished),
                *self._card_columns(finished),
                *self._space_columns(finished),
            )
        )

    def _player_columns(self, games: _Games) -> _Columns:
        for seat in range(len(self._bots)):
            yield from _seated(Topic.SEAT, str(seat + 1), games, [(seat,)] * len(games))
        for bot in dict.fromkeys(self._bots):
            seats = [
                [seat for seat, name in enumerate(game.deal.bots) if name == bot] if game else []
                for game in games
            ]
            yield from _seated(Topic.BOT, bot, games, seats)

    def _card_columns(self, games: _Games) -> _Columns:
        none = [0] * len(self._cards)
        counted = [1 if game else 0 for game in games]
        held, playable, played = (
            list(
                zip(*(getattr(game.tally, field) if game else none for game in games), strict=True)
            )
            or [()] * len(none)
            for field in ("held", "playable", "played")
        )
        for place, card in enumerate(self._cards):
            yield Figure(Topic.CARD, "playable", card), Column(playable[place], held[place])
            yield Figure(Topic.CARD, "played", card), Column(played[place], counted)

    def _space_columns(self, games: _Games) -> _Columns:
        found = {space: [0] * len(games) for space in self._spaces}
        raised = {space: [0] * len(games) for space in self._spaces}
        for place, game in enumerate(games):
            if game:
                spaces, treasures = self._spaces_of[game.island], len(game.tally.treasures)
                for space in spaces:
                    raised[space][place] = treasures
                for index, _ in game.tally.treasures:
                    found[spaces[index]][place] += 1
        for space in self._spaces:
            yield Figure(Topic.SPACE, "treasure", space), Column(found[space], raised[space])


def _game_columns(ended: _Games, finished: _Games) -> _Columns:
    for name, measure in GAME_MEASURES.items():
        games = ended if measure.counts_unfinished else finished
        amounts = [measure.amount(game) if game else 0 for game in games]
        bases = [measure.base(game) if game else 0 for game in games]
        yield Figure(Topic.GAME, name), Column(amounts, bases)


def _seated(topic: Topic, subject: str, games: _Games, seats: Sequence[Sequence[int]]) -> _Columns:
    wins, scores, played = ([0] * len(games) for _ in range(3))
    for place, game in enumerate(games):
        if game:
            for seat in seats[place]:
                played[place] += 1
                scores[place] += game.scores[seat]
                if seat in game.winners:
                    wins[place] += WHOLE_WIN // len(game.winners)
    yield Figure(topic, "win_rate", subject), Column(wins, [WHOLE_WIN * n for n in played])
    yield Figure(topic, "mean_score", subject), Column(scores, played)
