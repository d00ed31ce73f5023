"""Everything that a playtest has found so far."""

from dataclasses import dataclass, field

from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.stats.columns import Tabulator
from tobago_tools.playtest.stats.estimates import (
    CONFIDENCE,
    Estimate,
    Products,
    correlation,
    difference,
)
from tobago_tools.playtest.stats.measures import Figure
from tobago_tools.playtest.stats.totals import Totals


@dataclass
class Batch:
    """The totals of some consecutive games. `paired` ties the tested variant to `--against`."""

    totals: dict[Role, Totals]
    paired: dict[Figure, Products]
    rows: str
    seconds: float


@dataclass
class Results:
    """The first games of a plan: all of them, unless `interrupted` or the workers were `lost`."""

    plan: Plan
    totals: dict[Role, Totals]
    paired: dict[Figure, Products] = field(default_factory=dict)
    interrupted: bool = False
    lost: str = ""

    @classmethod
    def before_any_game(cls, plan: Plan) -> "Results":
        totals = {
            role: Totals.of([], Tabulator(variant.content, plan.bots).columns([]))
            for role, variant in plan.variants.items()
        }
        return cls(plan, totals)

    @property
    def tested(self) -> Totals:
        return self.totals[Role.TESTED]

    @property
    def bots_failed(self) -> bool:
        return any(totals.failed for totals in self.totals.values())

    @property
    def yardstick(self) -> Role | None:
        """What the tested figures are shown beside."""
        return next((role for role in (Role.AGAINST, Role.BASELINE) if role in self.totals), None)

    def add(self, batch: Batch) -> None:
        for role, totals in batch.totals.items():
            self.totals[role].add(totals)
        for figure, products in batch.paired.items():
            self.paired[figure] = self.paired.get(figure, Products()).plus(products)

    def difference(
        self, figure: Figure, role: Role, confidence: float = CONFIDENCE
    ) -> Estimate | None:
        """The tested figure less that of the other variant, where both have it."""
        other = self.totals[role]
        ours, theirs = self.tested.estimate(figure, confidence), other.estimate(figure, confidence)
        if not ours or not theirs:
            return None
        if role is Role.BASELINE:
            return difference(ours, theirs)
        sums = self.tested.sums[figure], other.sums[figure]
        return difference(
            ours, theirs, correlation(*sums, self.paired[figure], figure.measure.is_rate)
        )
