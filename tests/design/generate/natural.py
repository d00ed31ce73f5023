"""What a generated or bundled island must look like."""

from tobago_tools.model.island import Island


def assert_natural(island: Island):
    for area in island.areas:
        on_coast = [space in island.coast for space in area.spaces]
        assert {"beach": all(on_coast), "river": any(on_coast), "lake": not any(on_coast)}.get(
            area.terrain, True
        ), f"the {area.terrain} at {area.spaces[0]}"
    # One piece of land without a hole has one more space and triple corner than inner sides.
    near = {at: [it for it in at.neighbours() if it in island.drawn] for at in island.drawn}
    sides = sum(map(len, near.values())) // 2
    corners = sum(len(set(near[a]) & set(near[b])) for a in near for b in near[a]) // 6
    assert len(island.land_masses) == 1
    assert len(near) - sides + corners == 1
