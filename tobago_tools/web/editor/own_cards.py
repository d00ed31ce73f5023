"""The tab "Own cards": named treasures, and the titles of clue cards."""

from collections.abc import Mapping

from pydantic import Base64Bytes, Field

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.clues import Clue, plain_name
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.treasures import NamedTreasure
from tobago_tools.render.page.table import artwork_svg
from tobago_tools.web.editor.requests import Request
from tobago_tools.web.editor.values import Texts, plain_text, read_keys, texts_of
from tobago_tools.web.handling import Json


class TreasureRequest(Request):
    """`was` is the name that it had. A `picture` left out stays, and an empty one goes."""

    name: str = Field(max_length=200)
    was: str = ""
    gold: int | str
    copies: int | str = 1
    amulets: int | str = 0
    safe: bool = False
    title: Texts = Field({})
    picture: Base64Bytes | None = None


def treasures_from(
    wanted: list[TreasureRequest], table: Table, sent: Mapping[str, Artwork]
) -> dict[NamedTreasure, int]:
    """`sent` has the new pictures that have been kept, by the name of their card."""
    cards: dict[NamedTreasure, int] = {}
    for each in wanted:
        if not each.name.strip():
            raise UsageError("a treasure card needs a name")
        if plain_name(each.name) in (plain_name(card.name) for card in cards):
            raise UsageError(f"two treasure cards are called “{each.name}”")
        keys = each.model_dump(include={"gold", "copies", "amulets", "safe"})
        keys["title"] = plain_text(each.title)
        rules = read_keys("rules", {"treasures": {each.name: keys}}, f"“{each.name}” ")
        ((card, copies),) = rules.treasures.items()
        old = table.rules.treasure_names.get(each.was) if each.picture is None else None
        picture = sent.get(each.name) if old is None else old.picture
        cards[NamedTreasure(**{**card.parts, "picture": picture})] = copies
    read_keys("rules", {"gold": {1: sum((*table.rules.gold.values(), *cards.values()))}})
    return cards


def titles_from(wanted: Mapping[str, Texts], deck: Deck) -> dict[Clue, str]:
    titles = {}
    for clue in deck.clues:
        if title := plain_text(wanted.get(str(clue), {})):
            keys = {"cards": [{"clue": "in lake", "title": title}]}
            (titles[clue],) = read_keys("deck", keys, f"The title of “{clue}” ").titles.values()
    return titles


def own_cards_view(table: Table) -> Json:
    return {
        "treasures": [
            {
                **{key: it for key, it in card.parts.items() if key != "picture"},
                "was": card.name,
                "copies": copies,
                "title": texts_of(card.title),
            }
            for card, copies in table.rules.treasures.items()
        ],
        "treasure_pictures": {it.name: artwork_svg(it.picture) for it in table.rules.treasures},
        "titles": {str(clue): texts_of(title) for clue, title in table.deck.titles.items()},
        "clues": list(map(str, table.deck.clues)),
    }
