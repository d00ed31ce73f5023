"""What each form of clue means to z3: for each space, a term that says whether it is true there."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from itertools import product
from math import inf

from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.clues.forms import StruckMarker
from tobago_tools.model.hexes import Direction, Hex, places_near
from tobago_tools.model.island import Island
from tobago_tools.proofs.solver import Solver
from tobago_tools.proofs.terms import FALSE, TRUE, Term, all_of, any_of, at_least, negation, none_of

Terms = dict[Hex, Term]


class ClueFormulas:
    """`hexes_of` tells, for each hex that might belong to a target, whether it does."""

    def __init__(self, island: Island, solver: Solver, hexes_of: Callable[[Target], Terms]):
        self.island, self.spaces = island, island.spaces
        self.solver, self.hexes_of = solver, cache(hexes_of)
        self._holds: dict[Clue, Terms] = {}
        self._distances: dict[Target, dict[Hex, int] | None] = {}

    def holds(self, clue: Clue) -> Terms:
        """Whether the clue is true at each space, as a constant or a literal."""
        if clue not in self._holds:
            if isinstance(clue, StruckMarker):
                terms = {at: FALSE if at == clue.space else TRUE for at in self.spaces}
            elif clue.negated:
                terms = {at: negation(term) for at, term in self.holds(clue.opposite).items()}
            else:
                terms = FORMULAS[clue.form](self, *clue.arguments)
            self._holds[clue] = {at: self.solver.named(term) for at, term in terms.items()}
        return self._holds[clue]

    def ring(self, target: Target, nearest: int, farthest: int) -> Terms:
        """The nearest hex of the target is that far away."""
        if distances := self._fixed_distances(target):
            return {
                at: TRUE if nearest <= distances[at] <= farthest else FALSE for at in self.spaces
            }
        hexes, terms = self.hexes_of(target), {}
        for space in self.spaces:
            here = [space] * (space in hexes)
            too_near = dict.fromkeys(
                here + places_near(space, nearest - 1, hexes) if nearest else ()
            )
            in_reach = (
                at for at in here + places_near(space, farthest, hexes) if at not in too_near
            )
            terms[space] = all_of(
                (none_of(hexes[at] for at in too_near), any_of(hexes[at] for at in in_reach))
            )
        return terms

    def at_least(self, target: Target, steps: int) -> Terms:
        return {at: negation(term) for at, term in self.ring(target, 0, steps - 1).items()}

    def beyond(self, target: Target, axis: int, sign: int) -> Terms:
        """Some of the target exists, and none of it is as far along the axis as the space."""
        hexes = self.hexes_of(target)
        exists = self.solver.named(any_of(hexes.values()))

        @cache
        def past(level: int) -> Term:
            level_with = (term for at, term in hexes.items() if sign * _centre(at)[axis] >= level)
            return all_of((exists, none_of(level_with)))

        return {space: past(sign * _centre(space)[axis]) for space in self.spaces}

    def in_line(self, target: Target) -> Terms:
        lines = defaultdict(list)
        for place, term in self.hexes_of(target).items():
            for line in _lines_through(place):
                lines[line].append(term)
        on_line = {line: self.solver.named(any_of(terms)) for line, terms in lines.items()}
        terms = {
            at: any_of(on_line.get(line, FALSE) for line in _lines_through(at))
            for at in self.spaces
        }
        return self._outside([target], terms)

    def in_clear_line(self, target: Target) -> Terms:
        ways = [self._seen(target, way, self.island.view_blockers) for way in Direction]
        return self._outside([target], {at: any_of(it[at] for it in ways) for at in self.spaces})

    def flanked(self, one: Target, other: Target) -> Terms:
        sides = [(self._seen(one, way), self._seen(other, way.turned(3))) for way in Direction]
        between = {at: any_of(all_of((a[at], b[at])) for a, b in sides) for at in self.spaces}
        return self._outside([one, other], between)

    def meeting(self, count: int) -> Terms:
        names = self.island.terrain_at | self.island.blocked
        around = (
            (at, {names[it] for it in (at, *at.neighbours()) if it in names}) for at in self.spaces
        )
        return {at: TRUE if len(terrains) >= count else FALSE for at, terrains in around}

    def area_size(self, least: int, most: float) -> Terms:
        sizes = {at: len(area.spaces) for area in self.island.areas for at in area.spaces}
        return {at: TRUE if least <= sizes[at] <= most else FALSE for at in self.spaces}

    def _seen(self, target: Target, way: Direction, blockers: Collection[Hex] = ()) -> Terms:
        """Whether a hex of the target lies straight that way, with no blocker before it."""
        hexes, island, seen = self.hexes_of(target), self.island, Terms()
        places = [Hex(*at) for at in product(range(island.height), range(island.width))]
        # The hex ahead comes first.
        for place in places[::-1] if Hex(0, 0).step(way) > Hex(0, 0) else places:
            ahead = place.step(way)
            further = FALSE if ahead in blockers else seen.get(ahead, FALSE)
            seen[place] = self.solver.named(any_of((hexes.get(ahead, FALSE), further)))
        return seen

    def _outside(self, targets: Sequence[Target], terms: Terms) -> Terms:
        """The terms, but false on the targets themselves."""
        hexes = list(map(self.hexes_of, targets))
        return {
            at: all_of((none_of(each.get(at, FALSE) for each in hexes), term))
            for at, term in terms.items()
        }

    def closer(self, one: Target, other: Target) -> Terms:
        """At some distance the one is in reach, and the other is not yet."""
        terms = {}
        for space in self.spaces:
            ours, theirs = self._by_distance(one, space), self._by_distance(other, space)
            beaten, ways = FALSE, []
            for steps in sorted(ours):
                nearer = [term for d in sorted(theirs) if d <= steps for term in theirs.pop(d)]
                if (beaten := self.solver.named(any_of((beaten, *nearer)))) == TRUE:
                    break
                ways.append(all_of((any_of(ours[steps]), negation(beaten))))
            terms[space] = any_of(ways)
        return terms

    def next_to_several(self, target: Target, count: int) -> Terms:
        hexes, terms = self.hexes_of(target), {}
        for space in self.spaces:
            around = [hexes[place] for place in places_near(space, 1, hexes)]
            enough = TRUE if around.count(TRUE) >= count else at_least(count, around)
            terms[space] = all_of((negation(hexes.get(space, FALSE)), enough))
        return terms

    def joined(self, *parts: Clue, connective: Callable[[Iterable[Term]], Term]) -> Terms:
        terms = [self.holds(part) for part in parts]
        return {space: connective(each[space] for each in terms) for space in self.spaces}

    def _by_distance(self, target: Target, space: Hex) -> dict[int, list[Term]]:
        """The hexes that might be the target's nearest."""
        if distances := self._fixed_distances(target):
            return {distances[space]: [TRUE]}
        terms = defaultdict(list)
        for place, term in self.hexes_of(target).items():
            terms[space.distance(place)].append(term)
        return terms

    def _fixed_distances(self, target: Target) -> dict[Hex, int] | None:
        """How far each space is from a terrain or the ocean, by flooding outwards from it."""
        if target not in self._distances:
            hexes = self.hexes_of(target)
            self._distances[target] = _flood(hexes, self.spaces) if TRUE in hexes.values() else None
        return self._distances[target]


FORMULAS: dict[Form, Callable[..., Terms]] = {
    Form.IN: lambda model, x: model.ring(x, 0, 0),
    Form.NEXT_TO: lambda model, x: model.ring(x, 1, 1),
    Form.IN_SIGHT_OF: lambda model, x: model.ring(x, 1, 2),
    Form.WITHIN: lambda model, x, n: model.ring(x, 1, n),
    Form.EXACTLY: lambda model, x, n: model.ring(x, n, n),
    Form.BETWEEN: ClueFormulas.ring,
    Form.AT_LEAST: ClueFormulas.at_least,
    Form.NORTH: partial(ClueFormulas.beyond, axis=1, sign=-1),
    Form.SOUTH: partial(ClueFormulas.beyond, axis=1, sign=1),
    Form.EAST: partial(ClueFormulas.beyond, axis=0, sign=1),
    Form.WEST: partial(ClueFormulas.beyond, axis=0, sign=-1),
    Form.IN_LINE: ClueFormulas.in_line,
    Form.CLOSER: ClueFormulas.closer,
    Form.NEXT_TO_SEVERAL: ClueFormulas.next_to_several,
    Form.FLANKED: ClueFormulas.flanked,
    Form.BETWEEN_TWO: lambda model, x: model.flanked(x, x),
    Form.IN_CLEAR_LINE: ClueFormulas.in_clear_line,
    Form.MEETING: ClueFormulas.meeting,
    Form.LARGE_AREA: lambda model, n: model.area_size(n, inf),
    Form.SMALL_AREA: lambda model, n: model.area_size(1, n),
    Form.OR: partial(ClueFormulas.joined, connective=any_of),
    Form.AND: partial(ClueFormulas.joined, connective=all_of),
}


def _centre(place: Hex) -> tuple[int, int]:
    """Eastwards in half hexes, and southwards in rows."""
    q, r = place.axial
    return 2 * q + r, r


def _lines_through(place: Hex) -> Iterable[tuple[int, int]]:
    q, r = place.axial
    return enumerate((q, r, q + r))


def _flood(sources: Collection[Hex], spaces: Sequence[Hex]) -> dict[Hex, int]:
    rows, columns = (range(min(it) - 1, max(it) + 2) for it in zip(*sources, *spaces, strict=True))
    distances, reached = dict.fromkeys(sources, 0), list(sources)
    for place in reached:
        for near in place.neighbours():
            if near not in distances and near.row in rows and near.column in columns:
                distances[near] = distances[place] + 1
                reached.append(near)
    return distances
