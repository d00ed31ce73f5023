"""`tobago analyze`"""

from typing import TYPE_CHECKING, Any

import click

from tobago_tools.cli.shared.options import deck_option, rules_option, seed_option
from tobago_tools.cli.shared.output import (
    facings_data,
    format_option,
    landmarks_data,
    print_findings,
    print_json,
)
from tobago_tools.model.hexes import space_names

if TYPE_CHECKING:
    from tobago_tools.proofs.analysis import Analysis


@click.command("analyze")
@click.argument("board")
@deck_option
@rules_option
@seed_option
@click.option("--full", is_flag=True, help="Also list every site, and the cards that contradict.")
@format_option()
def command(
    board: str,
    deck: str | None,
    rules: str | None,
    seed: int | None,
    full: bool,
    output_format: str,
) -> None:
    """Show what a deck can and cannot do on a board.

    The spaces that clues can single out, the dead ends, each card's sites and strength, and a
    shortest chain to each space. Open landmarks are placed from --seed, or from seed 1.
    """
    from tobago_tools.api import DEFAULT_SEED
    from tobago_tools.api.solving import analyze, board_cautions
    from tobago_tools.files.loading import load_table
    from tobago_tools.files.writing import landmark_lines

    seed = DEFAULT_SEED if seed is None else seed
    loaded = load_table(board, deck, rules, seed)
    analysis = analyze(loaded, seed=seed)
    print_findings(board_cautions(loaded), err=True)
    placed = analysis.board != loaded.value.board
    if output_format == "json":
        print_json({**_data(analysis), "seed": seed if placed else None})
        return
    from tobago_tools.render.terminal.analysis import print_analysis

    placing = [f"Seed {seed} placed the open landmarks:", *landmark_lines(analysis.board)]
    print_analysis(analysis, analysis.board.name or board, placing if placed else [], full)


def _data(analysis: "Analysis") -> dict[str, Any]:
    board = analysis.board
    return {
        "spaces": len(analysis.shortest),
        "cards": {str(clue): space_names(sites) for clue, sites in analysis.cards.items()},
        "strength": {str(clue): round(analysis.strength(clue), 4) for clue in analysis.cards},
        "contradictions": [list(map(str, pair)) for pair in analysis.contradictions],
        "shortest": {
            str(space): chain and list(map(str, chain))
            for space, chain in analysis.shortest.items()
        },
        "unproved": space_names(analysis.unproved),
        "dead_ends": [space_names(end.spaces) for end in analysis.dead_ends],
        "dead_end_chains": [list(map(str, end.chain)) for end in analysis.dead_ends],
        "landmarks": landmarks_data(board),
        "facings": facings_data(board),
    }
