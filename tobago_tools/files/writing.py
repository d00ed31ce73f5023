"""Values as YAML lines, for new files. Existing files are patched, never written out again."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, starmap
from typing import Any

from tobago_tools.files.kinds import format_line
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.grammar import with_quotes
from tobago_tools.model.content import Deck
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.island import Terrain
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE, Habits
from tobago_tools.model.rules import BOX_PLAYERS, Rules
from tobago_tools.model.texts import Credit, translations
from tobago_tools.model.treasures import NamedTreasure
from tobago_tools.model.words import plural

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d_](?:[\w./'-]| (?=\S))*")
_YAML_WORDS = {"yes", "no", "on", "off", "true", "false", "null"}


def scalar(text: str) -> str:
    """Text that any YAML reader takes as this very text, inside brackets too."""
    if _NEEDS_NO_QUOTES.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)


def flow_list(items: Iterable[object]) -> str:
    return f"[{', '.join(scalar(str(item)) for item in items)}]"


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def file_text(kind: str, lines: Iterable[str]) -> str:
    """A whole file: its format line, then these lines."""
    return "".join(f"{line}\n" for line in (format_line(kind), *lines))


def text_value(text: str) -> str:
    """A designer's text, with all its languages."""
    texts = {scalar(code): scalar(each) for code, each in translations(text).items()}
    return _flow_mapping(texts) if texts else scalar(text)


def name_lines(name: str) -> list[str]:
    return [f"name: {text_value(name)}"] if name else []


def credit_keys(credit: Credit) -> dict[str, str]:
    return {key: text_value(text) for key, text in vars(credit).items() if text}


def credit_lines(credit: Credit) -> list[str]:
    return [f"{key}: {value}" for key, value in credit_keys(credit).items()]


def allow_lines(codes: Collection[str]) -> list[str]:
    return [f"allow: {flow_list(codes)}"] if codes else []


def board_lines(board: Board) -> list[str]:
    island = board.island
    legend = [f"{scalar(terrain.letter)}: {terrain_value(terrain)}" for terrain in island.legend]
    regions = [f"{scalar(it.name)}: {region_value(it.hexes)}" for it in island.regions]
    return [
        *name_lines(board.name),
        *credit_lines(board.credit),
        *(["legend:", *indented(legend)] if legend else []),
        "map: |",
        *indented(island.drawn_rows()),
        *landmark_lines(board),
        *(["regions:", *indented(regions)] if regions else []),
    ]


def region_value(hexes: Sequence[Hex]) -> str:
    """Three or more in a row are written as a block."""
    names: list[str] = []
    for _, run in groupby(enumerate(hexes), lambda it: (it[1].row, it[1].column - it[0])):
        row = [str(place) for _, place in run]
        names += [f"{row[0]}:{row[-1]}"] if row[2:] else row
    return f"[{', '.join(names)}]"


def terrain_value(terrain: Terrain) -> str:
    keys = {key: getattr(terrain, key) for key in ("name", "plural", "colour", "symbol")}
    given = {key: scalar(value) for key, value in keys.items() if value}
    given |= {"blocked": "true"} if terrain.blocked else {}
    given |= {"legs": str(terrain.legs)} if terrain.legs > 1 else {}
    given |= {"blocks_view": "true"} if terrain.blocks_view else {}
    given |= {"picture": scalar(terrain.picture.link)} if terrain.picture else {}
    return given["name"] if len(given) == 1 else _flow_mapping(given)


def landmark_lines(board: Board) -> list[str]:
    """The keys that say where the board's landmarks stand, ready to paste."""
    lines, own = [], []
    for kind in board.landmark_kinds:
        keys = kind_keys(board, kind)
        if kind in STANDARD_LANDMARKS and "at" in keys:
            lines.append(f"{plural(kind)}: {keys.pop('at')}")
        if keys:
            own.append(f"{scalar(kind)}: {kind_value(keys)}")
    return [*lines, *(["landmarks:", *indented(own)] if own else [])]


def kind_keys(board: Board, kind: str) -> dict[str, str]:
    """All that a board says of one kind, as the keys of its long form."""
    habits = board.habits.get(kind, Habits())
    keys = {
        "at": landmark_value(board, kind) if kind in board.pinned else "",
        "count": str(board.counts[kind])
        if kind in board.counts and kind not in board.pinned
        else "",
        "terrain": flow_list(habits.terrains) if habits.terrains else "",
        "coast": habits.coast or "",
        "spacing": str(habits.spacing or ""),
        "ferry": "true" if habits.ferry else "",
        "picture": scalar(board.pictures[kind].link) if kind in board.pictures else "",
    }
    return {key: text for key, text in keys.items() if text}


def kind_value(keys: Mapping[str, str]) -> str:
    return keys["at"] if list(keys) == ["at"] else _flow_mapping(keys)


def landmark_value(board: Board, kind: str) -> str:
    spaces = board.pinned[kind]
    if kind != STATUE or not board.facings:
        return flow_list(space_names(spaces))
    return _flow_mapping({str(space): _facing(board, space) for space in sorted(spaces)})


def _facing(board: Board, space: Hex) -> str:
    return board.facings[space].name if space in board.facings else ""


def card_line(clue: Clue, copies: int = 1, title: str = "") -> str:
    keys = {"clue": scalar(with_quotes(clue))}
    keys |= {"copies": str(copies)} if copies != 1 else {}
    keys |= {"title": text_value(title)} if title else {}
    return f"- {keys['clue'] if len(keys) == 1 else _flow_mapping(keys)}"


def deck_lines(deck: Deck) -> list[str]:
    counts = Counter(deck.cards).items()
    cards = [card_line(clue, copies, deck.titles.get(clue, "")) for clue, copies in counts]
    head = [*name_lines(deck.name), *credit_lines(deck.credit)]
    return [*head, "cards:" if cards else "cards: []", *indented(cards)]


def rules_lines(rules: Rules) -> list[str]:
    """Every setting but the unused additions, so that the result depends on no preset."""
    unused = [("most_players", BOX_PLAYERS), ("treasures", {})]
    settings = (it for it in rules.settings.items() if it[1] != () and it not in unused)
    return [f"{key}: {setting_value(value)}" for key, value in settings]


def treasure_value(card: NamedTreasure, copies: int) -> str:
    keys = {"copies": copies, "amulets": card.amulets, "safe": card.safe, "title": card.title}
    keys["picture"] = card.picture.link if card.picture else ""
    return setting_value({"gold": card.gold} | {key: it for key, it in keys.items() if it})


def setting_value(value: object) -> str:
    if isinstance(value, Mapping):
        return _flow_mapping(dict(starmap(_entry, value.items())))
    if isinstance(value, tuple):
        return f"[{', '.join(map(setting_value, value))}]"
    return text_value(value) if isinstance(value, str) else str(value).lower()


def _entry(key: object, value: Any) -> tuple[str, str]:
    if isinstance(key, NamedTreasure):
        return scalar(key.name), treasure_value(key, value)
    return setting_value(key), setting_value(value)


def _flow_mapping(pairs: Mapping[str, str]) -> str:
    return (
        "{" + ", ".join(f"{key}: {value}" if value else key for key, value in pairs.items()) + "}"
    )
