"""`tobago deck`: making and changing clue decks."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.board.editing import dry_run_option, file_argument
from tobago_tools.cli.board.making import output_option
from tobago_tools.cli.options import deck_option, force_option, rules_option, seed_option
from tobago_tools.cli.output import format_option
from tobago_tools.model.findings import UsageError

if TYPE_CHECKING:
    from tobago_tools.model.clues import Vocabulary

_COPIES = click.IntRange(min=1)
_board_option = click.option(
    "--board", metavar="NAME|FILE", help="Accept only cards about things that this board knows."
)


@click.group("deck")
def command() -> None:
    """Make and change clue decks.

    An edit changes only the text that it must; --dry-run shows it as a diff instead.
    """


@command.command()
@file_argument
@click.argument("clues", nargs=-1)
@click.option("--extends", metavar="NAME|FILE", help="The deck to start from; by default standard.")
@click.option("--empty", is_flag=True, help="Start from no cards at all.")
@click.option("--name", help="The deck's name.")
@_board_option
@force_option
@dry_run_option
@format_option()
def new(
    file: str,
    clues: tuple[str, ...],
    extends: str | None,
    empty: bool,
    name: str | None,
    board: str | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    """Start a deck: the standard cards, and any clues that you name."""
    from tobago_tools.cli.deck.output import finish_new_deck
    from tobago_tools.design.text.deck import add_cards
    from tobago_tools.files.bundled import STANDARD_DECK
    from tobago_tools.files.links import link_lines
    from tobago_tools.files.loading import load_deck
    from tobago_tools.files.source import Source
    from tobago_tools.files.writing import file_text, name_lines

    if empty and extends:
        raise UsageError("give either --extends or --empty")
    if Path(os.path.realpath(file)) in load_deck(extends).files:
        raise UsageError(f"a deck cannot extend itself: choose another name than {file}")
    base = [] if empty else link_lines(file, extends=extends or STANDARD_DECK)
    text = file_text("deck", [*name_lines(name or ""), *base, "cards:"])
    edit = add_cards(Source(file, text), clues, known=_vocabulary(board))
    hint = f'Next: `tobago deck add {file} "in sight of mountain"`, or `tobago deck remove`.'
    finish_new_deck(replace(edit, notes=edit.notes or (hint,)), force, dry_run, output_format)


@command.command()
@file_argument
@click.argument("clues", nargs=-1, required=True)
@click.option("--copies", type=_COPIES, default=1, metavar="N", help="How many of each to add.")
@_board_option
@dry_run_option
@format_option()
def add(
    file: str,
    clues: tuple[str, ...],
    copies: int,
    board: str | None,
    dry_run: bool,
    output_format: str,
) -> None:
    """Add cards to a deck.

    \b
    tobago deck add mine.yaml "in sight of mountain" "within 3 of hut"
    """
    from tobago_tools.cli.deck.output import finish_deck_edit, open_deck
    from tobago_tools.design.text.deck import add_cards

    source = open_deck(file)
    edit = add_cards(source, clues, copies, _vocabulary(board))
    finish_deck_edit(source, edit, dry_run, output_format)


@command.command()
@file_argument
@click.argument("clues", nargs=-1, required=True)
@click.option("--copies", type=_COPIES, metavar="N", help="How many of each; by default all.")
@dry_run_option
@format_option()
def remove(
    file: str, clues: tuple[str, ...], copies: int | None, dry_run: bool, output_format: str
) -> None:
    """Take cards out of a deck, also those that it has from a deck that it extends."""
    from tobago_tools.cli.deck.output import finish_deck_edit, open_deck
    from tobago_tools.design.text.deck import remove_cards

    source = open_deck(file)
    finish_deck_edit(source, remove_cards(source, clues, copies), dry_run, output_format)


@command.command()
@click.argument("board")
@output_option
@deck_option
@rules_option
@seed_option
@force_option
@dry_run_option
@format_option()
def fit(
    board: str,
    output: str | None,
    deck: str | None,
    rules: str | None,
    seed: int | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    """Fit a deck to a board.

    Drops the cards that cannot be played there, and adds the fewest that remove its dead ends.
    Open landmarks are placed from --seed, or from seed 1.
    """
    from tobago_tools.api import DEFAULT_SEED
    from tobago_tools.cli.board.output import require_new
    from tobago_tools.cli.deck.output import finish_fit
    from tobago_tools.design.decks.fit import fit_deck
    from tobago_tools.files.loading import load_table
    from tobago_tools.model.findings import ContentError

    loaded = load_table(board, deck, rules, seed)
    if output and os.path.realpath(output) == os.path.realpath(loaded.source.path):
        raise UsageError(f"{output} is the board itself: give the deck a file of its own")
    if output:
        require_new(output, force)
    seed = DEFAULT_SEED if seed is None else seed
    try:
        fitted = fit_deck(loaded.value, seed)
    except ContentError as error:
        raise ContentError(replace(loaded, allow={}).placed(error.findings)) from None
    finish_fit(loaded, fitted, seed, output, force, dry_run, output_format)


def _vocabulary(board: str | None) -> "Vocabulary | None":
    from tobago_tools.files.bundled import STANDARD_DECK
    from tobago_tools.files.loading import load_table

    # The board's own deck may be the very file that is about to be made.
    return load_table(board, STANDARD_DECK, seed=0).value.board.vocabulary if board else None
