"""Holds a script's `expect` lines against the game."""

from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.files.formats.moves import step_text
from tobago_tools.game.state import State
from tobago_tools.model.findings import Finding
from tobago_tools.model.hexes import space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.script import Expect, Fact

_LONGEST_MEND = 200


def check_expectation(game: State, expect: Expect) -> Finding | None:
    actual = replace(expect, value=_actual(game, expect))
    if actual == expect:
        return None
    expected, found = (step_text(each).removeprefix("expect ") for each in (expect, actual))
    mend = f"correct the moves before it, or write '{step_text(actual)}'"
    if expect.fact is Fact.ENDING and not game.reason:
        found, mend = "the game goes on", "play on to the end, or take this line out"
    elif len(mend) > _LONGEST_MEND and expect.fact is Fact.SITES:
        found, mend = f"{expect.map} has {len(actual.value)} sites", "check the clues before it"
    return Finding("failed-expectation", f"expected '{expected}', but found '{found}'", mend)


def _actual(game: State, expect: Expect) -> tuple[str, ...]:
    seat, geometry = expect.player - 1, game.setup.geometry
    sites = 0
    if expect.map and game.clues[number := MAP_COLOURS.index(expect.map)]:
        sites = game.sites[number]
    values: dict[Fact, Sequence[object]] = {
        Fact.SITES: space_names(geometry.spaces(sites)),
        Fact.SITE_COUNT: [sites.bit_count()],
        Fact.AMULETS_HELD: [game.amulets[seat]],
        Fact.ROSES: [max(game.free_roses[seat], 0)],
        Fact.GOLD: [game.scores[seat]],
        Fact.HAND_SIZE: [len(game.hands[seat])],
        Fact.HAND: sorted(str(game.setup.prepared.clues[card]) for card in game.hands[seat]),
        Fact.CAR: [geometry.hexes[game.cars[seat]]],
        Fact.AMULETS_LYING: space_names(geometry.spaces(game.lying)),
        Fact.SCORES: game.scores,
        Fact.WINNERS: [winner + 1 for winner in game.winners],
        Fact.ENDING: [game.reason],
    }
    return tuple(map(str, values[expect.fact]))
