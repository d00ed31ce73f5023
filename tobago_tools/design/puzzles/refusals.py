"""Why the puzzles that were asked for cannot be made, and what could be."""

from tobago_tools.checks.difficulty import Level
from tobago_tools.design.puzzles.search import Search
from tobago_tools.game.masks import Masks
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import counted, listed

_NAMED = 4


def no_answer(search: Search, masks: Masks, answer: Hex | None) -> str:
    """The message for when no chain singles out the answer, or any space if none was given."""
    if not search.cards:
        return "no card of this deck is true on some spaces of this island and false on others"
    if answer is None:
        return (
            "no space of this island can be singled out with this deck; "
            "`tobago analyze` shows which spaces its cards cannot tell apart"
        )
    here, left = masks.of_spaces([answer]), masks.all
    for card in search.cards:
        if card.sites & here:
            left &= card.sites
    reason = (
        f"{answer} cannot be told from {listed(masks.spaces(left ^ here), 'or', _NAMED)} "
        f"by any card: every card that is true at {answer} is true there too"
    )
    others = masks.spaces(search.possible)
    if nearest := sorted(others, key=answer.distance)[: _NAMED - 1]:
        reason += f". Nearest to it, a treasure can be hidden at {listed(sorted(nearest), 'or')}"
    return reason


def too_few(
    search: Search,
    found: int,
    count: int,
    level: Level | None,
    length: int | None,
    answer: Hex | None,
    lies: int,
) -> str:
    """The message for a search that found only `found` of the `count` puzzles asked for."""
    noun = f"{level} puzzle" if level else "puzzle"
    what = f"only {counted(found, noun)}" if found else f"no {noun}"
    what += f" of {counted(length, 'clue')}" if length else ""
    what += f" with the answer {answer}" if answer else ""
    what += f" that {'tell' if found > 1 else 'tells'} {counted(lies, 'lie')}" if lies else ""
    fact = f"a long search found {what}" if search.gave_up else f"this island and deck allow {what}"
    given = {"--difficulty": level, "--clues": length, "--answer": answer, "--lies": lies}
    flags = listed((flag for flag, value in given.items() if value), "or")
    if found:
        looser = f", or leave out {flags}" if flags else ""
        return f"{fact}, not {count:,}: use --count {found}{looser}"
    if search.gave_up:
        return f"{fact}: try without {flags}" if flags else fact
    if level and (levels := _other_levels(search, level, length)):
        return f"{fact}: try --difficulty {listed(levels, 'or')}"
    if lengths := search.lengths():
        return f"{fact}: without a needless clue, {_span(lengths)}"
    return f"{fact}: try another number of clues"


def _other_levels(search: Search, level: Level, length: int | None) -> list[Level]:
    others = (other for other in Level if other is not level)
    return [other for other in others if next(search.chains(other, length), None)]


def _span(lengths: list[int]) -> str:
    if len(lengths) > 2 and lengths[-1] - lengths[0] == len(lengths) - 1:
        return f"--clues can be {lengths[0]} to {lengths[-1]}"
    return f"--clues can be {listed(lengths, 'or')}"
