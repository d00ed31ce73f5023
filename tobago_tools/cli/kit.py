"""`tobago kit`: all that must be printed to play on a board."""

from typing import TYPE_CHECKING, Any

import click

from tobago_tools.cli.shared import options, print_options
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.model.words import counted

if TYPE_CHECKING:
    from tobago_tools.render.paper.kit.document import Kit

_PARTS = {
    "setup": "the set-up sheet",
    "board": "the board",
    "clue_cards": "clue cards",
    "treasure_cards": "treasure cards",
    "pieces": "stand-ups and tokens",
}


@click.command("kit")
@click.argument("board")
@click.option("-o", "--output", metavar="FILE", required=True, help="The PDF to write.")
@click.option("--all", "everything", is_flag=True, help="Also print what the box has.")
@options.deck_option
@options.rules_option
@options.seed_option
@options.lang_option
@print_options.title_option
@print_options.save_ink_option
@print_options.paper_option
@print_options.hex_option(help="A hex's width, flat side to flat side.  [default: 40]")
@print_options.card_option
@print_options.duplex_option
@print_options.bleed_option
@options.force_option
@format_option()
def command(board: str, output: str, force: bool, output_format: str, **flags: Any) -> None:
    """Print all that the box lacks for a board: set-up sheet, board, cards and pieces.

    BOARD is a board or sections file, or a bundled name. With --seed, the open landmarks are
    placed and printed on the board.

    \b
      tobago kit cormorant -o kit.pdf
      tobago kit my-island.yaml --lang de --paper a3 --duplex -o kit.pdf
      tobago kit my-island.yaml --all --card-mm mini-euro --duplex fold -o kit.pdf
    """
    from tobago_tools.api.rendering.kit import KitRequest, write_kit
    from tobago_tools.render.paper.pages import Printing

    request = KitRequest(**{name: flags.pop(name) for name in KitRequest.__annotations__})
    kit, notes = write_kit(board, output, force, request, Printing.from_flags(**flags))
    if output_format == "json":
        print_json(
            {"ok": True, "output": output, **_facts(kit), "seed": request.seed, "notes": notes}
        )
        return
    say(f"Wrote {output} ({counted(len(kit.pages), 'page')}):")
    for part, (first, last) in _page_ranges(kit).items():
        say(f"  {f'{first}-{last}' if last > first else first:<7}{_PARTS[part]}")
    if request.seed is not None:
        say(f"Drawn with --seed {request.seed}.")
    say('Print it at 100%, not "fit to page".')
    say("To match the sizes of your own game, measure it and add --hex-mm and --card-mm.")
    say(*notes, err=True)


def _page_ranges(kit: "Kit") -> dict[str, tuple[int, int]]:
    ranges, last = {}, 0
    for part, pages in kit.parts.items():
        ranges[part] = (last + 1, last := last + len(pages))
    return ranges


def _facts(kit: "Kit") -> dict[str, object]:
    printed = kit.printed
    return {
        "pages": len(kit.pages),
        "parts": _page_ranges(kit),
        "printed": {
            "cards": [str(card) for card in printed.clues.elements()],
            "gold": sorted(printed.gold.elements()),
            "treasures": [card.name for card in printed.gold.elements() if card.name],
            "further_players": [seat + 1 for seat in printed.further_seats],
            "landmarks": printed.landmarks,
            **printed.others,
        },
    }
