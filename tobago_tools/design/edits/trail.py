"""Where the land and each landmark of one board went in another."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island

_SAMPLED_SPACES = 40


@dataclass(frozen=True)
class Trail:
    """`landmarks` leads from a kind and its old space to the new one. Removed ones are left out."""

    slide: Slide = field(default_factory=Slide)
    landmarks: Mapping[tuple[str, Hex], Hex] = field(default_factory=dict)


def trail_between(old: Board, new: Board, moves: Mapping[Hex, Hex] | None = None) -> Trail:
    """The likeliest trail. Landmarks that are not among the `moves` went the shortest way."""
    slide = _slide_between(old.island, new.island)
    landmarks: dict[tuple[str, Hex], Hex] = {}
    for kind, before in old.pinned.items():
        free = set(new.pinned.get(kind, ()))
        went = {at: to for at in before if (to := slide((moves or {}).get(at, at))) in free}
        free -= set(went.values())
        ways = ((slide(at).distance(to), at, to) for at in before if at not in went for to in free)
        for _, at, to in sorted(ways):
            if at not in went and to in free:
                went[at] = to
                free.remove(to)
        landmarks |= {(kind, at): to for at, to in went.items()}
    return Trail(slide, landmarks)


def _slide_between(old: Island, new: Island) -> Slide:
    """Recognise a grown or cropped map."""
    if not (old.drawn and new.drawn):
        return Slide()
    whole = Slide(*_step(min(old.drawn), min(new.drawn)))
    if {whole(at): letter for at, letter in old.drawn.items()} == new.drawn:
        return whole
    if (old.width, old.height) == (new.width, new.height):
        return Slide()
    sample = list(old.drawn)[:: len(old.drawn) // _SAMPLED_SPACES + 1]
    votes = Counter(
        _step(here, there)
        for here in sample
        for there, letter in new.drawn.items()
        if letter == old.drawn[here]
    )
    best = max(votes, key=lambda step: (votes[step], step == (0, 0)), default=(0, 0))
    return Slide(*best) if 2 * votes[best] > len(sample) else Slide()


def _step(here: Hex, there: Hex) -> tuple[int, int]:
    return there.axial[0] - here.axial[0], there.row - here.row
