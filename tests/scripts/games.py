"""Scripts from text, as a user would have them in a file."""

from tests.support import ROOT
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source

EXAMPLE = ROOT / "examples" / "lantern-cay-game.yaml"


def load_text(text):
    return load_source(Source("game.yaml", text))
