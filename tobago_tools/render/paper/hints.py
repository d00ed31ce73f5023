"""Hints for a puzzle, each giving away more than the one before."""

from tobago_tools.game.masks import Masks
from tobago_tools.model.content import Puzzle
from tobago_tools.model.hexes import space_names
from tobago_tools.render.clues.wording import Wording

HINT_LEVELS = ("first", "second", "last")
_SHORT_LIST = 6


def hints(puzzle: Puzzle, wording: Wording) -> tuple[str, str, str]:
    """The clue to start with; the few spaces that the best clues leave; the treasure's row."""
    masks, words = Masks(puzzle.board), wording.words
    left, unused, trail = masks.all, list(puzzle.clues), []
    while unused:
        best = min(unused, key=lambda clue: (left & masks.of_clue(clue)).bit_count())
        unused.remove(best)
        left &= masks.of_clue(best)
        trail.append((best, masks.spaces(left)))
    sites = masks.spaces(left)
    rows = words.listed(dict.fromkeys(site.row + 1 for site in sites), "or")
    last = words.say("booklet.hint_row", row=rows)
    if not trail:
        return last, last, last
    clue, spaces = trail[0]
    first = words.say("booklet.hint_start", clue=wording.heading(clue), count=len(spaces))
    undecided = [spaces for _, spaces in trail if len(spaces) > len(sites)]
    if undecided and len(undecided[-1]) <= _SHORT_LIST:
        few = next(spaces for spaces in undecided if len(spaces) <= _SHORT_LIST)
        second = words.say("booklet.hint_few", spaces=words.listed(space_names(few), "or"))
    else:
        terrains = dict.fromkeys(puzzle.board.island.terrain_at[site] for site in sites)
        places = (words.name(terrain, "in") for terrain in terrains)
        second = words.say("booklet.hint_terrain", place=words.listed(places, "or"))
    return first, second, last
