"""Hints for a puzzle, each giving away more than the one before."""

from collections.abc import Iterable

from tobago_tools.game.masks import Masks, by_lies, lies_at, sites_by_step
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.render.clues.wording import Wording

HINT_LEVELS = ("first", "second", "last")
_SHORT_LIST = 6


def hints(puzzle: Puzzle, wording: Wording) -> tuple[str, str, str]:
    """The clue to start with; the few spaces that the best clues leave; the treasure's row."""
    masks, words = Masks(puzzle.board), wording.words
    sites = sites_by_step(puzzle)[-1]
    rows = words.listed(dict.fromkeys(site.row + 1 for site in sites), "or")
    last = words.say("booklet.hint_row", row=rows)
    if puzzle.lies and sites:
        return *_about_lies(puzzle, sites[0], masks, wording), last
    left, unused, trail = masks.all, list(puzzle.clues), []
    while unused:
        best = min(unused, key=lambda clue: (left & masks.of_clue(clue)).bit_count())
        unused.remove(best)
        left &= masks.of_clue(best)
        trail.append((best, masks.spaces(left)))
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


def quoted_clues(clues: Iterable[Clue], wording: Wording) -> str:
    words = wording.words
    return words.listed(
        (words.say("booklet.quoted", clue=wording.heading(it)) for it in clues), "and"
    )


def _about_lies(puzzle: Puzzle, site: Hex, masks: Masks, wording: Wording) -> tuple[str, str]:
    """Some clues among which a lie must be, none of them needless; then one of the lies."""
    lie = puzzle.clues[lies_at(puzzle, site)[0]]
    named = wording.words.say("booklet.hint_lie", clue=wording.heading(lie))
    clash = list(puzzle.clues)
    for clue in puzzle.clues:
        others = [other for other in clash if other != clue]
        if not by_lies(map(masks.of_clue, others), masks.all, 0)[0]:
            clash = others
    if by_lies(map(masks.of_clue, clash), masks.all, 0)[0]:
        return named, named
    return wording.words.say("booklet.hint_clash", clues=quoted_clues(clash, wording)), named
