"""Reads `legend:`, the terrains that a board adds."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.artwork import PictureLink, read_artwork
from tobago_tools.files.formats.map_rows import map_letter
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar
from tobago_tools.files.yaml.shapes import MappingShape, Text, long_or_short
from tobago_tools.model.clues import STANDARD_VOCABULARY, plain_name
from tobago_tools.model.clues.vocabulary import name_fault
from tobago_tools.model.island import STANDARD_TERRAINS, Island, Terrain

_STANDARD_NAMES = {terrain.letter: terrain.name for terrain in STANDARD_TERRAINS}


class TerrainShape(MappingShape):
    name: Text = Field(description="What clues call it, in the singular.")
    plural: Text | None = Field(None, description="Its plural, if that is irregular.")
    colour: Text | None = Field(None, description="A colour name, or '#rrggbb' in quotes.")
    symbol: Text | None = Field(None, description="A sign that marks it in pictures.")
    blocked: bool = Field(False, description="No car, treasure or landmark is ever on it.")
    legs: int = Field(1, ge=1, le=limits.LEGS, description="A leg that ends here counts as these.")
    blocks_view: bool = Field(False, description="'in clear line with' does not see past it.")
    picture: PictureLink = None


Legend = Annotated[
    dict[str, Annotated[TerrainShape, long_or_short(TerrainShape, "name")]],
    Field(description="Your own terrains by map letter, such as {W: swamp}."),
]


def read_legend(document: Document, node: Mapping) -> tuple[Terrain, ...]:
    """Call after the node has been fitted to its shape."""
    if isinstance(legend := node.get("legend"), Mapping):
        document.shaper.drop_repeats(legend, map_letter)
    terrains = (_terrain(document, key, value) for key, value in node.pairs("legend"))
    read = tuple(terrain for terrain in terrains if terrain)
    _check_alike(document, node, read)
    return read


def _check_alike(document: Document, node: Mapping, legend: tuple[Terrain, ...]) -> None:
    """Two letters may stand for one terrain, but players could not see which of them is slow."""
    keys = {map_letter(key.text): key for key, _ in node.pairs("legend")}
    first: dict[str, Terrain] = {}
    for terrain in Island((), legend).terrains.values():
        twin = first.setdefault(terrain.name, terrain)
        if (twin.legs, twin.blocks_view) != (terrain.legs, terrain.blocks_view):
            document.report(
                "wrong-value",
                f"{twin.letter} and {terrain.letter} are both {twin.name}, "
                "but differ in 'legs' or 'blocks_view'",
                "give them the same, or give one a name of its own",
                keys[terrain.letter],
            )


def _terrain(document: Document, key: Scalar, value: Node) -> Terrain | None:
    keys = value if isinstance(value, Mapping) else Mapping(0, 0, [(Scalar(0, 0, "name"), value)])
    written = keys.scalar("name") or key
    letter = map_letter(key.text)
    name = STANDARD_VOCABULARY.lookup(written.text) or plain_name(written.text)
    if len(letter) != 1 or not (letter.isalnum()):
        document.report(
            "bad-name",
            f"'{key.text}' cannot stand for a terrain on the map",
            "use one letter or digit, as in 'legend: {W: swamp}'",
            key,
        )
        return None
    if _STANDARD_NAMES.get(letter, name) != name:
        document.report(
            "bad-name",
            f"'{letter}' already stands for {_STANDARD_NAMES[letter]}",
            "choose another letter",
            key,
        )
        return None
    if name not in STANDARD_VOCABULARY.terrains:
        check_own_name(document, name, written, STANDARD_VOCABULARY.targets)
    if (colour := keys.entry("colour")) and not keys.get("colour"):
        document.report(
            "wrong-value",
            "'colour' is empty: after a space, '#' starts a comment",
            "put the colour in quotes, as in '#808000'",
            colour[0],
        )
    document.mark(("legend", name), written)
    document.mark(("legs", name), legs := keys.scalar("legs"))
    if legs and _is_set(keys, "blocked"):
        message = f"no leg ends on {name}, which is blocked"
        document.report("wrong-value", message, "keep either 'legs' or 'blocked'", legs)
    plural, shade, symbol = map(keys.scalar, ("plural", "colour", "symbol"))
    return Terrain(
        letter,
        name,
        plain_name(plural.text) if plural else None,
        shade.text if shade else None,
        symbol.text if symbol else None,
        _is_set(keys, "blocked"),
        read_artwork(document, keys),
        TypeAdapter(int).validate_python(legs.text) if legs else 1,
        _is_set(keys, "blocks_view"),
    )


def _is_set(keys: Mapping, key: str) -> bool:
    written = keys.scalar(key)
    return written is not None and TypeAdapter(bool).validate_python(written.text)


def check_own_name(document: Document, name: str, node: Node, taken: tuple[str, ...]) -> bool:
    if fault := name_fault(name, taken):
        document.report("bad-name", *fault, node)
    return not fault
