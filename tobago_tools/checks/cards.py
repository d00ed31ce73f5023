"""Faults of the cards on a board. Cards that fail for one cause share one finding."""

from collections.abc import Iterable, Sequence

from tobago_tools.checks.clue_names import at_cards, by_target
from tobago_tools.checks.land import at_hexes
from tobago_tools.files.writing import landmark_lines
from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.island import OCEAN
from tobago_tools.model.words import counted, listed, plural, quoted
from tobago_tools.proofs.cards import Flaw, FlawedCard
from tobago_tools.proofs.island_model import IslandModel

AS_SHOWN = "with the landmarks placed as below, "


def present_targets(model: IslandModel) -> set[str]:
    board = model.board
    standing = (kind for kind in board.landmark_kinds if board.landmark_count(kind, model.rules))
    return {*_terrains_on(board), *standing, *board.vocabulary.regions, OCEAN}


def _terrains_on(board: Board) -> list[str]:
    return list(dict.fromkeys((*board.island.terrain_at.values(), *board.island.blocked.values())))


def check_present(model: IslandModel, clues: Sequence[Clue]) -> list[Finding]:
    """Cards about a terrain or a landmark that this board happens to lack."""
    present = present_targets(model)
    return [
        Finding(
            "missing-target",
            f"the island has no {target}, so {counted(len(cards), 'card')} "
            f"{_useless(cards)}: "
            f"{quoted(cards, most=3)}",
            f"give the island its {plural(target)}, or drop the cards: `tobago deck fit` does that",
            clues=cards,
            about=(*at_cards(cards), ("kind", target), ("legend", target)),
        )
        for target, cards in by_target(clues).items()
        if target not in present
    ]


def _useless(cards: Sequence[Clue]) -> str:
    return "cannot do as meant" if any(card.names[1:] for card in cards) else "can never be played"


def check_own_things_are_named(board: Board, clues: Sequence[Clue]) -> list[Finding]:
    named = {*STANDARD_VOCABULARY.targets, *names_in(clues)}
    blocked = set(board.island.blocked.values())
    terrains = (
        Finding(
            "unnamed-terrain",
            f"no card names your terrain '{terrain}'",
            f"add cards such as '{'in sight of' if terrain in blocked else 'in'} {terrain}' and "
            f"'next to {terrain}' to the board's deck",
            Severity.NOTE if terrain in blocked else Severity.WARNING,
            about=(("legend", terrain),),
        )
        for terrain in _terrains_on(board)
        if terrain not in named
    )
    sorts = dict.fromkeys(board.landmark_kinds, "landmark")
    sorts |= dict.fromkeys(board.vocabulary.regions, "region")
    others = (
        Finding(
            "unnamed-landmark",
            f"no card names your {sort} '{name}'",
            f"add cards such as 'next to {name}' to the board's deck",
            Severity.NOTE,
            about=(("kind", name), ("region", name)),
        )
        for name, sort in sorts.items()
        if name not in named and name not in board.ferries
    )
    return [*terrains, *others]


def flaw_findings(flawed: Iterable[FlawedCard]) -> list[Finding]:
    groups: dict[object, list[FlawedCard]] = {}
    for card in flawed:
        groups.setdefault(
            (card.clue.names or card.clue, card.flaw is Flaw.LOCATES_ALONE), []
        ).append(card)
    return [_flaw_finding(cards) for cards in groups.values()]


def _flaw_finding(cards: list[FlawedCard]) -> Finding:
    first, clues = cards[0], tuple(card.clue for card in cards)
    sites = (first.site,) if first.site else ()
    when = AS_SHOWN if first.placement else ""
    likewise = "the same can happen to" if first.placement else "the same goes for"
    others = f"; {likewise} {quoted(clues[1:], most=3)}" if clues[1:] else ""
    if first.flaw is Flaw.LOCATES_ALONE:
        code, severity = "locates-alone", Severity.WARNING
        fault = f"locates a treasure on its own: it is true only at {first.site}"
        mend = "change the island so that it is true in more places, or drop the card"
    else:
        code, severity = "unplayable-card", Severity.ERROR
        where = "nowhere" if first.flaw is Flaw.NEVER_TRUE else "everywhere"
        fault = f"can never be played: it is true {where}"
        mend = "change the island, or drop the card: `tobago deck fit` does that"
    pinned = first.placement.pinned if first.placement else ()
    kinds = listed(plural(name) for name in first.clue.names if name in pinned)
    return Finding(
        code,
        f"{when}'{first.clue}' {fault}{others}",
        f"pin the {kinds} elsewhere, or {mend}" if kinds else mend,
        severity,
        sites,
        clues,
        (*at_cards(clues), *at_hexes(sites)),
        tuple(landmark_lines(first.placement)) if first.placement else (),
    )


def check_twins(model: IslandModel, clues: Sequence[Clue]) -> list[Finding]:
    """Settled cards that are true at exactly the same spaces."""
    groups: dict[object, list[Clue]] = {}
    for clue, sites in model.sites(clues).items():
        groups.setdefault(sites, []).append(clue)
    twins = [group for group in groups.values() if len(group) > 1]
    cards = tuple(clue for group in twins for clue in group)
    pairs = listed((" = ".join(f"'{clue}'" for clue in group[:4]) for group in twins), most=6)
    message = f"some cards mean the same on this island: {pairs}"
    mend = "nothing, if you like it: they play as copies of one card"
    finding = Finding(
        "same-meaning", message, mend, Severity.NOTE, clues=cards, about=at_cards(cards)
    )
    return [finding] if twins else []
