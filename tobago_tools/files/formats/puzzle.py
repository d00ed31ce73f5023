"""Reads a puzzle: a board, clues, and perhaps the answer."""

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document, bundled_names
from tobago_tools.files.formats.board import read_linked_table
from tobago_tools.files.formats.deck import read_clue
from tobago_tools.files.formats.landmarks import read_space
from tobago_tools.files.links import linked_path
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.shapes import CreditShape, Link, MappingShape, PlayedShape, Texts
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.content import Puzzle, Recipe
from tobago_tools.model.hexes import Hex


class RecipeShape(MappingShape):
    seed: int = Field(1, description="It placed the open landmarks.")
    spaces: int | None = Field(
        None, ge=1, le=limits.SPACES, description="The size of the part of the island."
    )
    answer: str | None = Field(None, description="The answer, if it was chosen.")
    clues: int | None = Field(
        None, ge=1, le=limits.CARDS, description="The number of clues, if it was chosen."
    )
    deck: str | None = Field(None, description="The deck, if not the board's own.")
    rules: str | None = Field(None, description="The rules, if not the board's own.")


class PuzzleShape(CreditShape, PlayedShape):
    board: Link = Field(description="A bundled name, a path, or the board's own keys.")
    clues: Texts = Field(description="The clues, in the order in which they are given.")
    answer: str | None = Field(None, description="The one space that they leave, such as F7.")
    lies: int = Field(
        0, ge=0, le=limits.LIES, description="Exactly so many of the clues are false."
    )
    made_from: str | None = Field(None, description="The board that it should keep up with.")
    made_with: RecipeShape | None = Field(None, description="What else went into making it.")


def read_puzzle(document: Document, node: Mapping) -> Puzzle | None:
    shape = document.shape(PuzzleShape, node)
    link, entry = node.get("board"), node.entry("clues")
    table = read_linked_table(document, link, node) if link else None
    vocabulary = table.board.vocabulary if table else STANDARD_VOCABULARY
    written = node.texts("clues")
    if entry and len(written) > limits.CARDS:
        message = f"this puzzle has more than {limits.CARDS:,} clues"
        document.report("too-large", message, "use fewer", entry[0])
        return None
    clues = [read_clue(document, text, vocabulary) for text in written]
    stated = node.scalar("answer")
    answer = read_space(document, stated) if stated else None
    if shape and entry and not written:
        document.report(
            "missing-key", "this puzzle has no clues", "list some, such as [in jungle]", entry[0]
        )
    if shape and written and shape.lies > len(written):
        message = f"{shape.lies} clues are to be false, but there are only {len(written)}"
        document.report(
            "wrong-value", message, "add clues, or lower 'lies'", node.get("lies") or node
        )
    if not (shape and table and entry and written and all(clues)):
        return None
    document.mark(("clues",), entry[0])
    document.mark(("answer",), stated)
    for number, text in enumerate(written):
        document.mark(("clue", number), text)
    document.mark(("made_from",), node.get("made_from"))
    wishes = node.get("made_with")
    wished = wishes.scalar("answer") if isinstance(wishes, Mapping) else None
    recipe = _recipe(shape, document.source.path, read_space(document, wished) if wished else None)
    given = tuple(filter(None, clues))
    return Puzzle(
        table.board, given, answer, shape.name, table.rules, shape.lies, shape.credit, recipe
    )


def _recipe(shape: PuzzleShape, holder: str, answer: Hex | None) -> Recipe | None:
    """Its files are not opened: a puzzle is complete without them."""

    def found(link: str | None, kind: str) -> str | None:
        name = (link or "").strip()
        if name.lower() in bundled_names(kind):
            return name.lower()
        return linked_path(holder, name) if name else None

    if not (board := found(shape.made_from, "board")):
        return None
    more = shape.made_with or RecipeShape.model_construct()
    deck, rules = found(more.deck, "deck"), found(more.rules, "rules")
    return Recipe(board, deck, rules, more.seed, more.spaces, answer, more.clues)
