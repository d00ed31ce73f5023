"""Fitting a deck to a board: out go the cards that cannot be played, in come the fewest needed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tobago_tools.checks.cards import present_targets
from tobago_tools.checks.land import NO_LAND
from tobago_tools.checks.landmarks import check_pinned, check_room
from tobago_tools.checks.reach import WORRYING_DEAD_END
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Target
from tobago_tools.model.clues.candidates import plain_clues
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import ContentError, Finding
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.cards import Flaw, flawed_cards
from tobago_tools.proofs.dead_ends import deck_reach
from tobago_tools.proofs.fewest_cards import CardChoice
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.open_dead_ends import worst_dead_end
from tobago_tools.proofs.placement import OpenPlacement

_STEPS_PER_QUESTION = 5_000_000
_MOST_PLACEMENTS = 30


@dataclass(frozen=True)
class DeckFit:
    """`dropped` gives each card's reason. The dead ends are those with `placed`'s landmarks."""

    deck: Deck
    placed: Board
    dropped: dict[Clue, str]
    added: tuple[Clue, ...]
    proved_fewest: bool
    dead_ends_before: tuple[tuple[Hex, ...], ...]
    dead_ends_left: tuple[tuple[Hex, ...], ...]
    for_other_placements: bool


def fit_deck(table: Table, seed: int) -> DeckFit:
    """Open landmarks are placed from the seed. No card is kept that some placement makes
    unplayable, and the added ones also split the large dead ends of any other placement.
    """
    board, rules = table.board, table.rules
    if not board.island.spaces:
        raise ContentError([NO_LAND])
    placement = OpenPlacement(IslandModel(board, rules))
    if faults := check_pinned(placement.model) or check_room(placement):
        raise ContentError(faults)
    dropped = _unplayable(placement, table.deck.clues)
    kept = [clue for clue in table.deck.clues if clue not in dropped]
    model = IslandModel(place_landmarks(board, rules, seed), rules)
    if not kept:
        cause = "the deck has no card that can be played here, so there is nothing to fit"
        raise ContentError([Finding("small-deck", cause, "start from the standard deck")])
    offered = _offered(placement, kept)
    choice = CardChoice(model, kept, offered, _STEPS_PER_QUESTION)
    added, for_others = choice.choose(), False
    for _ in range(_MOST_PLACEMENTS if placement.model.open_kinds else 0):
        if not (splitters := _splitters_of_worst(placement, [*kept, *added], offered)):
            break
        choice.require_one_of(splitters)
        added, for_others = choice.choose(), True
    cards = (*(card for card in table.deck.cards if card not in dropped), *added)
    return DeckFit(
        deck=replace(table.deck, cards=cards),
        placed=model.board,
        dropped=dropped,
        added=tuple(added),
        proved_fewest=choice.proved,
        dead_ends_before=tuple(end.spaces for end in deck_reach(model, kept).dead_ends),
        dead_ends_left=tuple(end.spaces for end in deck_reach(model, [*kept, *added]).dead_ends),
        for_other_placements=for_others,
    )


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
    return [it for it in clue.targets if may_tie and it.size and island.largest_areas(it.name)[1:]]


def _offered(placement: OpenPlacement, deck: Sequence[Clue]) -> list[Clue]:
    """The cards that would say something new, and that no placement makes a finding of."""
    model = placement.model
    cards = [
        c for c in plain_clues(model.board.vocabulary) if c not in deck and not _tied(model, c)
    ]
    flawed = {card.clue for card in flawed_cards(model, cards, placement)}
    sound = [clue for clue in cards if clue not in flawed]
    sites = model.sites(filter(model.is_settled, [*deck, *sound]))
    first_to_say = {where: clue for clue, where in reversed(sites.items())}
    return [clue for clue in sound if clue not in sites or first_to_say[sites[clue]] == clue]


def _splitters_of_worst(
    placement: OpenPlacement, deck: Sequence[Clue], offered: Sequence[Clue]
) -> list[Clue]:
    """If some placement allows a dead end large enough for a warning, the cards that split it."""
    worst = worst_dead_end(placement, deck, bad_enough=WORRYING_DEAD_END)
    if worst is None or len(worst.spaces) < WORRYING_DEAD_END:
        return []
    spaces, board = worst.spaces, worst.placement
    sites = IslandModel(board, placement.model.rules).sites(offered)
    return [clue for clue in offered if 0 < len(sites[clue].intersection(spaces)) < len(spaces)]
