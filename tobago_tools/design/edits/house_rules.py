"""House rules are free text, so they cannot follow a map that grows or is cropped."""

import re
from collections.abc import Iterator

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.island import Island
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import translations
from tobago_tools.model.words import listed

_SPACE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{1,2}[1-9][0-9]{0,2}(?![A-Za-z0-9])")


def outdated_house_rules(rules: Rules, before: Island, moved: Slide) -> Iterator[str]:
    """A note for each that names hexes which now have other names."""
    for number, rule in enumerate(rules.house_rules, 1):
        text = " ".join([rule, *translations(rule).values()])
        named = dict.fromkeys(map(parse_space, _SPACE.findall(text)))
        changes = [
            f"{at} (now {moved(at) if min(moved(at)) >= 0 else 'off the map'})"
            for at in named
            if before.on_map(at) and moved(at) != at
        ]
        if changes:
            yield f"House rule {number} names {listed(changes)}, so reword it: '{rule}'"
