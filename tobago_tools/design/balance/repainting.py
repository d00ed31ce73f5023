"""For `spread`: repaint the one hex that helps most, again and again."""

from collections.abc import Iterator
from dataclasses import replace

from tobago_tools.design.balance.trials import Screened, Trials
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.design.edits.edit import landmarks_by_space
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import tracked

LEAST_GAIN = 0.004
WELL_SPREAD, LEAST_GAIN_THEN = 0.63, 0.015
"""A hex that adds less to the spread is not worth repainting. A good island asks for more."""
_FEWEST_TRIED = 20
_GAMES_PER_TRY = 6
"""The usual `--games` tries every repainting of 130 spaces. A larger island gets a sample."""


def better_terrain(trials: Trials, tweaks: Tweaks, most: int) -> Iterator[Tweaks]:
    """Yield the tweaks with one more hex repainted each time, up to `most` hexes."""
    for step in tracked(range(most), "Repainting hexes"):
        table = tweaks.applied(trials.original)
        options = Stream(trials.seed, "repaints", step).shuffled(_repaints(table, tweaks))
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


def _repaints(table: Table, so_far: Tweaks) -> Iterator[Tweaks]:
    """Each space as each other terrain that the island has. Blocked hexes are no spaces."""
    island, standing = table.board.island, landmarks_by_space(table.board)
    letters = sorted(set(island.letters.values()))

    def suits_its_landmark(space: Hex, letter: str) -> bool:
        wanted = (
            table.board.kind(standing[space], table.rules).terrains if space in standing else ()
        )
        return not wanted or island.terrains[letter].name in wanted

    for space, old in island.letters.items():
        for letter in letters if space not in so_far.repaints else ():
            if letter != old and suits_its_landmark(space, letter):
                yield Tweaks(repaints={space: letter})
