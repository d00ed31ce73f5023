"""What a deck names beyond the game's own things, as far as it can be told without a board."""

from tobago_tools.model.clues import STANDARD_VOCABULARY, Vocabulary
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.content import Deck
from tobago_tools.model.island import STANDARD_TERRAINS, Terrain
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.model.words import plural


def own_targets(deck: Deck) -> list[str]:
    """In the deck's order. Where it has both `swamp` and `swamps`, that is one thing."""
    targets = names_in(deck.clues)
    plurals = {plural(target) for target in targets}
    return [word for word in targets if word not in plurals | set(STANDARD_VOCABULARY.targets)]


def vocabulary_of(deck: Deck) -> Vocabulary:
    """For spelling only: it takes each of the deck's own targets for a terrain.

    A card can say of a terrain all that it can of a landmark, and `largest` too.
    """
    own = (Terrain("", name) for name in own_targets(deck))
    return Vocabulary.of((*STANDARD_TERRAINS, *own), STANDARD_LANDMARKS)
