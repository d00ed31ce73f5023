"""One CSV row a game."""

from collections.abc import Iterable

from tobago_tools.files.spreadsheets import csv_text
from tobago_tools.playtest.run.plan import Plan, Role, Variant
from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.measures import GAME_MEASURES
from tobago_tools.playtest.stats.oddities import FAILED

_TOLD_BY_OTHER_COLUMNS = (
    "unfinished",
    "score",
    "winning_score",
    "shared_wins",
    "turns_per_treasure",
)
_COUNTS = {
    {"clues_per_treasure": "treasure_clues"}.get(name, name): name
    for name in GAME_MEASURES
    if name not in _TOLD_BY_OTHER_COLUMNS
}
"""Each column's heading, and the measure whose amount it holds."""


def heading(plan: Plan) -> str:
    bots = (f"bot_{seat + 1}" for seat in range(len(plan.bots)))
    results = _result_headings(len(plan.bots))
    return csv_text(
        [["game", "setup", "seed", "island", *bots, "reason", *results, "error", "command"]]
    )


def rows(plan: Plan, games: Iterable[tuple[Role, GameRecord | Failure]]) -> str:
    return csv_text(_row(role, plan.variants[role], game) for role, game in games)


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
