"""Where things lie in a site. Links name `index.html`, since some hosts serve no folder."""

from typing import NamedTuple

from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.web.site.contents import Contents, Island

PACK = "pack.zip"
PREVIEW = "preview.png"
LASTING = "app"
"""The folder of all files whose names have their checksums."""


class Paths(NamedTuple):
    """Those of one language. The first language, and the first island, have the plain names."""

    contents: Contents
    words: Phrasebook

    @property
    def front(self) -> str:
        return f"index{self._ending}.html"

    @property
    def puzzles(self) -> str:
        return f"puzzles/index{self._ending}.html"

    @property
    def booklet(self) -> str:
        return f"puzzles/booklet{self._ending}.pdf"

    def picture(self, island: Island) -> str:
        return f"islands/{island.id}{self._ending}.svg"

    def kit(self, island: Island) -> str:
        which = "" if island is self.contents.islands[0] else f"-of-{island.id}"
        return f"kit{which}{self._ending}.pdf"

    @property
    def _ending(self) -> str:
        return "" if self.words is self.contents.first_words else f"_{self.words.language}"
