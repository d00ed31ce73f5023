"""What each form of clue means to z3: for each space, a term that says whether it is true there."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from math import inf

from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.clues.forms import StruckMarker
from tobago_tools.model.hexes import Direction, Hex, places_near
from tobago_tools.model.island import Island
from tobago_tools.proofs.solver import Guess, Solver
from tobago_tools.proofs.terms import FALSE, TRUE, Term, all_of, any_of, at_least, negation, none_of

Terms = dict[Hex, Term]
_MOST_SPELT_OUT = 260
"""A formula about more places of landmarks than this, at each space, is guessed at first."""
_CLOSE_BY = 1


class ClueFormulas:
    """`hexes_of` tells, for each hex that might belong to a target, whether it does."""

    def __init__(self, island: Island, solver: Solver, hexes_of: Callable[[Target], Terms]):
        self.island, self.spaces = island, island.spaces
        self.solver, self.hexes_of = solver, cache(hexes_of)
        self._holds: dict[Clue, Terms] = {}
        self._guessed: dict[tuple[Target, Hex, int], Term] = {}
        self._standing = lru_cache(maxsize=32)(
            lambda target, facts: [at for at, it in self.hexes_of(target).items() if it in facts]
        )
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
        return {
            at: all_of(
                (negation(self._near(target, at, nearest - 1)), self._near(target, at, farthest))
            )
            for at in self.spaces
        }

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
        if not self.island.view_blockers:
            return self.in_line(target)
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
        return {space: self._closer(one, other, space) for space in self.spaces}

    def _closer(self, one: Target, other: Target, space: Hex) -> Term:
        if distances := self._fixed_distances(other):
            return self._near(one, space, distances[space] - 1)
        if distances := self._fixed_distances(one):
            return negation(self._near(other, space, distances[space]))
        if len(self.hexes_of(one)) + len(self.hexes_of(other)) <= _MOST_SPELT_OUT:
            return self._closer_spelt_out(one, other, space)

        def is_true(facts: frozenset[Term]) -> bool:
            return self._distance(one, space, facts) < self._distance(other, space, facts)

        # What stands close by settles it for most of a proof, and the rest is guessed.
        definition = partial(self._closer_spelt_out, one, other, space)
        term = self.solver.guess(Guess(definition, is_true, (one, other)))
        for steps in range(_CLOSE_BY, -1, -1):
            ours, theirs = (self._near(it, space, steps) for it in (one, other))
            term = all_of((negation(theirs), any_of((ours, term))))
        return term

    def _closer_spelt_out(self, one: Target, other: Target, space: Hex) -> Term:
        """At some distance the one is in reach, and the other is not yet."""
        ours, theirs = self._by_distance(one, space), self._by_distance(other, space)
        beaten, ways = FALSE, []
        for steps in sorted(ours):
            nearer = [term for d in sorted(theirs) if d <= steps for term in theirs.pop(d)]
            beaten = self.solver.named(any_of((beaten, self.solver.named(any_of(nearer)))))
            ways.append(all_of((self.solver.named(any_of(ours[steps])), negation(beaten))))
        return any_of(ways)

    def _near(self, target: Target, space: Hex, reach: int) -> Term:
        """Whether the target is at most so many steps from a space."""
        if distances := self._fixed_distances(target):
            return TRUE if distances[space] <= reach else FALSE
        hexes = self.hexes_of(target)

        def spelt_out() -> Term:
            return any_of(hexes.get(at, FALSE) for at in (space, *places_near(space, reach, hexes)))

        def is_true(facts: frozenset[Term]) -> bool:
            return self._distance(target, space, facts) <= reach

        if reach <= _CLOSE_BY or min(2 * len(hexes), 9 * reach**2) <= _MOST_SPELT_OUT:
            return spelt_out() if reach >= 0 else FALSE
        if (key := (target, space, reach)) not in self._guessed:
            self._guessed[key] = self.solver.guess(Guess(spelt_out, is_true, target))
        return any_of((self._near(target, space, _CLOSE_BY), self._guessed[key]))

    def _distance(self, target: Target, space: Hex, facts: frozenset[Term]) -> float:
        """How far the target is, in the example in which these facts hold."""
        return min(map(space.distance, self._standing(target, facts)), default=inf)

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
