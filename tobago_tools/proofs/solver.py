"""One z3 solver: requirements go in as text, and each question gets yes, no or `undecided`."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple

import lazy_loader

from tobago_tools.model.clues.forms import Clue, names_in
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.words import listed, plural, quoted
from tobago_tools.proofs.terms import FALSE, TRUE, Term, implies, negation, same
from tobago_tools.workers.interrupts import python_handles_ctrl_c, stopped_by

if sys.platform == "emscripten":  # in a browser, only the workers for slow work have it
    z3 = lazy_loader.load("z3")
else:
    import z3

RESOURCE_LIMIT = 100_000_000
"""Per question, in z3's own steps: unlike a clock, it gives the same verdict on every machine."""

_LONGEST_FORMULA = 24_000_000
_BRIEF_PATIENCE = 16_000
"""How many facts and guesses a question on a small budget may go through, over all rounds."""
_TRUE_IN_MODEL = re.compile(r"\(define-fun (\w+) \(\) Bool\s+true\)")

ASK_LESS = "pin some landmarks, or try a smaller island or fewer cards"


class UndecidedError(TobagoError):
    """z3 answered `unknown`. That is neither a yes nor a no."""

    def __init__(
        self, message: str = f"the proof ran out of its budget before it could decide; {ASK_LESS}"
    ) -> None:
        super().__init__(message)


class CardUndecidedError(UndecidedError):
    """The question was about these cards, and pinning these `kinds` of landmark would settle it."""

    def __init__(self, clues: Sequence[Clue], kinds: Sequence[str]) -> None:
        self.clues, self.kinds = tuple(clues), tuple(kinds)
        self.mend = f"pin the {listed(map(plural, kinds))}, or drop {quoted(clues, 'or', most=3)}"
        super().__init__(f"the proof ran out of its budget before it could decide; {self.mend}")

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.clues, self.kinds)


@contextmanager
def blaming(clues: Sequence[Clue], open_kinds: Collection[str]) -> Iterator[None]:
    """If a question about these cards runs out, says which, and the kinds that they leave open."""
    try:
        yield
    except UndecidedError as error:
        clues = [clue for clue in clues if clue.names_any(open_kinds)]
        kinds = [name for name in names_in(clues) if name in open_kinds]
        if not kinds or isinstance(error, CardUndecidedError):
            raise
        raise CardUndecidedError(clues, kinds) from None


class Guess(NamedTuple):
    """Stands for a long formula. What is impossible even without the formula needs none.

    `is_true` works it out from the facts that are true. Guesses of one `family` are alike.
    """

    definition: Callable[[], Term]
    is_true: Callable[[frozenset[Term]], bool]
    family: object


class Solver:
    """Each has a z3 context of its own, so that threads and earlier proofs cannot affect it."""

    def __init__(self, resource_limit: int | None = None) -> None:
        self._context = z3.Context()
        self._solver = z3.SolverFor("QF_FD", ctx=self._context)
        self._resource_limit = resource_limit or RESOURCE_LIMIT
        # Python cannot act on Ctrl-C while z3 runs, so z3 must, unless another handler is set.
        self._solver.set(rlimit=self._resource_limit, ctrl_c=python_handles_ctrl_c())
        self._pending: list[str] = []
        self._length = 0
        self._variables = 0
        self._names: dict[Term, Term] = {}
        self._switches: dict[Term, Term] = {}
        self._guesses: dict[Term, Guess] = {}
        self._patience = inf
        self._facts: list[Term] = []
        self._literals: dict[Term, Any] = {}
        self._true: set[Term] = set()  # in the last example, once it has been read

    def variable(self, sort: str = "Bool") -> Term:
        self._variables += 1
        self._write(f"(declare-const v{self._variables} {sort})")
        return f"v{self._variables}"

    def require(self, term: Term) -> None:
        """Holds in every later question."""
        if term != TRUE:
            self._write(f"(assert {term})")

    def named(self, term: Term) -> Term:
        """A variable that equals the term: short to repeat, and readable with `true_among`."""
        if _is_literal(term):
            return term
        if term.startswith("(not "):
            return negation(self.named(negation(term)))
        if term not in self._names:
            self._names[term] = self.variable()
            self.require(same(self._names[term], term))
        return self._names[term]

    def guess(self, guess: Guess) -> Term:
        """A variable that z3 may set as it likes, until an example depends on its being wrong."""
        self._guesses[term := self.variable()] = guess
        return term

    def fact(self) -> Term:
        """A variable of the sort that guesses are judged by."""
        self._facts.append(self.variable())
        return self._facts[-1]

    def possible(self, *conditions: Term) -> bool:
        """Can these all hold, with the requirements? False is a proof. Raises UndecidedError."""
        rounds = 0
        while self._check(conditions):
            if self._bears_out(conditions, more=2**rounds):
                return True
            rounds += 1
            if rounds * (len(self._facts) + len(self._guesses)) > self._patience:
                raise UndecidedError
        return False

    def conceivable(self, condition: Term) -> bool:
        """Like `possible`, but only False is sure: guesses are left as z3 would like them."""
        self.require(implies(switch := self.variable(), condition))
        try:
            return self._check([switch])
        except UndecidedError:
            return True
        finally:
            self.require(negation(switch))  # so that z3 can forget the question

    def _bears_out(self, conditions: Sequence[Term], more: int) -> bool:
        """Whether the last example stands with its guesses put right. If not, define some."""
        if not self._guesses:
            return True
        guesses = self._guesses
        facts = frozenset(self.true_among(self._facts))
        right = {term: it.is_true(facts) for term, it in guesses.items()}
        guessed = self.true_among(guesses)
        wrong = [term for term in guesses if right[term] != (term in guessed)]
        settled = [term if term in facts else negation(term) for term in self._facts]
        settled += (term if is_true else negation(term) for term, is_true in right.items())
        if not wrong or self._check([*conditions, *settled]):
            return True
        core = re.findall(r"v[0-9]+", self._solver.unsat_core().sexpr())
        blamed = [term for term in core if term in guesses]
        # Defining ever more of their kin keeps the rounds few where z3 needs nearly all.
        families = {guesses[term].family for term in blamed}
        kin = [term for term in wrong if guesses[term].family in families]
        for term in dict.fromkeys((*blamed, *kin[:: len(kin) // more + 1])):
            self.require(same(term, guesses[term].definition()))
            del guesses[term]
        return False

    def _check(self, conditions: Sequence[Term]) -> bool:
        literals = [self._assumption(term) for term in conditions if term != TRUE]
        self._true = set()
        if self._pending:
            self._solver.from_string("\n".join(self._pending))
            self._pending.clear()
        assumptions = (z3.Ast * len(literals))(*(literal.as_ast() for literal in literals))
        with stopped_by(self._context.interrupt):
            answer = z3.Z3_solver_check_assumptions(
                self._context.ref(), self._solver.solver, len(literals), assumptions
            )
        if answer == z3.Z3_L_UNDEF:
            if "keyboard" in self._solver.reason_unknown():
                raise KeyboardInterrupt
            raise UndecidedError
        return bool(answer == z3.Z3_L_TRUE)

    def possible_within(self, steps: int, *conditions: Term) -> bool:
        """Like `possible`, on a smaller budget: for a question that is nice to have answered."""
        self._solver.set(rlimit=min(steps, self._resource_limit))
        self._patience = _BRIEF_PATIENCE
        try:
            return self.possible(*conditions)
        finally:
            self._solver.set(rlimit=self._resource_limit)
            self._patience = inf

    def true_among(self, literals: Iterable[Term]) -> set[Term]:
        """Those variables or their negations that hold in the example behind the last yes."""
        true = self._true or {TRUE, *_TRUE_IN_MODEL.findall(self._solver.model().sexpr())}
        self._true = true
        return {
            literal
            for literal in literals
            if literal in true or (literal.startswith("(") and negation(literal) not in true)
        }

    def _assumption(self, term: Term) -> Any:
        if term == FALSE or not _is_literal(term):
            if term not in self._switches:
                self._switches[term] = self.variable()
                self.require(implies(self._switches[term], term))
            term = self._switches[term]
        if term not in self._literals:
            negated = term.startswith("(")
            variable = z3.Bool(negation(term) if negated else term, self._context)
            self._literals[term] = z3.Not(variable) if negated else variable
        return self._literals[term]

    def _write(self, text: str) -> None:
        self._length += len(text)
        if self._length > _LONGEST_FORMULA:
            raise UndecidedError
        self._pending.append(text)


def _is_literal(term: Term) -> bool:
    return " " not in term.removeprefix("(not ")
