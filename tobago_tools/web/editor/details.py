"""The dialog "Story and rules": credit, rules, and own names in each language."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.formats.rules import RulesShape
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.phrasebook.book import UNTRANSLATED, Forms
from tobago_tools.model.rules import BOX_PLAYERS, MOST_PLAYERS, STANDARD
from tobago_tools.web.editor.draft import TableEdit
from tobago_tools.web.editor.own_cards import (
    TreasureRequest,
    own_cards_view,
    titles_from,
    treasures_from,
)
from tobago_tools.web.editor.requests import Request
from tobago_tools.web.editor.values import Texts, plain_text, read_keys, texts_of
from tobago_tools.web.handling import Json

_EXAMPLE = "beach"


class DetailsRequest(Request):
    """Only what was changed. `about` and `rules` have the keys and the values of a file."""

    about: dict[str, str | Texts] = Field({})
    rules: dict[str, Any] = Field({})
    names: dict[str, dict[str, dict[str, str]]] = Field({})
    """The forms of each name, by language."""
    treasures: list[TreasureRequest] | None = Field(None, max_length=limits.CARDS)
    titles: dict[str, Texts] | None = None

    def made_on(self, table: Table, pictures: Mapping[str, Artwork] | None = None) -> TableEdit:
        """The readers of files judge the values, so the editor accepts just what they do."""
        credit_keys = vars(table.board.credit).keys()
        if not (
            self.about.keys() <= {"name", *credit_keys} and self.rules.keys() <= {*_settings()}
        ):
            raise UsageError("that is not a setting")
        about = read_keys(
            "board", {"map": ".", **{k: plain_text(it) for k, it in self.about.items()}}
        ).board
        credit = {key: getattr(about.credit, key) for key in self.about.keys() & credit_keys}
        name = about.name if "name" in self.about else table.board.name
        board = replace(table.board, name=name, credit=replace(table.board.credit, **credit))
        rules = replace(table.rules, **{key: self._setting(key) for key in self.rules})
        if max(len(rules.start_gold), len(rules.start_amulets)) > max(
            rules.most_players, BOX_PLAYERS
        ):
            raise UsageError("more seats have gold or amulets to start with than can play")
        if self.treasures is not None:
            cards = treasures_from(self.treasures, replace(table, rules=rules), pictures or {})
            rules = replace(rules, treasures=cards)
        titles = table.deck.titles if self.titles is None else titles_from(self.titles, table.deck)
        return TableEdit(Table(board, replace(table.deck, titles=titles), rules), ())

    def _setting(self, key: str) -> Any:
        value = self.rules[key]
        if key == "house_rules" and isinstance(value, list):
            value = list(map(plain_text, value))
        if value in ("", None):
            raise UsageError(f"“{_label(key)}” is empty")
        return getattr(
            read_keys("rules", {"most_players": MOST_PLAYERS, key: value}, f"“{_label(key)}” "), key
        )


def details_view(table: Table, phrasebooks: dict[str, Phrasebook]) -> Json:
    board, rules = table.board, table.rules
    own = [name for name in board.vocabulary.targets if name not in STANDARD_VOCABULARY.targets]
    return {
        "about": {
            **vars(board.credit),
            "name": texts_of(board.name),
            "story": texts_of(board.credit.story),
        },
        "settings": [
            {
                "key": key,
                "label": _label(key),
                "value": getattr(rules, key),
                "usual": getattr(STANDARD, key),
            }
            for key in _settings()
            if key != "house_rules"
        ],
        **own_cards_view(table),
        "house_rules": list(map(texts_of, rules.house_rules)),
        "names": {code: _names_view(words, own) for code, words in phrasebooks.items()},
    }


def _label(key: str) -> str:
    """As the schema describes it, unless that speaks of how a file spells it."""
    own = {"gold": "Gold cards: how many of each worth", "house_rules": "House rules"}
    return own.get(key) or str(RulesShape.model_fields[key].description).rstrip(".")


def merged_forms(words: Phrasebook, name: str, typed: Forms) -> Forms:
    """With those that the dialog does not show. Without its `name`, an entry goes."""
    forms = {**words.entry(name), **typed}
    kept = {form: text.strip() for form, text in forms.items() if text.strip()}
    return kept if kept.keys() - {"article"} else {}


def _settings() -> Iterator[str]:
    """Landmarks are counted in their palette."""
    return (key for key in STANDARD.settings if key not in ("name", "landmarks", "treasures"))


def _names_view(words: Phrasebook, names: list[str]) -> Json:
    forms = dict.fromkeys(["name", "plural", *words.names.get(_EXAMPLE, ()), "preposition"])
    forms.pop("article", None)
    return {
        "articles": [
            article for article in words.articles if article not in (UNTRANSLATED, "region")
        ],
        "examples": {form: words.name(_EXAMPLE, form) for form in forms},
        "names": {name: words.entry(name) for name in names},
    }
