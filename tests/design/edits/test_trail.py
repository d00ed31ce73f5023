"""Comments follow the landmarks that an edit moves."""

import re

from tests.support import run


def test_comments_go_where_fix_says_that_it_moved_their_landmarks(cove):
    homes = {"F6": "fisher", "G6": "hermit", "F7": "smith", "G7": "weaver"}
    lines = "".join(f"- {space} # {owner}\n" for space, owner in homes.items())
    cove.write_text(f"{cove.read_text()}huts:\n{lines}palms: [C3, J4, F9]\nstatues: [C5, J7, E9]\n")
    moves = re.findall(
        r"Moved the hut from (\w+) to (\w+)", run("board", "fix", cove, "--write").output
    )
    for start, end in moves:
        homes[end] = homes.pop(start)
    assert len(moves) >= 3
    assert dict(re.findall(r"- (\w+) # (\w+)", cove.read_text())) == homes
