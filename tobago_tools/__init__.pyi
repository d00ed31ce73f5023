from .api import load as load
from .api.new_game import new_game as new_game
from .api.playing import play as play
from .api.solving import Solution as Solution
from .api.solving import analyze as analyze
from .api.solving import solve as solve
from .api.validation import validate as validate
from .files.loading import Loaded as Loaded
from .game.rules.refusals import IllegalActionError as IllegalActionError
from .game.view import View as View
from .interactive.game import Game as Game
from .model.board import Board as Board
from .model.clues import Clue as Clue
from .model.content import Deck as Deck
from .model.content import Puzzle as Puzzle
from .model.content import Table as Table
from .model.findings import CannotOpenError as CannotOpenError
from .model.findings import ContentError as ContentError
from .model.findings import Finding as Finding
from .model.findings import TobagoError as TobagoError
from .model.findings import UsageError as UsageError
from .model.findings import Validation as Validation
from .model.hexes import Hex as Hex
from .model.rules import Rules as Rules
from .proofs.analysis import Analysis as Analysis
from .scripts.playing import Played as Played

__version__: str
