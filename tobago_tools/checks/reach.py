"""How much of the island can hold treasure, and where maps get stuck."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import median

from tobago_tools.checks.land import at_hexes
from tobago_tools.checks.report import Report
from tobago_tools.files.writing import landmark_lines
from tobago_tools.game.geometry import geometry_of
from tobago_tools.game.masks import Endings, Masks
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.proofs.dead_ends import deck_reach
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.open_dead_ends import WorstDeadEnd, worst_dead_end
from tobago_tools.proofs.placement import OpenPlacement

WORRYING_DEAD_END = 4
LEAST_SHARE_POSSIBLE = 0.6
SAMPLES = 50
_VARY = "vary the terrain there, or add cards: `tobago deck fit` finds the fewest"


def percent(share: float) -> str:
    """Rounded down, so that a share under a limit never prints as the limit."""
    return f"{int(share * 100 + 1e-9)}%"


def check_pinned_reach(model: IslandModel, clues: Sequence[Clue], report: Report) -> None:
    reach = deck_reach(model, clues)
    for end in reach.dead_ends:
        message = f"after {quoted(end.chain)}, no card tells {listed(end.spaces, most=8)} apart"
        report.findings.append(_dead_end(end.spaces, message, clues=end.chain))
    never = tuple(sorted(set(model.spaces) - set(reach.possible)))
    share = len(reach.possible) / len(model.spaces)
    figure = f"{len(reach.possible)} of {counted(len(model.spaces), 'space')} ({percent(share)})"
    where = f"no chain of clues singles out {listed(never, 'or', most=12)}"
    if share < LEAST_SHARE_POSSIBLE:
        message = f"clues can locate treasure at only {figure}: {where}"
        report.findings.append(_few_possible(message, never))
    elif never:
        mend = "nothing, if you like it; `tobago board place --best` finds better landmark places"
        finding = Finding(
            "never-singled-out", where, mend, Severity.NOTE, never, about=at_hexes(never)
        )
        report.findings.append(finding)
    report.proved.append(f"clues can locate treasure at {figure}")
    if not reach.dead_ends:
        report.proved.append("no chain of clues runs into a dead end")


def check_open_reach(placement: OpenPlacement, clues: Sequence[Clue], report: Report) -> None:
    samples = _samples(placement.model.board, placement.model.rules, clues)
    seen = (
        WorstDeadEnd(geometry_of(board.island).spaces(end), _unturned(board, placement.model))
        for board, endings in samples
        for end in endings.dead_ends
        if end.bit_count() >= WORRYING_DEAD_END
    )
    known = max(seen, key=lambda end: len(end.spaces), default=None)
    worst = worst_dead_end(placement, clues, WORRYING_DEAD_END, known)
    if worst is None:
        report.proved.append("no placement allows a dead end")
    else:
        spaces, paste = worst.spaces, tuple(landmark_lines(worst.placement))
        message = f"some placements leave no card that tells {listed(spaces, most=8)} apart"
        if worst.proved_largest:
            most = f"no placement allows a dead end of more than {len(spaces)} spaces"
            report.proved.append(most)
        else:
            message += "; whether even larger ones exist was left undecided"
        report.findings.append(_dead_end(spaces, message, paste=paste))
    shares = _shares(samples)
    if not shares:
        report.sampled.append("nothing: the landmarks fit too tightly to be placed at random")
        return
    figure = f"{percent(median(shares))} of the spaces (median of {len(shares)} random placements)"
    report.sampled.append(f"clues can locate treasure at {figure}")
    if median(shares) < LEAST_SHARE_POSSIBLE:
        report.findings.append(
            _few_possible(f"sampled: clues can locate treasure at only {figure}")
        )


def sampled_shares(board: Board, rules: Rules, clues: Sequence[Clue]) -> list[float]:
    """The share of spaces that can be singled out, in each of the fixed-seed placements."""
    return _shares(_samples(board, rules, clues))


def _samples(board: Board, rules: Rules, clues: Sequence[Clue]) -> list[tuple[Board, Endings]]:
    samples = []
    with suppress(NoRoomError):
        for seed in range(SAMPLES):
            placed = place_landmarks(board, rules, seed)
            samples.append((placed, Masks(placed).endings(clues)))
    return samples


def _unturned(placed: Board, model: IslandModel) -> Board:
    """Only the places of the open kinds, as z3 would show them."""
    return model.board.with_landmarks({kind: placed.pinned[kind] for kind in model.open_kinds})


def _shares(samples: list[tuple[Board, Endings]]) -> list[float]:
    return [it.possible.bit_count() / len(board.island.spaces) for board, it in samples]


def _dead_end(
    spaces: tuple[Hex, ...], message: str, clues: tuple[Clue, ...] = (), paste: tuple[str, ...] = ()
) -> Finding:
    worrying = len(spaces) >= WORRYING_DEAD_END
    return Finding(
        "large-dead-end" if worrying else "dead-end",
        f"a dead end of {len(spaces)} spaces: {message}",
        _VARY if worrying else "nothing: the published islands have these, and amulets end them",
        Severity.WARNING if worrying else Severity.NOTE,
        spaces,
        clues,
        at_hexes(spaces),
        paste,
    )


def _few_possible(message: str, spaces: tuple[Hex, ...] = ()) -> Finding:
    mend = (
        f"aim for {percent(LEAST_SHARE_POSSIBLE)}: break up large areas, or add landmarks or cards"
    )
    return Finding("few-possible-spaces", message, mend, Severity.WARNING, spaces)
