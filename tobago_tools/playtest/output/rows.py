"""One CSV row a game."""

import csv
import io
from collections.abc import Iterable, Sequence

from tobago_tools.model.words import printable
from tobago_tools.playtest.run.plan import Plan, Role, Variant
from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.measures import GAME_MEASURES
from tobago_tools.playtest.stats.oddities import FAILED

_TOLD_BY_OTHER_COLUMNS = ("unfinished", "score", "winning_score", "shared_wins")
_COUNTS = {
    {"clues_per_treasure": "treasure_clues"}.get(name, name): name
    for name in GAME_MEASURES
    if name not in _TOLD_BY_OTHER_COLUMNS
}
"""Each column's heading, and the measure whose amount it holds."""
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def heading(plan: Plan) -> str:
    bots = (f"bot_{seat + 1}" for seat in range(len(plan.bots)))
    results = _result_headings(len(plan.bots))
    return _lines(
        [["game", "setup", "seed", "island", *bots, "reason", *results, "error", "command"]]
    )


def rows(plan: Plan, games: Iterable[tuple[Role, GameRecord | Failure]]) -> str:
    return _lines(_row(role, plan.variants[role], game) for role, game in games)


def _result_headings(players: int) -> list[str]:
    scores = (f"score_{seat + 1}" for seat in range(players))
    return ["winners", *scores, "decisions", *_COUNTS]


def _row(role: Role, variant: Variant, game: GameRecord | Failure) -> list[object]:
    deal = game.deal
    result: list[object]
    if isinstance(game, Failure):
        result = [FAILED, *[""] * len(_result_headings(len(deal.bots))), game.message]
    else:
        result = [
            game.reason,
            " ".join(str(seat + 1) for seat in game.winners),
            *game.scores,
            game.decisions,
            *(GAME_MEASURES[name].amount(game) for name in _COUNTS.values()),
            "",
        ]
    island = game.island or variant.name
    return [
        deal.number + 1,
        role,
        deal.seed,
        island,
        *deal.bots,
        *result,
        variant.command_for(deal),
    ]


def _lines(table: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue()


def _as_text(cell: object) -> object:
    """Quote a cell that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text
