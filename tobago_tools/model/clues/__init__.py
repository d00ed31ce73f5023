"""Clues: their forms, the things that they name, and how they are written."""

from tobago_tools.model.clues.forms import Clue, Form, Target
from tobago_tools.model.clues.grammar import ClueError, parse_clue
from tobago_tools.model.clues.vocabulary import STANDARD_VOCABULARY, Vocabulary, plain_name

__all__ = [
    "STANDARD_VOCABULARY",
    "Clue",
    "ClueError",
    "Form",
    "Target",
    "Vocabulary",
    "parse_clue",
    "plain_name",
]
