"""The clue bench: a chain of cards on the draft, and what each card of the deck would do next."""

from collections.abc import Iterable

from tobago_tools.game.masks import Masks, narrows
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.render.clues.wording import heading_of
from tobago_tools.web.editor.view import Json


class Bench:
    """A card of the chain that an edit has made illegal is skipped, and says why."""

    def __init__(self, table: Table, chain: Iterable[str]) -> None:
        self._masks = Masks(table.board)
        self._cards = {clue: self._masks.of_clue(clue) for clue in table.deck.clues}
        self._left = self._masks.all
        self._played: list[Clue] = []
        self._steps = []
        by_name = {str(clue): clue for clue in self._cards}
        for clue in (by_name[name] for name in dict.fromkeys(chain) if name in by_name):
            self._steps.append(self._card(clue))
            if narrows(self._cards[clue], self._left):
                self._left &= self._cards[clue]
                self._played.append(clue)

    @property
    def sites(self) -> tuple[Hex, ...] | None:
        """None while the map is empty."""
        return self._masks.spaces(self._left) if self._played else None

    def view(self) -> Json:
        cards = [self._card(clue) for clue in self._cards]
        return {"verdict": self._verdict(), "steps": self._steps, "cards": cards}

    def _verdict(self) -> str:
        sites = self.sites
        if sites is None:
            return f"An empty map: {counted(self._left.bit_count(), 'site')}"
        if len(sites) == 1:
            return f"The treasure lies on {sites[0]}"
        if any(narrows(card, self._left) for card in self._cards.values()):
            return f"{len(sites)} sites left"
        return f"A dead end: no card tells {listed(sites, most=6)} apart"

    def _card(self, clue: Clue) -> Json:
        relation, target = heading_of(clue)
        return {
            "clue": str(clue),
            "relation": relation,
            "target": target,
            "left": (self._cards[clue] & self._left).bit_count(),
            "reason": self._why_illegal(clue),
        }

    def _why_illegal(self, clue: Clue) -> str:
        card, everywhere = self._cards[clue], self._masks.all
        if narrows(card, self._left):
            return ""
        if clue in self._played:
            return "it is on this map already"
        if card in (0, everywhere):
            return f"it is true {'everywhere' if card else 'nowhere'} on this island"
        if card & self._left:
            return "it would remove no site, being true on all that are left"
        return f"it would leave no site, as it contradicts {quoted(self._clashing_with(card))}"

    def _clashing_with(self, card: int) -> list[Clue]:
        """Played clues that together rule the card out, none of which can be dropped."""
        needed = list(self._played)
        for clue in self._played:
            left = card
            for other in needed:
                left &= self._cards[other] if other != clue else left
            if not left:
                needed.remove(clue)
        return needed
