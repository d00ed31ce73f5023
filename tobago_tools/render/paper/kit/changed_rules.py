"""Each setting that differs from the standard game, as a sentence for the players."""

from collections import Counter
from collections.abc import Iterator

from tobago_tools.model.content import Table
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import STANDARD
from tobago_tools.render.own_rules import road_rules, treasure_rules
from tobago_tools.render.paper.kit.components import Components

_TOLD_ELSEWHERE = ("name", "landmarks", "house_rules")


def changed_rules(table: Table, words: Phrasebook) -> Iterator[str]:
    """The sentence `rule.X` tells the setting X; a switch has one, since it has one other value."""
    yield from road_rules(table.board, words)
    for name, value in table.rules.settings.items():
        usual = getattr(STANDARD, name)
        if name in _TOLD_ELSEWHERE or value == usual:
            continue
        if name == "gold":
            if +Counter(value) != Counter(usual):
                yield words.say("rule.gold", values=Components.of(table).gold_values(words))
        elif name == "treasures":
            yield from treasure_rules(table.rules, words)
        elif isinstance(value, tuple):
            seats = ((seat, count) for seat, count in enumerate(value, 1) if count)
            yield from (words.say(f"rule.{name}", player=seat, count=n) for seat, n in seats)
        else:
            yield words.say(f"rule.{name}", count=value, usual=usual)
