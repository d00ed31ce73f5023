"""From the files and flags of `tobago export` to the files that it writes."""

from dataclasses import dataclass

from tobago_tools.exchange.tiled.exporting import tiled_files
from tobago_tools.files.loading import load_table
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.render.canvas.palette import unusable_wishes


@dataclass(frozen=True)
class Export:
    """`files` starts with the one to open. `advice` is what to do next; `notes` are warnings."""

    files: list[str]
    advice: list[str]
    notes: list[str]
    seed: int | None = None


def export_tiled(
    board: str, output: str, seed: int | None, deck: str | None, rules: str | None, force: bool
) -> Export:
    """`seed` draws the island of a sections file. Open landmarks stay open."""
    loaded = load_table(board, deck, rules, seed)
    files = tiled_files(loaded, output)
    write_outputs(files, force)
    advice = f"Paint in Tiled, then: tobago board import {output} -o NEW.yaml"
    return Export([*files], [advice], [*unusable_wishes(loaded.value.board.island.legend)], seed)
