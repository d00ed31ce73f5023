"""Knows the outputs that scripts write again and again by their form.

They have no fingerprint if an earlier version wrote them, or a container that is gone.
"""

import csv
import hashlib
import re
from pathlib import Path

_REPORT_OPENING = "<!doctype html>\n<!-- written by tobago playtest; checksum {} -->\n"
_HEADING = re.compile(
    r"game,setup,seed,island,(bot_\d,)+reason,winners,(score_\d,)+decisions,turns,treasures,"
    "treasure_clues,blocked_turns,stuck_maps,margin,lead_changes,curses,gold_cursed,amulets_cursed,"
    r"amulets_found,amulet_clues,amulet_exchanges,amulet_moves,amulet_removals,error,command\n"
)
_EVENT = re.compile(r'\{"event": .*\}\n')
_LONGEST_OPENING = 1000


def has_our_form(path: Path) -> bool:
    """Whether it is a playtest's CSV or report, or a game's events, with nothing added."""
    with path.open(encoding="utf-8", errors="replace") as file:
        first = file.readline(_LONGEST_OPENING)
        if _HEADING.fullmatch(first):
            try:
                return all(_is_a_game(row, first.count(",") + 1) for row in csv.reader(file))
            except csv.Error:
                return False
        file.seek(0)
        if first.startswith('{"event": "setup"'):
            return all(map(_EVENT.fullmatch, file))
        if first != _REPORT_OPENING.splitlines(keepends=True)[0]:
            return False
        text = file.read()
        return text == sealed_report(text.split("\n", 2)[-1])


def sealed_report(html: str) -> str:
    """The page with its doctype, and a checksum by which any later note in it shows."""
    digest = hashlib.sha256(html.encode(errors="backslashreplace")).hexdigest()[:16]
    return _REPORT_OPENING.format(digest) + html


def _is_a_game(row: list[str], columns: int) -> bool:
    return len(row) == columns and row[0].isdigit() and row[-1].startswith("tobago simulate")
