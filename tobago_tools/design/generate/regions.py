"""A model's regions, drawn anew on another island: each about as large, and on like ground."""

from collections.abc import Iterator

from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island, Region

_LARGEST_SHARE = 4  # a region is at most one in so many hexes of the land


def draw_regions(model: Island, island: Island, stream: Stream) -> Iterator[Region]:
    """One that lay mostly at sea goes into a bay, and one that touched the coast onto it."""
    hexes = (Hex(row, column) for row in range(island.height) for column in range(island.width))
    sea, taken = [at for at in hexes if at not in island.drawn], set[Hex]()
    for region in model.regions:
        if 2 * sum(at not in model.drawn for at in region.hexes) > len(region.hexes):
            ground = sea
            appeal = {at: sum(near in island.drawn for near in at.within(2)) / 2 for at in sea}
        else:
            ground, by_sea = list(island.spaces), not model.coast.isdisjoint(region.hexes)
            appeal = {at: float((at in island.coast) == by_sea) for at in ground}
        free = [at for at in ground if at not in taken] or ground
        middle = max(free, key=lambda at: appeal[at] + stream.random())
        size = min(len(region.hexes), len(island.spaces) // _LARGEST_SHARE)
        patch, room = [middle], {*free} - {middle}
        while len(patch) < size and (edge := room & {n for at in patch for n in at.neighbours()}):
            patch.append(min(sorted(edge), key=lambda at: middle.distance(at) - appeal[at] / 2))
            room.remove(patch[-1])
        taken.update(patch)
        yield Region(region.name, tuple(sorted(patch)))
