"""Questions about the land."""

from tobago_tools.model.clues import Target
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.terms import TRUE, Term, all_of, any_of, at_least, implies, negation, same

_SIZE_BITS = 16
_ORDER = {"largest": "bvule", "smallest": "bvuge"}


def can_be_parted(model: IslandModel, placed: Term | None = None) -> bool:
    """Can a line part the land in two, without passing between neighbours or across a ferry?

    Open ferries count only where `placed` says how they may stand.
    """
    side = {space: model.solver.variable() for space in model.spaces}
    neighbours_agree = all_of(
        same(side[space], side[other])
        for space, others in model.board.island.neighbours.items()
        for other in others
        if other > space
    )
    kinds = (kind for kind in model.board.ferries if placed or kind not in model.open_kinds)
    shores = {kind: model.solver.variable() for kind in kinds}
    ferries_agree = all_of(
        implies(stands, same(side[space], shore))
        for kind, shore in shores.items()
        for space, stands in model.stands(kind).items()
        if space in side
    )
    first, *rest = side.values()
    parted = all_of((neighbours_agree, ferries_agree, first, any_of(map(negation, rest))))
    return model.solver.possible(placed or TRUE, parted)


def is_tied(model: IslandModel, target: Target) -> bool:
    """Do two areas of a terrain reach a size that none exceeds, or for `smallest` falls below?"""
    areas, order = model.board.island.areas_of(target.name), _ORDER[target.size]
    sizes = [f"(_ bv{len(area.spaces)} {_SIZE_BITS})" for area in areas]
    most = model.solver.variable(f"(_ BitVec {_SIZE_BITS})")
    none_beyond = all_of(f"({order} {size} {most})" for size in dict.fromkeys(sizes))
    reach = [model.solver.variable() for _ in sizes]
    reaching = all_of(same(it, same(size, most)) for it, size in zip(reach, sizes, strict=True))
    return model.solver.possible(all_of((none_beyond, reaching, at_least(2, reach))))
