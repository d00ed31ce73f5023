"""`tobago deck`: making and changing clue decks."""

from typing import Any

import click

from tobago_tools.cli.shared import options
from tobago_tools.cli.shared.changes import print_change
from tobago_tools.cli.shared.output import landmarks_data
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import space_names

_COPIES = click.IntRange(min=1)
_board_option = click.option(
    "--board", metavar="NAME|FILE", help="Accept only cards about things that this board knows."
)
_lang_option = click.option(
    "--lang", metavar="CODE|FILE", help="Read the clues as this language's cards print them."
)


@click.group("deck")
def command() -> None:
    """Make and change clue decks.

    An edit changes only the text that it must; --dry-run shows it as a diff instead.
    """


@command.command()
@options.file_argument
@click.argument("clues", nargs=-1)
@click.option("--extends", metavar="NAME|FILE", help="The deck to start from; by default standard.")
@click.option("--empty", is_flag=True, help="Start from no cards at all.")
@click.option("--name", help="The deck's name.")
@_board_option
@_lang_option
@options.force_option
@options.change_options
def new(output_format: str, **choices: Any) -> None:
    """Start a deck: the standard cards, and any clues that you name."""
    from tobago_tools.design.changes.decks import new_deck

    if choices["empty"] and choices["extends"]:
        raise UsageError("give either --extends or --empty")
    print_change(new_deck(**choices), output_format)


@command.command()
@options.file_argument
@click.argument("clues", nargs=-1, required=True)
@click.option("--copies", type=_COPIES, default=1, metavar="N", help="How many of each to add.")
@_board_option
@_lang_option
@options.change_options
def add(output_format: str, **choices: Any) -> None:
    """Add cards to a deck.

    \b
    tobago deck add mine.yaml "in sight of mountain" "within 3 of hut"
    """
    from tobago_tools.design.changes.decks import add_to_deck

    print_change(add_to_deck(**choices), output_format)


@command.command()
@options.file_argument
@click.argument("clues", nargs=-1, required=True)
@click.option("--copies", type=_COPIES, metavar="N", help="How many of each; by default all.")
@_lang_option
@options.change_options
def remove(output_format: str, **choices: Any) -> None:
    """Take cards out of a deck, also those that it has from a deck that it extends."""
    from tobago_tools.design.changes.decks import remove_from_deck

    print_change(remove_from_deck(**choices), output_format)


@command.command()
@click.argument("board")
@click.option(
    "--write", is_flag=True, help="Change the deck itself, in its own file or the board's."
)
@options.output_option
@options.deck_option
@options.rules_option
@options.seed_option
@options.force_option
@options.change_options
def fit(
    board: str,
    deck: str | None,
    rules: str | None,
    seed: int | None,
    output_format: str,
    **saving: Any,
) -> None:
    """Fit a deck to a board.

    Drops the cards that cannot be played there, and adds the fewest and simplest that remove its
    dead ends, wherever the open landmarks go. --seed chooses the placement shown as an example.
    """
    from tobago_tools.api import DEFAULT_SEED
    from tobago_tools.design.changes.decks import fitted_deck
    from tobago_tools.files.loading import load_table

    if saving["write"] and saving["output"]:
        raise UsageError("give either --write, to change the deck, or -o, for a new one")
    loaded = load_table(board, deck, rules, seed)
    change, fitted = fitted_deck(loaded, DEFAULT_SEED if seed is None else seed, **saving)
    print_change(
        change,
        output_format,
        landmarks=landmarks_data(fitted.placed),
        dropped=list(map(str, fitted.dropped)),
        added=list(map(str, fitted.added)),
        proved_fewest=fitted.proved_fewest,
        proved_no_dead_end=fitted.proved_sound,
        dead_ends_before=list(map(space_names, fitted.dead_ends_before)),
        dead_ends=list(map(space_names, fitted.dead_ends_left)),
    )
