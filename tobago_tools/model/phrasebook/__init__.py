"""All that players read, in their language: a folder for each bundled one, a file a topic."""

from tobago_tools.model.phrasebook.book import Phrasebook
from tobago_tools.model.phrasebook.bundled import LANGUAGES, bundled_phrasebook, english

__all__ = ["LANGUAGES", "Phrasebook", "bundled_phrasebook", "english"]
