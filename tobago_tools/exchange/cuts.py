"""The size of a card and its bleed, as print shops ask for them. All lengths are millimetres."""

from typing import NamedTuple

USUAL_BLEED = 3.0


class Cut(NamedTuple):
    """`inset` draws the card that much further inside the cut, where no blade strays."""

    size: tuple[float, float]
    bleed: float
    inset: float = 0

    @property
    def drawn_size(self) -> tuple[float, float]:
        return self.size[0] - 2 * self.inset, self.size[1] - 2 * self.inset


# The inset puts the outer edge of the thickest frame, a NOT card's, 3.2 mm inside the cut.
PRESETS = {
    "the-game-crafter": Cut((63.5, 88.9), 3.175, inset=1),  # 825 x 1125 pixels at 300 dpi
    "makeplayingcards": Cut((62.992, 87.884), 3.048, inset=1),  # 816 x 1110
}
