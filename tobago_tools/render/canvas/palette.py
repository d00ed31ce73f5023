"""The colour and the symbol of every terrain and landmark, whatever it is drawn on."""

import colorsys
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import webcolors

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.phrasebook.bundled import in_english
from tobago_tools.model.words import listed

INK = "#2b2118"
PAPER = "#fbf5e4"
WHITE = "#ffffff"
SEA = "#2f7f9f"
RED = "#d3281c"
GOLD = "#f5c431"

Heat = Mapping[Hex, float | None]
"""A number for each space; None marks a space that has no number, such as one out of reach."""


@dataclass(frozen=True)
class Look:
    """A terrain's colour and symbol: the name of a texture, or the user's own characters."""

    colour: str
    symbol: str
    blocked: bool = False
    picture: Artwork | None = None


# The six differ in lightness too, so that a greyscale print keeps them apart.
_STANDARD = {
    "beach": Look("#f7e7b0", "dots"),
    "jungle": Look("#3f8a45", "trees"),
    "lake": Look("#4195da", "waves"),
    "mountain": Look("#a79c94", "peaks"),
    "river": Look("#9fdfdc", "stream"),
    "scrubland": Look("#c9be5c", "grass"),
}
_SPARE = (
    Look("#b58ac4", "flowers"),
    Look("#d9875a", "stones"),
    Look("#6f8068", "reeds"),
    Look("#eeb3bd", "rings"),
    Look("#7b7fc4", "crosses"),
    Look("#a6553f", "flames"),
    Look("#e3e6ea", "stripes"),
    Look("#e9b04a", "dunes"),
)
_SUGGESTED_BY_NAME = {
    "swamp marsh bog mangrove fen moor": Look("#6f8068", "reeds"),
    "volcano crater": Look("#6b4a44", "volcano"),
    "lava fire": Look("#a6553f", "flames"),
    "cliff crag bluff": Look("#7d6f66", "cliffs"),
    "reef coral shoal": Look("#f3c4b4", "coral"),
    "desert dune": Look("#e9b04a", "dunes"),
    "meadow garden field": Look("#a9d57c", "flowers"),
    "ruin rock cave": Look("#c2a58c", "stones"),
    "snow ice glacier": Look("#e9f1f5", "crosses"),
}
_LOOKS = (*_STANDARD.values(), *_SPARE, *_SUGGESTED_BY_NAME.values())
TEXTURES = tuple(dict.fromkeys(look.symbol for look in _LOOKS))
_HEAT_RAMP = ("#fff7d1", "#fdc668", "#ee7b3c", "#b5283c", "#55114f")


def terrain_looks(terrains: Iterable[Terrain]) -> dict[str, Look]:
    """The look of each terrain, by name. Unset colours and symbols get ones not yet used."""
    kinds = list(terrains)
    wishes = [(parse_colour(each.colour or ""), _symbol(each.symbol or "")) for each in kinds]
    used = {part for wish in wishes for part in wish if part}
    looks: dict[str, Look] = {}
    for terrain, (colour, symbol) in zip(kinds, wishes, strict=True):
        usual = looks.get(terrain.name) or _STANDARD.get(terrain.name) or _spare(terrain, used)
        picture = terrain.picture or usual.picture
        colour = colour or (picture.colour if picture and picture.opaque else usual.colour)
        looks[terrain.name] = look = Look(colour, symbol or usual.symbol, terrain.blocked, picture)
        used |= {look.colour, look.symbol}
    return looks


def unusable_wishes(terrains: Iterable[Terrain]) -> Iterator[str]:
    """A sentence for each colour or symbol of a legend that pictures have to replace."""
    for terrain in terrains:
        if terrain.colour and not parse_colour(terrain.colour):
            yield (
                f"The {terrain.name} gets a colour of ours, since '{terrain.colour}' is none: "
                "use a name such as olive, or '#808000'."
            )
        if terrain.symbol and not _symbol(terrain.symbol):
            yield (
                f"The {terrain.name} gets a texture of ours in place of '{terrain.symbol}': "
                f"use one or two characters, or {listed(TEXTURES, 'or')}."
            )


def island_looks(island: Island, pale: bool = False) -> dict[str, Look]:
    looks = terrain_looks(island.terrains.values())
    return paler(looks) if pale else looks


def paler(looks: Mapping[str, Look]) -> dict[str, Look]:
    """The looks lightened, so that pencil marks and outlines show on a print, in grey too."""
    return {name: replace(it, colour=mixed(it.colour, WHITE, 0.3)) for name, it in looks.items()}


def _spare(terrain: Terrain, used: set[str]) -> Look:
    words = {in_english().get(word, word) for word in terrain.name.split()}
    suggested = [look for names, look in _SUGGESTED_BY_NAME.items() if words & set(names.split())]
    colours = (look.colour for look in (*suggested, *_SPARE) if look.colour not in used)
    symbols = (look.symbol for look in (*suggested, *_SPARE) if look.symbol not in used)
    red, green, blue = colorsys.hls_to_rgb(len(used) * 0.19 % 1, 0.66, 0.45)
    another = f"#{int(red * 255):02x}{int(green * 255):02x}{int(blue * 255):02x}"
    return Look(next(colours, another), next(symbols, terrain.letter or terrain.name[:2].title()))


def _symbol(text: str) -> str | None:
    word = text.strip()
    for name in TEXTURES:
        if word.lower() in (name, name.removesuffix("s"), name.removesuffix("es")):
            return name
    return word if 0 < len(word) <= 2 and word.isprintable() else None


def parse_colour(text: str) -> str | None:
    """`#rrggbb` for a CSS colour name, `#rgb` or `#rrggbb`; None for anything else."""
    word = re.sub(r"[\s_-]", "", text.lower())
    try:
        if re.fullmatch(r"#?([0-9a-f]{3}){1,2}", word):
            return str(webcolors.normalize_hex("#" + word.removeprefix("#")))
        return str(webcolors.name_to_hex(word))
    except ValueError:
        return None


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` blended with `other`, by a share from 0 to 1."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lightness(colour: str) -> float:
    """The grey that a colour prints as, from 0 (black) to 1."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(colour: str) -> str:
    return INK if lightness(colour) > 0.5 else WHITE


def heat_colour(share: float) -> str:
    """The heat map's colour for a share: light for 0, dark for 1."""
    position = min(max(share, 0), 1) * (len(_HEAT_RAMP) - 1)
    step = min(int(position), len(_HEAT_RAMP) - 2)
    return mixed(_HEAT_RAMP[step], _HEAT_RAMP[step + 1], position - step)


def heat_range(heat: Heat) -> tuple[float, float]:
    values = [value for value in heat.values() if value is not None]
    return min(values, default=0), max(values, default=0)


def heat_colours(heat: Heat) -> dict[Hex, str]:
    low, high = heat_range(heat)
    return {
        space: heat_colour((value - low) / ((high - low) or 1))
        for space, value in heat.items()
        if value is not None
    }


def heat_label(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.0f}" if value == int(value) or abs(value) >= 10 else f"{value:.2g}"
