"""The flags of `tobago render`, and whether they suit its files and its output."""

from dataclasses import dataclass
from typing import Any

from tobago_tools.files.loading import Loaded
from tobago_tools.model.content import Deck, Puzzle, Script, Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.sections import Sections

ISLANDS = (Table, Sections, Script)
# What each flag is for: a flag that would do nothing is a mistake worth telling.
_FLAG_NEEDS_CONTENT = {
    "clues": ("--clue", (*ISLANDS, Puzzle), "a board"),
    "hex_mm": ("--hex-mm", ISLANDS, "a board or sections"),
    "card_mm": ("--card-mm", (Deck,), "a deck"),
    "duplex": ("--duplex", (Deck,), "a deck"),
    "bleed_mm": ("--bleed-mm", (Deck,), "a deck"),
    "only_new": ("--only-new", (Deck,), "a deck"),
    "board": ("--board", (Deck,), "a deck"),
    "answer": ("--answer", (Puzzle,), "a puzzle"),
}
_FLAG_NEEDS_OUTPUT = {
    **dict.fromkeys(("hex_mm", "card_mm", "duplex", "bleed_mm"), "pdf"),
    "width": "png",
}


@dataclass(frozen=True)
class RenderRequest:
    """The flags. `kind` is the output's: text, svg, png, pdf or html."""

    kind: str
    clues: tuple[str, ...] = ()
    seed: int | None = None
    rules: str | None = None
    answer: bool = False
    title: str | None = None
    no_legend: bool = False
    save_ink: bool = False
    width: int | None = None
    paper: str | None = None
    hex_mm: float | None = None
    card_mm: tuple[float, float] | None = None
    duplex: str | None = None
    bleed_mm: float | None = None
    only_new: bool = False
    board: str | None = None
    lang: str | None = None


def check_flags(files: list[Loaded[Any]], request: RenderRequest) -> None:
    for name, (flag, kinds, needed) in _FLAG_NEEDS_CONTENT.items():
        if getattr(request, name) and not any(isinstance(each.value, kinds) for each in files):
            raise UsageError(f"{flag} is for {needed}, which {files[0].source.path} is not")
    for name, kind in _FLAG_NEEDS_OUTPUT.items():
        if getattr(request, name) and request.kind != kind:
            raise UsageError(f"--{name.replace('_', '-')} needs -o FILE.{kind}")
    if len(files) > 1 and request.kind in ("svg", "png"):
        raise UsageError(
            f"a .{request.kind} holds one picture, and these are {len(files)}: "
            "name one file, or write a .pdf or .html"
        )
