"""Reads a rules file: a preset to extend, and the settings that differ."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.landmarks import landmark_kind
from tobago_tools.files.formats.treasures import Treasures, read_treasures
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.shapes import FileShape, Link, PlayersText, expecting
from tobago_tools.model.clues import STANDARD_VOCABULARY, plain_name
from tobago_tools.model.rules import BOX_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS, STANDARD, Rules
from tobago_tools.model.texts import TextList, longest, on_one_line
from tobago_tools.model.words import closest, counted

Count = Annotated[int, Field(ge=0, le=limits.CARDS)]
HouseRules = Annotated[
    list[Annotated[PlayersText, expecting("a sentence, in quotes if it has a colon")]],
    BeforeValidator(
        lambda value: [value] if isinstance(value, str | dict) else value,
        json_schema_input_type=list[PlayersText] | PlayersText,
    ),
]


_SPELLINGS: dict[str, Callable[[str], str]] = {
    "gold": lambda text: text.lstrip("+0"),
    "landmarks": landmark_kind,
    "treasures": plain_name,
}


def _number(least: int, most: int, description: str) -> Any:
    return Field(None, ge=least, le=most, description=description)


def _option(description: str) -> Any:
    return Field(None, description=description)


class RulesShape(FileShape):
    extends: Link | None = _option("The rules to start from: standard, simple, or a path.")
    hand_size: int | None = _number(1, 100, "Clue cards in a hand, with 3 or more players.")
    hand_size_two_players: int | None = _number(1, 100, "Clue cards in a hand, with 2 players.")
    roses: int | None = _number(1, 1000, "Compass roses per player.")
    amulets: int | None = _number(0, 1000, "Amulets in the supply.")
    legs: int | None = _number(0, limits.LEGS, "Legs in one move.")
    marker_limit: int | None = _number(0, limits.SPACES, "The most sites that show markers.")
    landmarks: dict[str, Count] | None = _option("How many of each open kind are placed.")
    landmark_spacing: int | None = _number(1, 20, "The least distance between two of a kind.")
    gold: dict[Count, Count] | None = _option("Gold cards, as value: copies. Replaces them all.")
    curses: int | None = _number(0, limits.CARDS, "Curses in the treasure deck.")
    safe_cards: int | None = _number(0, limits.CARDS, "Gold cards on top, above any curse.")
    turn_limit: int | None = _number(1, 100_000, "Turns after which a game ends unfinished.")
    tied_areas_all_count: bool | None = _option("Areas that tie for largest all count.")
    amulets_stop_at_ocean: bool | None = _option("Amulets surface before the first ocean.")
    amulet_move_picks_up: bool | None = _option("A move bought with an amulet picks up amulets.")
    exchange_is_action: bool | None = _option("A player may spend the turn to exchange the hand.")
    raiser_adds_rose: bool | None = _option("Whoever raises a treasure adds a rose to its map.")
    restart_raised_map: bool | None = _option("A raised map is started again with a free clue.")
    start_gold: list[Count] | None = _option("Gold to start with, by seat. No curse takes it.")
    start_amulets: list[Count] | None = _option("Amulets to start with, by seat, from the supply.")
    house_rules: HouseRules | None = _option("Sentences for the players. They are not simulated.")
    most_players: int | None = _number(FEWEST_PLAYERS, MOST_PLAYERS, "How many can play at most.")
    treasures: Treasures | None = None


def read_rules(document: Document, node: Mapping) -> Rules | None:
    for key, spelling in _SPELLINGS.items():
        if isinstance(counts := node.get(key), Mapping):
            document.shaper.drop_repeats(counts, spelling)
    shape = document.shape(RulesShape, node)
    link = node.get("extends")
    base: Rules | None = document.follow(link, "rules") if link else STANDARD
    if shape is None or base is None:
        return None
    given = [field.name for field in fields(Rules) if field.name in shape.model_fields_set]
    settings = {key: getattr(shape, key) for key in given}
    document.mark(("rules",), node)
    for key in given:
        document.mark(("rules", key), node.get(key))
    if shape.landmarks is not None:
        _check_kinds(document, node)
        own = {landmark_kind(kind): count for kind, count in shape.landmarks.items()}
        settings["landmarks"] = {**base.landmarks, **own}
    if shape.treasures is not None:
        settings["treasures"] = read_treasures(document, node, shape.treasures)
    seats = max(shape.most_players or base.most_players, BOX_PLAYERS)
    for key in ("start_gold", "start_amulets"):
        if key in settings:
            settings[key] = _by_seat(document, node, key, settings[key], seats)
    if shape.house_rules is not None:
        settings["house_rules"] = _house_rules(document, node, shape.house_rules)
    rules = replace(base, **{**settings, "name": shape.name or Path(document.source.path).stem})
    place = node.get("treasures") or node.get("gold")
    if place and sum((*rules.gold.values(), *rules.treasures.values())) > limits.CARDS:
        message = f"there are more than {limits.CARDS:,} gold cards"
        document.report("too-large", message, "use fewer", place)
    return rules


def _by_seat(
    document: Document, node: Mapping, key: str, numbers: list[int], seats: int
) -> tuple[int, ...]:
    if len(numbers) > seats:
        message = f"'{key}' lists {len(numbers):,} numbers, but a game has at most {seats} seats"
        mend = f"give one number for each seat, as in '{key}: [0, 0, 1, 1]'"
        document.report("wrong-value", message, mend, node.get(key) or node)
    return tuple(numbers[:seats])


def _house_rules(document: Document, node: Mapping, texts: list[str]) -> tuple[str, ...]:
    rules = TextList(filter(None, map(on_one_line, texts)))
    place = node.get("house_rules") or node
    if len(rules) > limits.HOUSE_RULES:
        message = f"there are more than {limits.HOUSE_RULES} house rules"
        document.report("too-large", message, "use fewer", place)
    for number, rule in enumerate(rules, 1):
        if longest(rule) > limits.HOUSE_RULE_CHARACTERS:
            most = counted(limits.HOUSE_RULE_CHARACTERS, "character")
            message = f"house rule {number} is longer than {most}"
            document.report("too-large", message, "shorten it, or split it in two", place)
    return rules


def _check_kinds(document: Document, node: Mapping) -> None:
    """Only a board can bring a new kind."""
    for key, _ in node.pairs("landmarks"):
        kind = landmark_kind(key.text)
        if kind in STANDARD_VOCABULARY.landmarks:
            continue
        guess = closest(kind, STANDARD_VOCABULARY.landmarks)
        document.report(
            "unknown-key",
            f"'{key.text}' is not hut, palm or statue",
            f"did you mean '{guess}'?"
            if guess
            else "add a kind of your own on the board: 'landmarks: {well: {count: 2}}'",
            key,
        )
