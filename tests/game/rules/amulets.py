"""Openings that put amulets on the island of `table.py`."""

# After white is raised, the statue on D3 sends an amulet to A3, in the big beach.
STATUE = {"statues": {"D3": "W"}}
RAISED = """
    1 raises white
    1 takes
    1 takes
    1 restarts white with not in lake
"""
# Player 1 comes to hold one amulet, and is on A3 at the start of a turn.
FETCHED = RAISED + "1 moves to B3, A3\n2 stays\n"
# Two amulets, on A3 and then on C1.
TWO_LYING = """
    1 raises white
    1 takes
    1 takes
    1 restarts white with in lake
    1 raises white
    1 takes
    1 takes
    1 restarts white with not in lake
    expect amulets on C1, A3
"""
TWICE = {"board": STATUE, "hands": [["in lake"]]}
