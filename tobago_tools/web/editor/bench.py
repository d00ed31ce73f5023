"""The clue bench: the four treasure maps on the draft, and what each card would do next."""

from collections import Counter
from collections.abc import Iterable, Mapping

from tobago_tools.game.masks import Masks, narrows
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.web.editor.cards import card_view
from tobago_tools.web.handling import Json


def bench_view(
    table: Table, steps: Mapping[str, Iterable[str]], chosen: str
) -> tuple[Json, tuple[Hex, ...] | None]:
    """All maps, with the deck as the `chosen` one can take it; and that map's sites, if any."""
    masks = Masks(table.board)
    maps = {colour: _Map(table, masks, steps.get(colour, ())) for colour in MAP_COLOURS}
    current, copies = maps.get(chosen, maps[MAP_COLOURS[0]]), Counter(table.deck.cards)

    def card(clue: Clue) -> Json:
        holders = [colour for colour, each in maps.items() if clue in each.played]
        used_up = f"it lies on {listed(holders)} already" * (len(holders) >= copies[clue])
        reason = current.why_illegal(clue) or used_up
        return {**card_view(clue, masks, current.left), "reason": reason}

    view = {
        "maps": [{"colour": colour, **each.view()} for colour, each in maps.items()],
        "cards": [card(clue) for clue in table.deck.clues],
    }
    return view, masks.spaces(current.left) if current.played else None


class _Map:
    """A step is a card, or `not C4` for an amulet. One that an edit has made illegal is skipped."""

    def __init__(self, table: Table, masks: Masks, steps: Iterable[str]) -> None:
        self._masks, self._marker_limit = masks, table.rules.marker_limit
        self._cards = {clue: masks.of_clue(clue) for clue in table.deck.clues}
        self.left = masks.all
        self.played: list[Clue] = []
        self._steps: list[Json] = []
        clues = {str(clue): clue for clue in self._cards}
        for step in dict.fromkeys(steps):
            reason = self._play(clues[step]) if step in clues else self._strike(step)
            self._steps.append({"step": step, "left": self.left.bit_count(), "reason": reason})

    def view(self) -> Json:
        return {
            "verdict": self._verdict(),
            "left": self.left.bit_count() if self.played else None,
            "steps": self._steps,
            "markers": space_names(self._markers()),
        }

    def why_illegal(self, clue: Clue) -> str:
        card, everywhere = self._cards[clue], self._masks.all
        if narrows(card, self.left):
            return ""
        if clue in self.played:
            return "it is on this map already"
        if card in (0, everywhere):
            return f"it is true {'everywhere' if card else 'nowhere'} on this island"
        if card & self.left:
            return "it would remove no site, being true on all that are left"
        if self._sites_of(card, self.played):
            return "it would leave only sites that are struck out"
        return f"it would leave no site, as it contradicts {quoted(self._clashing_with(card))}"

    def _play(self, clue: Clue) -> str:
        if not (reason := self.why_illegal(clue)):
            self.left &= self._cards[clue]
            self.played.append(clue)
        return reason

    def _strike(self, step: str) -> str:
        markers = {f"not {space}": space for space in self._markers()}
        if step not in markers:
            is_strike = step.removeprefix("not ").isupper()
            return "no marker lies there" if is_strike else "it is not in the deck"
        if len(markers) == 1:
            return "a map's last marker stays"
        self.left &= ~self._masks.of_spaces([markers[step]])
        return ""

    def _markers(self) -> tuple[Hex, ...]:
        shows_them = self.played and self.left.bit_count() <= max(self._marker_limit, 1)
        return self._masks.spaces(self.left) if shows_them else ()

    def _verdict(self) -> str:
        sites = self._masks.spaces(self.left)
        if not self.played:
            return f"An empty map: {counted(len(sites), 'site')}"
        if len(sites) == 1:
            return f"The treasure lies on {sites[0]}"
        if any(narrows(card, self.left) for card in self._cards.values()):
            return f"{len(sites)} sites left"
        return f"A dead end: no card tells {listed(sites, most=6)} apart"

    def _sites_of(self, card: int, clues: Iterable[Clue]) -> int:
        for clue in clues:
            card &= self._cards[clue]
        return card

    def _clashing_with(self, card: int) -> list[Clue]:
        """Played clues that together rule the card out, none of which can be dropped."""
        needed = list(self.played)
        for clue in self.played:
            if not self._sites_of(card, (other for other in needed if other != clue)):
                needed.remove(clue)
        return needed
