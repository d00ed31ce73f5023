"""A few plain sentences on what the games show, and on no more than that."""

from collections.abc import Iterator

from tobago_tools.model.words import counted, listed
from tobago_tools.playtest.remarks import cards, differences, seats, spaces
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES
from tobago_tools.playtest.stats.oddities import UNFINISHED
from tobago_tools.playtest.stats.results import Results

BOTS_ARE_NOT_PEOPLE = "These are bots' figures, not people's: a guide to what to try at the table."


def remarks(results: Results) -> list[str]:
    """The remarks in order: faults, then imbalances, then differences from other variants."""
    tested = results.tested
    said = list(_faults(results))
    if not tested.finished:
        return [*said, "No game finished, so most figures cannot be given."]
    if tested.finished < FEWEST_GAMES:
        games = counted(tested.finished, "finished game")
        said.append(f"With only {games}, nothing can be told from noise: raise --games.")
        return [*said, *seats.on_skill(results)]
    said += [*seats.on_seats(results), *seats.on_bots(results), *seats.on_skill(results)]
    said += [*cards.on_clogging(tested), *cards.on_worth(results), *spaces.on_spaces(results)]
    for role in results.totals:
        if role is not Role.TESTED:
            said += differences.on_differences(results, role)
    return said


def _faults(results: Results) -> Iterator[str]:
    for role, totals in results.totals.items():
        where = "" if role is Role.TESTED else f" {differences.where(results, role)}"
        games = counted(totals.games, "game")
        if totals.failed:
            yield f"A bot broke off {totals.failed:,} of {games}{where}; no figure counts those."
        if totals.unfinished and role is not Role.BASELINE:
            how = listed(
                f"{count:,} {words}"
                for reason, words in UNFINISHED.items()
                if (count := totals.endings[reason])
            )
            yield f"{totals.unfinished:,} of {games}{where} never finished: {how}."
