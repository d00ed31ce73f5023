"""Puzzles' answers: spaces where exactly so many of the clues are false, as a rule none."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.chains import ChainStep, Verdict
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.terms import exactly, negation


def can_fit(model: IslandModel, clues: Sequence[Clue], lies: int, *but_not_at: Hex) -> bool:
    """Can the treasure lie, anywhere else, where exactly that many of the clues are false?"""
    false = [negation(model.obeys(clue)) for clue in clues]
    elsewhere = (negation(model.treasure[space]) for space in but_not_at)
    return model.solver.possible(exactly(lies, false), *elsewhere)


def is_only_fit(model: IslandModel, clues: Sequence[Clue], lies: int, answer: Hex) -> bool:
    return can_fit(model, clues, lies) and not can_fit(model, clues, lies, answer)


def needless_clues(model: IslandModel, clues: Sequence[Clue], lies: int, answer: Hex) -> list[int]:
    """The positions of the clues without any one of which the answer is still the only fit."""
    return [
        position
        for position in range(len(clues))
        if is_only_fit(model, [*clues[:position], *clues[position + 1 :]], lies, answer)
    ]


def count_lies(model: IslandModel, clues: Sequence[Clue], lies: int) -> Iterator[ChainStep]:
    """A space is out once too many clues are false there, or too few can still be."""
    true_at, sites, false = model.sites(clues), model.spaces, Counter[Hex]()
    for done, clue in enumerate(clues, 1):
        false.update(space for space in sites if space not in true_at[clue])
        left = tuple(at for at in sites if lies - (len(clues) - done) <= false[at] <= lies)
        verdict = Verdict.NARROWS if left != sites else Verdict.MARKS
        yield ChainStep(clue, verdict if left else Verdict.CONTRADICTS, sites := left)
        if not sites:
            return
