"""For `spread`: repaint the one hex that helps most, again and again."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tobago_tools.design.balance.trials import Screened, Trials
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.design.edits.edit import landmarks_by_space
from tobago_tools.design.generate.terrain import suits
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Terrain
from tobago_tools.model.progress import tracked

LEAST_GAIN = 0.004
WELL_SPREAD, LEAST_GAIN_THEN = 0.63, 0.015
"""A hex that adds less to the spread is not worth repainting. A good island asks for more."""
_FEWEST_TRIED = 20
_GAMES_PER_TRY = 6
"""The usual `--games` tries every repainting of some 400 spaces. A larger island gets a sample."""


def better_terrain(trials: Trials, tweaks: Tweaks, most: int) -> Iterator[Tweaks]:
    """Yield the tweaks with one more hex repainted each time, up to `most` hexes."""
    for step in tracked(range(most), "Repainting hexes"):
        table = tweaks.applied(trials.original)
        allowed = _repaints(trials.original, tweaks, trials.keep)
        options = Stream(trials.seed, "repaints", step).shuffled(allowed)
        tried = options[: max(_FEWEST_TRIED, trials.games // _GAMES_PER_TRY)]
        helpful = (each.tweaks for each in trials.ranked(table, tried) if _is_worth_it(each))
        best = next((each for each in helpful if trials.is_sound(each.applied(table))), None)
        if best is None:
            return
        tweaks = replace(tweaks, repaints={**tweaks.repaints, **best.repaints})
        yield tweaks


def _is_worth_it(change: Screened) -> bool:
    least = LEAST_GAIN if change.before < WELL_SPREAD else LEAST_GAIN_THEN
    return change.after - change.before >= least


def _repaints(original: Table, so_far: Tweaks, keep: Collection[Hex]) -> Iterator[Tweaks]:
    """Each space as the terrain of a neighbour that stays, where that respects the design."""
    island, done = original.board.island, so_far.repaints

    def lenders(space: Hex, letter: str) -> list[Hex]:
        near = island.neighbours[space]
        return [at for at in near if island.letters[at] == letter and at not in done]

    only_lenders = {near[0] for at in done if len(near := lenders(at, done[at])) == 1}
    fixed = {*keep, *done, *only_lenders}
    for space, old in island.letters.items():
        around = {island.letters[at] for at in island.neighbours[space]} - {old}
        for letter in sorted(around) if space not in fixed else ():
            if lenders(space, letter) and _may_become(original, space, island.terrains[letter]):
                yield Tweaks(repaints={space: letter})


def _may_become(table: Table, space: Hex, new: Terrain) -> bool:
    """Whether the terrain is natural there, and the rules treat the hex as they did."""
    board, island = table.board, table.board.island
    old = island.terrains[island.letters[space]]
    standing = landmarks_by_space(board).get(space)
    kinds = [*board.open_landmarks(table.rules), *([standing] if standing else [])]
    grounds = (board.kind(kind, table.rules).terrains for kind in kinds)
    same_ground = all((old.name in ground) == (new.name in ground) for ground in grounds)
    same_rules = (old.legs, old.blocks_view) == (new.legs, new.blocks_view)
    return same_ground and same_rules and suits(new, space in island.coast)
