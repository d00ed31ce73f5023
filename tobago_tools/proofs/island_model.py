"""A board for z3: the treasure's place, the landmarks' places, and where each clue holds.

The terrain is given. The treasure has one Boolean per space, and so has each kind of landmark;
a board that pins a kind leaves it only those variables, required to be true. Nothing here
comes from the engine's bit masks, so that each can be tested against the other.
"""

from collections.abc import Iterable
from functools import cached_property

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Target
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import STANDARD, Rules
from tobago_tools.proofs.clue_formulas import ClueFormulas
from tobago_tools.proofs.solver import Solver
from tobago_tools.proofs.terms import TRUE, Term, all_of, any_of, exactly, negation


class IslandModel:
    def __init__(self, board: Board, rules: Rules = STANDARD, solver: Solver | None = None) -> None:
        self.board = board
        self.rules = rules
        self.solver = solver or Solver()
        self.spaces = board.island.spaces
        self.open_kinds = board.open_landmarks(rules)
        self._stands: dict[str, dict[Hex, Term]] = {}
        self._obeys: dict[Clue, Term] = {}
        self._sites: dict[Clue, frozenset[Hex]] = {}
        self.holds = ClueFormulas(board.island, self.solver, self.hexes_of).holds

    @cached_property
    def treasure(self) -> dict[Hex, Term]:
        """Whether the treasure lies at each space. It lies at exactly one."""
        lies = {space: self.solver.variable() for space in self.spaces}
        self.solver.require(exactly(1, lies.values()))
        return lies

    def stands(self, kind: str) -> dict[Hex, Term]:
        """Whether a landmark of this kind stands at each place where one might."""
        if kind not in self._stands:
            pinned = self.board.pinned.get(kind, ())
            places = self.spaces if kind in self.open_kinds else pinned
            if kind in self.open_kinds and kind in self.board.habits:  # far fewer, often
                island, habits = self.board.island, self.board.kind(kind, self.rules)
                places = tuple(space for space in places if habits.may_stand(island, space))
            self._stands[kind] = {place: self.solver.fact() for place in places}
            self.solver.require(all_of(self._stands[kind][place] for place in pinned))
        return self._stands[kind]

    def is_settled(self, clue: Clue) -> bool:
        """Whether the clue means the same however the open landmarks are placed."""
        return not clue.names_any(self.open_kinds)

    def obeys(self, clue: Clue) -> Term:
        """The clue is true where the treasure lies."""
        if clue.negated:
            return negation(self.obeys(clue.opposite))
        if clue not in self._obeys:
            holds = self.holds(clue)
            here = (all_of((lies, holds[space])) for space, lies in self.treasure.items())
            self._obeys[clue] = self.solver.named(any_of(here))
        return self._obeys[clue]

    def can_lie_outside(self, clues: Iterable[Clue], spaces: Iterable[Hex] = ()) -> bool:
        """Can the treasure obey all the clues anywhere but at these spaces?"""
        elsewhere = (negation(self.treasure[space]) for space in spaces)
        return self.solver.possible(*map(self.obeys, clues), *elsewhere)

    def sites(self, clues: Iterable[Clue]) -> dict[Clue, frozenset[Hex]]:
        """Where each settled clue is true. Its variables are all forced, so one example tells."""
        wanted = list(clues)
        if new := {clue: self.holds(clue) for clue in wanted if clue not in self._sites}:
            if not all(map(self.is_settled, new)):
                raise ValueError("a clue about an open landmark has no sites of its own")
            self.solver.possible()
            true = self.solver.true_among({term for at in new.values() for term in at.values()})
            for clue, holds in new.items():
                self._sites[clue] = frozenset(at for at, term in holds.items() if term in true)
        return {clue: self._sites[clue] for clue in wanted}

    def hexes_of(self, target: Target) -> dict[Hex, Term]:
        """Whether each hex belongs to a target. Hexes that cannot are left out."""
        if target.name in self.board.landmark_kinds:
            return self.stands(target.name)
        return dict.fromkeys(self.board.island.hexes_of(*target), TRUE)
