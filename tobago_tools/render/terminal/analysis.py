"""An analysis, for the terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

import click

from tobago_tools.model.clues import Clue
from tobago_tools.model.words import counted, listed, printable, quoted
from tobago_tools.proofs.analysis import Analysis
from tobago_tools.render.terminal.island import print_island

_WIDTH = 100
_SITES_SHOWN = 10
_BAR = 10


def print_analysis(analysis: Analysis, title: str, placing: list[str], full: bool) -> None:
    """Print an analysis: first what a designer may want to change, then the tables to look up."""
    size = counted(len(analysis.shortest), "space")
    _section(f"{title}: {size}, {counted(len(analysis.cards), 'different card')}", _gist(analysis))
    if analysis.dead_ends:
        _section("Dead ends: sites that no card tells apart.", _dead_ends(analysis))
    click.echo("How many clues it takes to single out each space:")
    lengths = {space: len(chain) if chain else None for space, chain in analysis.shortest.items()}
    print_island(analysis.board, heat=lengths)
    click.echo()
    if placing:
        _section(placing[0], placing[1:])
    _section(
        "Cards, strongest first. Strength is the share of the island that a card rules out.",
        _cards(analysis, full),
    )
    proved = "where it has no *" if analysis.unproved else ""
    _section(
        f"A shortest chain to each space, proved shortest {proved}".strip() + ".", _chains(analysis)
    )
    if full:
        _section("Cards that contradict: no space fits both.", _contradictions(analysis))
    else:
        pairs = counted(len(analysis.contradictions), "pair")
        click.echo(f"--full lists every site, and the {pairs} of cards that contradict.")


def _gist(analysis: Analysis) -> Iterator[str]:
    tally = Counter(len(chain) for chain in analysis.shortest.values() if chain)
    spread = listed(f"{tally[length]} with {counted(length, 'clue')}" for length in sorted(tally))
    possible = f"{tally.total()} of {len(analysis.shortest)} spaces can be singled out"
    yield from _wrapped("  ", f"{possible}: {spread}." if tally else f"{possible}.")
    if never := [space for space, chain in analysis.shortest.items() if not chain]:
        yield from _wrapped(
            "  ",
            f"No chain singles out {listed(never, 'or', most=_SITES_SHOWN)}: vary the terrain "
            "there, or try `tobago board place --best`.",
        )
    if ends := len(analysis.dead_ends):
        yield f"  {counted(ends, 'dead end')}: `tobago deck fit` finds cards that tell sites apart."
    else:
        yield "  No chain runs into a dead end."
    for fault, counts in (
        ("Never playable, being true nowhere or everywhere", (0, len(analysis.shortest))),
        ("Enough on its own to locate a treasure", (1,)),
    ):
        if cards := [clue for clue, sites in analysis.cards.items() if len(sites) in counts]:
            yield from _wrapped("  ", f"{fault}: {quoted(cards, most=_SITES_SHOWN)}.")


def _section(heading: str, lines: Iterable[str]) -> None:
    click.echo(printable(heading))
    for line in lines:
        click.echo(printable(line))
    click.echo()


def _wrapped(start: str, text: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=start, subsequent_indent=" " * min(len(start), 40)
    ) or [start.rstrip()]


def _chain(clues: Iterable[Clue]) -> str:
    return ", ".join(map(str, clues))


def _cards(analysis: Analysis, full: bool) -> Iterator[str]:
    width = max((len(str(clue)) for clue in analysis.cards), default=0)
    for clue in sorted(analysis.cards, key=analysis.strength, reverse=True):
        sites, strength = analysis.cards[clue], analysis.strength(clue)
        shown = sites if full else sites[:_SITES_SHOWN]
        bar = "#" * round(strength * _BAR)
        start = (
            f"  {clue!s:{width}} {strength:4.0%} {bar:{_BAR}} {counted(len(sites), 'site'):>9}  "
        )
        yield from _wrapped(start, " ".join(map(str, shown)) + " ..." * (shown != sites))


def _contradictions(analysis: Analysis) -> Iterator[str]:
    against: dict[Clue, list[Clue]] = {}
    for first, second in analysis.contradictions:
        against.setdefault(first, []).append(second)
    for clue, others in against.items():
        yield from _wrapped(f"  {clue}: ", _chain(others))
    if not against:
        yield "  none"


def _chains(analysis: Analysis) -> Iterator[str]:
    for space, chain in analysis.shortest.items():
        label = f"{space}{'*' * (space in analysis.unproved)}"
        yield from _wrapped(
            f"  {label:4} ", _chain(chain) if chain else "(no chain singles it out)"
        )
    if analysis.unproved:
        yield "  * The shortest that was found. A shorter one may exist."


def _dead_ends(analysis: Analysis) -> Iterator[str]:
    for end in analysis.dead_ends:
        yield from _wrapped("  ", f"{listed(end.spaces)}, after: {_chain(end.chain)}")
