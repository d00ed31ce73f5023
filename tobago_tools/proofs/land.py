"""Questions about the terrain alone."""

from tobago_tools.model.clues import Target
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.terms import all_of, any_of, at_least, negation, same

_SIZE_BITS = 16
_ORDER = {"largest": "bvule", "smallest": "bvuge"}


def is_connected(model: IslandModel) -> bool:
    """No line can part the land in two without passing between neighbours."""
    side = {space: model.solver.variable() for space in model.spaces}
    neighbours_agree = all_of(
        same(side[space], side[other])
        for space, others in model.board.island.neighbours.items()
        for other in others
        if other > space
    )
    first, *rest = side.values()
    return not model.solver.possible(all_of((neighbours_agree, first, any_of(map(negation, rest)))))


def is_tied(model: IslandModel, target: Target) -> bool:
    """Do two areas of a terrain reach a size that none exceeds, or for `smallest` falls below?"""
    areas, order = model.board.island.areas_of(target.name), _ORDER[target.size]
    sizes = [f"(_ bv{len(area.spaces)} {_SIZE_BITS})" for area in areas]
    most = model.solver.variable(f"(_ BitVec {_SIZE_BITS})")
    none_beyond = all_of(f"({order} {size} {most})" for size in dict.fromkeys(sizes))
    reach = [model.solver.variable() for _ in sizes]
    reaching = all_of(same(it, same(size, most)) for it, size in zip(reach, sizes, strict=True))
    return model.solver.possible(all_of((none_beyond, reaching, at_least(2, reach))))
