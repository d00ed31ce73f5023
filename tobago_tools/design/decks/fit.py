"""Fitting a deck to a board: out go the cards that cannot be played, in come the fewest needed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from tobago_tools.checks.cards import present_targets
from tobago_tools.checks.codes import TIES
from tobago_tools.checks.land import NO_LAND
from tobago_tools.checks.landmarks import check_pinned, check_room
from tobago_tools.design.decks.splitting import Pair, Splitter
from tobago_tools.game.geometry import bits
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Target
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import ContentError, Finding
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import tracked
from tobago_tools.proofs.cards import Flaw, flawed_cards
from tobago_tools.proofs.fewest_cards import Selection
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.open_dead_ends import placements_with_dead_ends
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import UndecidedError

_SAMPLES = 30
_MOST_ROUNDS = 40
_MOST_TRIALS = 60
_LARGEST_GROUP_IN_PAIRS = 8


@dataclass(frozen=True)
class DeckFit:
    """`dropped` gives each card's reason. `dead_ends_before` are those with `placed`'s landmarks.

    `dead_ends_left` are examples from any placement. `proved_sound` says that there is none.
    """

    deck: Deck
    placed: Board
    dropped: dict[Clue, str]
    added: tuple[Clue, ...]
    proved_fewest: bool
    dead_ends_before: tuple[tuple[Hex, ...], ...]
    dead_ends_left: tuple[tuple[Hex, ...], ...]
    proved_sound: bool
    dead_ends_met: int
    """How many the deck had before, in all the placements that were tried."""


def fit_deck(table: Table, seed: int) -> DeckFit:
    """Drop what some placement makes unplayable, and add cards until none has a dead end."""
    board, rules = table.board, table.rules
    if not board.island.spaces:
        raise ContentError([NO_LAND])
    placement = OpenPlacement(IslandModel(board, rules))
    if faults := check_pinned(placement.model) or check_room(placement):
        raise ContentError(faults)
    dropped = _unplayable(placement, table.deck.clues)
    kept = [clue for clue in table.deck.clues if clue not in dropped]
    if not kept:
        cause = "the deck has no card that can be played here, so there is nothing to fit"
        raise ContentError([Finding("small-deck", cause, "start from the standard deck")])
    placed = place_landmarks(board, rules, seed)
    samples = range(_SAMPLES if placement.model.open_kinds else 0)
    search = _Search(
        placement, kept, [placed, *(place_landmarks(board, rules, n) for n in samples)]
    )
    proved_sound = search.run()
    proved_fewest = search.trim()
    cards = (*(card for card in table.deck.cards if card not in dropped), *search.added)
    masks, met = Masks(placed), search.dead_ends([])
    return DeckFit(
        deck=replace(table.deck, cards=cards),
        placed=placed,
        dropped=dropped,
        added=tuple(search.added),
        proved_fewest=proved_fewest,
        dead_ends_before=tuple(map(masks.spaces, masks.endings(kept).dead_ends)),
        dead_ends_left=tuple(sorted(map(masks.spaces, search.dead_ends(search.added)))),
        proved_sound=proved_sound,
        dead_ends_met=len(met),
    )


class _Search:
    """Cards are chosen for the placements known so far, until z3 finds no placement against them.

    Only cards that mean the same in every placement are added.
    """

    def __init__(self, placement: OpenPlacement, deck: list[Clue], boards: list[Board]) -> None:
        model = placement.model
        self.placement, self.deck, self.known = placement, deck, list(map(Masks, boards))
        self.splitter = Splitter(model.board, _settled_targets(model))
        self.added: list[Clue] = []
        self._pairs: dict[Pair, bool] = {}  # whether any card can split it
        self._left: set[int] = set()

    def run(self) -> bool:
        """True if it is proved that no placement leaves a dead end."""
        for _ in tracked(range(_MOST_ROUNDS), "Choosing cards"):
            if not self._meets_new_pairs():
                try:
                    against = list(
                        placements_with_dead_ends(self.placement, self.deck + self.added)
                    )
                except UndecidedError:
                    return False
                self.known += map(Masks, against)
                if not self._meets_new_pairs():
                    return not against
            self.added = self.splitter.choose([pair for pair, can in self._pairs.items() if can])
        return False

    def dead_ends(self, added: list[Clue]) -> list[int]:
        ends = (end for masks in self.known for end in masks.endings(self.deck + added).dead_ends)
        return list(dict.fromkeys(ends))

    def trim(self) -> bool:
        """Look for fewer cards that do as well. True if it is proved that there are none.

        Telling all pairs apart can take too many: a card that leaves one site of a dead end of
        three removes it. What must hold is only that each dead end is split or never reached.
        """
        self._left = set(self.dead_ends(self.added))
        clue_of: dict[int, Clue] = {}
        for clue, sites in self.splitter.sites.items():
            clue_of.setdefault(sites, clue)
        selection, cards = Selection(clue_of), list[int]()
        with suppress(UndecidedError):
            for _ in tracked(range(_MOST_TRIALS), "Trying fewer cards"):
                trial = [clue_of[card] for card in cards]
                if ends := self._worse(trial):
                    for end in ends:
                        splitting = (card for card in clue_of if 0 != card & end != end)
                        selection.require(splitting, (card for card in cards if card & end == end))
                else:
                    self.added = self._simplest(trial, [*clue_of.values()])
                if (fewer := selection.within(len(self.added) - 1)) is None:
                    return True
                cards = fewer
        return False

    def _worse(self, added: list[Clue], prove: bool = True) -> list[int]:
        """The dead ends that these cards leave, beyond those that there was no help for."""
        ends = [end for end in self.dead_ends(added) if end not in self._left]
        if ends or not prove:
            return ends
        self.known += map(Masks, placements_with_dead_ends(self.placement, self.deck + added))
        return self._worse(added, prove=False)

    def _simplest(self, added: list[Clue], simplest_first: list[Clue]) -> list[Clue]:
        for place, card in enumerate(added):
            others = added[:place] + added[place + 1 :]
            ends = self._worse(others, prove=False)
            for clue in simplest_first[: simplest_first.index(card)]:
                sites, trial = self.splitter.sites[clue], [*others, clue]
                if all(0 != sites & end != end for end in ends) and not self._worse(trial):
                    added[place] = clue
                    break
        return added

    def _meets_new_pairs(self) -> bool:
        before = len(self._pairs)
        for end in self.dead_ends(self.added):
            spaces = [1 << space for space in bits(end)]
            # The rest of a large group's pairs come up in later rounds, if they need to.
            few = len(spaces) <= _LARGEST_GROUP_IN_PAIRS
            for one, other in combinations(spaces, 2) if few else pairwise(spaces):
                if one | other not in self._pairs:
                    self._pairs[one | other] = self.splitter.can_split(one | other)
        return len(self._pairs) > before


def _settled_targets(model: IslandModel) -> list[Target]:
    """What the island has in a fixed place, and its largest and smallest areas where one is."""
    island, present = model.board.island, present_targets(model) - model.open_kinds.keys()
    names = [name for name in model.board.vocabulary.targets if name in present]
    sized = (Target(name, size) for size in TIES for name in names if island.areas_of(name)[1:])
    return [*map(Target, names), *(it for it in sized if len(island.areas_of(*it)) == 1)]


def _unplayable(placement: OpenPlacement, clues: Sequence[Clue]) -> dict[Clue, str]:
    model, reasons = placement.model, {}
    present = present_targets(model)
    for clue in clues:
        if absent := [name for name in clue.names if name not in present]:
            reasons[clue] = f"the island has no {absent[0]}"
        elif tied := _tied(model, clue):
            reasons[clue] = f"the {tied[0]} is tied, which `tobago board fix` can mend"
    for card in flawed_cards(model, [clue for clue in clues if clue not in reasons], placement):
        if card.flaw is not Flaw.LOCATES_ALONE:
            where = "nowhere" if card.flaw is Flaw.NEVER_TRUE else "everywhere"
            when = "" if model.is_settled(card.clue) else " with some placements"
            reasons[card.clue] = f"true {where}{when}"
    return {clue: reasons[clue] for clue in clues if clue in reasons}


def _tied(model: IslandModel, clue: Clue) -> list[Target]:
    island, may_tie = model.board.island, not model.rules.tied_areas_all_count
    return [it for it in clue.targets if may_tie and island.is_tied(*it)]
