"""The editor's overlays: what each draws over the island, and its caption."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import amulet_landings
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.words import counted, listed
from tobago_tools.proofs.analysis import analyse
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.render.canvas.palette import Heat
from tobago_tools.render.island import layout
from tobago_tools.web.editor.requests import Overlay
from tobago_tools.web.handling import Json

NEED_LANDMARKS = ("dead-ends", "chains", "amulets")


@dataclass(frozen=True)
class Layer:
    caption: str = ""
    marks: list[Json] = field(default_factory=list)
    heat: Heat | None = None


def layer_of(overlay: Overlay, table: Table, is_example: bool) -> Layer:
    """`is_example` says that the table's landmarks stand in just one of many ways."""
    layer = _LAYERS[overlay](table)
    if is_example and overlay in NEED_LANDMARKS:
        first, rest = layer.caption[0], layer.caption[1:]
        return replace(layer, caption=f"With the landmarks as shown, {first.lower()}{rest}")
    return layer


def treasure_layer(heat: Heat | None) -> Layer:
    """`heat` comes from the playtest of this very table, if there was one."""
    if not heat:
        return Layer("Run a playtest of the island as it is now, to see where the treasure lies.")
    return Layer("Each space's share of the treasures in the playtest, in percent.", heat=heat)


def mark(spaces: Collection[Hex], tone: str, labels: Mapping[Hex, object] | None = None) -> Json:
    return {
        "path": layout.outline_path(spaces, *((0, 0) if tone in ("dim", "veil") else (3, 6))),
        "tone": tone,
        "labels": {str(space): str(text) for space, text in (labels or {}).items()},
    }


def _sized(spaces: tuple[Hex, ...], tone: str) -> Json:
    middle = min(
        spaces, key=lambda space: sum(map(space.distance, spaces[:: len(spaces) // 50 + 1]))
    )
    return mark(spaces, tone, {middle: len(spaces)})


def dimming_all_but(table: Table, bright: Iterable[Hex], tone: str = "dim") -> Json:
    return mark(set(table.board.island.drawn).difference(bright), tone)


def _areas(table: Table) -> Layer:
    areas = table.board.island.areas
    return Layer(
        f"{counted(len(areas), 'area')}, each with its size. A car crosses an area in one leg.",
        [_sized(area.spaces, "outline") for area in areas],
    )


def _largest(table: Table) -> Layer:
    island = table.board.island
    largest = {name: island.largest_areas(name) for name in table.board.vocabulary.terrains}
    tied = [name for name, areas in largest.items() if len(areas) > 1]
    shown = [area for areas in largest.values() for area in areas]
    return Layer(
        "The largest area of each terrain, with its size."
        + f" Red marks a tie: {listed(tied)}." * bool(tied),
        [
            dimming_all_but(table, (space for area in shown for space in area.spaces)),
            *(_sized(area.spaces, "alarm" if area.terrain in tied else "ring") for area in shown),
        ],
    )


def _dead_ends(table: Table) -> Layer:
    masks = Masks(table.board)
    endings = masks.endings(table.deck.clues)
    ends = [masks.spaces(end) for end in endings.dead_ends]
    possible = masks.spaces(endings.possible)
    stuck = f"{counted(len(ends), 'dead end')}: no card tells apart the spaces of one number."
    share = f"{len(possible)} of {counted(masks.all.bit_count(), 'space')} can be singled out"
    rest = "; the dark ones cannot" if endings.possible != masks.all else ""
    return Layer(
        f"{stuck if ends else 'No dead ends.'} {share}{rest}.",
        [
            dimming_all_but(table, possible),
            *(mark(end, "alarm", dict.fromkeys(end, n)) for n, end in enumerate(ends, 1)),
        ],
    )


def _chains(table: Table) -> Layer:
    analysis = analyse(IslandModel(table.board, table.rules), table.deck.clues)
    shortest, how = analysis.shortest, "as far as was found" if analysis.unproved else "proved"
    return Layer(
        f"The fewest cards that single out each space, {how}. A dash: no chain does.",
        heat={space: len(chain) if chain else None for space, chain in shortest.items()},
    )


def _amulets(table: Table) -> Layer:
    board = table.board
    statues = [space for space in board.pinned.get(STATUE, ()) if space in board.island.letters]
    rounds: dict[Hex, set[int]] = {}
    for statue in statues:
        for facing, landing in amulet_landings(board, statue, table.rules).items():
            rounds.setdefault(landing, set()).add((facing - board.facings.get(statue, 0)) % 6 + 1)
    return Layer(
        "Amulets surface on 1 after the first treasure, on 2 after the second, and so on, "
        "as the statues turn."
        if statues
        else "Without statues, no amulets surface.",
        [
            dimming_all_but(table, [*rounds, *statues]),
            *(
                mark([space], "ring", {space: ",".join(map(str, sorted(numbers)))})
                for space, numbers in rounds.items()
            ),
        ],
    )


_LAYERS: dict[Overlay, Callable[[Table], Layer]] = {
    "areas": _areas,
    "largest": _largest,
    "dead-ends": _dead_ends,
    "chains": _chains,
    "amulets": _amulets,
}
