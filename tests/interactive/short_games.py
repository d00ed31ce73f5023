"""Rules under which a game is over in a few turns, with amulets and a curse from the start."""

from tests.support import write

SHORT = """
    name: short
    gold: {2: 3, 3: 2, 4: 2, 6: 1}
    curses: 1
    safe_cards: 3
    start_amulets: [2, 1, 1, 1]
    house_rules: ["No <b>singing</b>."]
"""


def short_rules(folder):
    return write(folder, "short.yaml", SHORT)
